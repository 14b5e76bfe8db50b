#include "core/scripting/plain_run.h"

#include "core/crowd/recipe_file.h"
#include "core/edit/copies.h"
#include "core/edit/rows.h"
#include "core/keys/falloff.h"
#include "core/ops/key_arguments.h"
#include "core/system/text.h"

namespace clipweave::scripting {
namespace {

/// A pose from the viewport has no name, but `key` can list the values that were keyed from it.
ops::Recorded asKeyOfValues(ops::Recorded run) {
    const ops::Call call(run.operation->parameters, run.values, run.before);
    const pose::ChannelLayout layout(call.skeleton());
    schema::Names targets;
    for (const solve::KeyTarget& target : run.keyed) {
        std::string& text = targets.emplace_back(channelName(layout.channelOf(target.slot)));
        for (int index = 0; index < componentCount(target.slot.property); ++index) {
            system::appendNumber(text.append(index == 0 ? "=" : ","), static_cast<double>(target.value[index]));
        }
    }
    run.operation = ops::findOperation("key");
    run.values["set"] = targets;
    run.values.emplace("falloff", keys::defaultFalloff(run.before, call.keyRequest().destination));
    std::erase_if(run.values, [&](const auto& given) {
        return std::ranges::count(run.operation->parameters, given.first, &schema::Parameter::name) == 0;
    });
    return run;
}

/// The keys of the owner that the clipboard holds, if it still has them.
std::optional<keys::PickedKeys> originOf(const keys::CopiedKeys& copied, const keys::CurveOwner& owner,
                                         const Project& project) {
    const keys::CurveSet curves(project, owner);
    keys::PickedKeys origin{owner, {}};
    for (const auto& [ref, run] : copied) {
        origin.selection.merge(curves.select({ref}, FrameRange{run.front().frame, run.back().frame}));
    }
    return keys::copyKeys(curves, origin.selection) == copied ? std::optional(origin) : std::nullopt;
}

void nameKeys(ops::Recorded& run, const keys::PickedKeys& picked, const keys::CopiedKeys* copied) {
    const auto origin = copied ? originOf(*copied, picked.owner, run.before) : picked;
    if (auto names = origin ? ops::argumentsNaming(*origin, run.before) : std::nullopt) {
        run.values.erase("keys");
        run.values.erase("copied");
        names->merge(run.values);
        run.values = std::move(*names);
    }
}

/// Only while the strips are still as they were copied.
void nameStrips(ops::Recorded& run, const edit::CopiedStrips& copied) {
    edit::StripIds ids;
    for (const StripRow& row : copied.rows) {
        std::ranges::transform(row, std::back_inserter(ids), [](const Shared<Strip>& strip) { return strip->id; });
    }
    const auto parts = [](const edit::CopiedStrips& of) {
        return std::tie(of.rows, of.clips, of.skeletons, of.fps, of.place);
    };
    const edit::CopiedStrips now = edit::copyStrips(run.before, ids);
    if (now.empty() || parts(now) != parts(copied)) {
        return;
    }
    const CharacterId owner = run.before.characters[edit::pickRows(run.before, ids).front().path.character]->id;
    if (const schema::Value onto = std::exchange(run.values["character"], owner); onto != schema::Value(owner)) {
        run.values["to-character"] = onto;
    }
    run.values["strips"] = ids;
    run.values.erase("copied");
}

void spellRecipe(ops::Recorded& run, const Recipe& draft) {
    std::string text = crowd::recipeToText(draft);
    if (draft.skeleton.empty()) {
        text.insert(1, "\n  \"skeleton\": \"\","); // Left out, it would be the project's and not the mannequin's.
    }
    if (const auto read = crowd::recipeFromText(text, {}, run.before); read && read->recipe == draft) {
        run.values["recipe-json"] = text;
        run.values.erase("draft");
    }
}

template <class T>
const T* objectIn(const schema::Arguments& given, std::string_view name) {
    return given.values().contains(name) ? given.object<T>(name) : nullptr;
}

} // namespace

ops::Recorded plainRun(ops::Recorded run) {
    const schema::Arguments given(run.operation->parameters, run.values);
    if (run.operation->name == "key-pose" && given.has("shown") && !given.isOn("new-layer")) {
        return asKeyOfValues(run);
    }
    if (const auto* picked = objectIn<keys::PickedKeys>(given, "keys")) {
        nameKeys(run, *picked, objectIn<keys::CopiedKeys>(given, "copied"));
    } else if (const auto* copied = objectIn<edit::CopiedStrips>(given, "copied")) {
        nameStrips(run, *copied);
    } else if (const auto* draft = objectIn<Recipe>(given, "draft")) {
        spellRecipe(run, *draft);
    }
    return run;
}

} // namespace clipweave::scripting
