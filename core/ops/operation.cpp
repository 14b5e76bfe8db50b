#include "core/ops/operation.h"

#include "core/edit/rows.h"
#include "core/edit/tracks.h"
#include "core/model/validate.h"
#include "core/ops/recorder.h"
#include "core/staging/partners.h"

namespace clipweave::ops {
namespace {

Table makeTable() {
    Table table;
    declareAll(table);
    for (Operation& operation : table.operations) {
        if (operation.items.empty() && operation.panel.empty()) {
            MenuItem& item = operation.item("op." + std::string(operation.name), {.panel = Panel::Anywhere});
            for (const Parameter& parameter : operation.parameters) {
                if (parameter.source == Source::User || parameter.source == Source::Playhead) {
                    item.asks.push_back(parameter.name);
                }
            }
        }
    }
    return table;
}

Status checkArguments(const Operation& operation, const Values& values) {
    for (const auto& [name, value] : values) {
        const auto parameter = std::ranges::find(operation.parameters, name, &Parameter::name);
        if (parameter == operation.parameters.end()) {
            return badInput("\"%1\" has no parameter \"%2\".", operation.name, name);
        }
        CLIPWEAVE_TRY(checkValue(*parameter, value));
    }
    return {};
}

Status checkRequired(const Operation& operation, const Values& values) {
    for (const Parameter& parameter : operation.parameters) {
        const auto standsIn = [&](const Parameter& other) {
            return (&other == &parameter || other.standsFor == parameter.name) && values.contains(other.name);
        };
        if (parameter.isRequired && std::ranges::none_of(operation.parameters, standsIn)) {
            return missing(parameter);
        }
    }
    return {};
}

/// Only the strips that differ, so that an edit costs no more as the scene grows.
Status validateChanges(const Project& before, const Project& after) {
    for (size_t index = 0; index < after.characters.size(); ++index) {
        const Character* old = index < before.characters.size() ? before.characters[index].get() : nullptr;
        if (old == after.characters[index].get()) {
            continue;
        }
        for (const Shared<Track>& changed : after.characters[index]->tracks) {
            const Track* was = old ? findById(old->tracks, changed->id).get() : nullptr;
            if (!was || (was != changed.get() && !edit::isSoundWhereChanged(was->strips, changed->strips))) {
                CLIPWEAVE_TRY(validateRow(changed->strips));
            }
        }
    }
    return {};
}

} // namespace

std::vector<int> Call::bones() const {
    std::vector<int> indices;
    for (const std::string& name : texts("bones")) {
        indices.push_back(skeleton().findBone(name));
    }
    return indices;
}

solve::KeyRequest Call::keyRequest() const {
    return {{character()->id, strip(), !isOn("no-upper"),
             isOn("all-users") ? edit::KeyScope::AllUsers : edit::KeyScope::Strip},
            number("frame"),
            {},
            number("falloff")};
}

Result<Project> Call::key(const solve::KeyRequest& request) {
    report.keyed = request.targets;
    return solve::keyThroughStack(project, request, &report.details.emplace<std::vector<solve::Obstacle>>());
}

Parameter character() {
    return Parameter("character", Type::Character, "The character's name; the first by default"_tr)
        .from(Source::Selection);
}

Parameter track() {
    return Parameter("track", Type::Track, "The track's name"_tr).from(Source::Selection).required().unlocked();
}

Parameter strip() {
    return Parameter("strip", Type::Strip, "The strip's name"_tr).from(Source::Selection).required().unlocked();
}

Parameter strips() {
    return Parameter("strips", Type::Strips, "Names of strips, joined by commas"_tr)
        .from(Source::Selection)
        .required()
        .unlocked();
}

Parameter bones() {
    return Parameter("bones", Type::Bones, "Names of bones, joined by commas"_tr).from(Source::Selection).required();
}

Parameter ripple() {
    return flag("ripple", "Later strips on the track follow"_tr).from(Source::RippleMode);
}

Parameter playhead(std::string_view name, Text help) {
    return number(name, Unit::Frames, help).from(Source::Playhead).required();
}

Parameters keying() {
    return {Parameter("strip", Type::Strip, "The strip to key; without it, the character's action"_tr)
                .from(Source::TweakedStrip)
                .unlocked(),
            playhead("frame", "When, in the scene"_tr),
            flag("no-upper", "Leave out the tracks above the strip"_tr).from(Source::UpperTracksOff),
            flag("all-users", "Key every strip that plays the clip, not this one alone"_tr).from(Source::AllUsers),
            number("falloff", Unit::Frames, "How far to each side the edit eases in and out"_tr)
                .within(0)
                .from(Source::Falloff)};
}

MenuItem& Operation::item(std::string_view id, const Place& place, std::string_view keys, Text ownTitle) {
    return items.emplace_back(MenuItem{std::string(id), ownTitle ? ownTitle : title, place, keys});
}

Operation& Table::operator()(std::string_view name, Text title, Text help, Parameters parameters,
                             Result<Project> (*function)(Call&)) {
    const auto isOfCharacter = [](const Parameter& parameter) {
        constexpr std::array types{Type::Track, Type::Strip, Type::Strips, Type::Bone, Type::Bones};
        return std::ranges::count(types, parameter.type) > 0;
    };
    if (std::ranges::any_of(parameters, isOfCharacter) &&
        std::ranges::count(parameters, "character", &Parameter::name) == 0) {
        parameters.push_back(character());
    }
    return operations.emplace_back(Operation{name, title, help, std::move(parameters), function});
}

const std::deque<Operation>& operations() {
    static const Table table = makeTable();
    return table.operations;
}

const Operation* findOperation(std::string_view name) {
    const auto found = std::ranges::find(operations(), name, &Operation::name);
    return found != operations().end() ? &*found : nullptr;
}

Error missing(const Parameter& parameter) {
    switch (parameter.source == Source::Selection ? parameter.type : Type::String) {
    case Type::Character:
        return badInput("The project has no character.");
    case Type::Track:
        return badInput("No track is selected.");
    case Type::Strip:
    case Type::Strips:
        return badInput("No strip is selected.");
    case Type::Bone:
    case Type::Bones:
        return badInput("No bone is selected.");
    case Type::Clip:
        return badInput("No clip of the project is selected.");
    case Type::Marker:
        return badInput("There is no marker at the playhead.");
    default:
        return badInput("This needs a value: %1 (%2).", parameter.help.message(), parameter.flag());
    }
}

Status checkLocks(const Operation& operation, const Project& project, const Values& values) {
    for (const Parameter& parameter : operation.parameters) {
        const auto given = values.find(parameter.name);
        if (!parameter.needsUnlocked || given == values.end()) {
            continue;
        }
        if (const auto* held = std::get_if<TrackId>(&given->second)) {
            CLIPWEAVE_TRY(edit::findEditableTrack(project, *held));
        } else if (const auto* one = std::get_if<StripId>(&given->second)) {
            CLIPWEAVE_TRY(edit::pickEditableRows(project, {*one}));
        } else if (const auto* many = std::get_if<edit::StripIds>(&given->second)) {
            CLIPWEAVE_TRY(edit::pickEditableRows(project, *many));
        }
    }
    return {};
}

Result<Outcome> run(const Operation& operation, const Project& project, Values values, const Progress& progress,
                    Report* ofRefusal) {
    CLIPWEAVE_TRY(checkArguments(operation, values));
    CLIPWEAVE_TRY(resolveNames(operation.parameters, project, values));
    CLIPWEAVE_TRY(checkRequired(operation, values));
    CLIPWEAVE_TRY(checkLocks(operation, project, values));
    if (operation.applies) {
        CLIPWEAVE_TRY(operation.applies(Call(operation.parameters, values, project)));
    }
    Call call(operation.parameters, std::move(values), project, progress);
    call.has("character"); // It has served to look the names up.
    Result<Project> result = operation.function(call);
    if (!result && ofRefusal) {
        *ofRefusal = std::move(call.report);
    }
    CLIPWEAVE_TRY(result);
    CLIPWEAVE_TRY(call.checkAllRead());
    result = staging::carryPartnersAlong(project, *std::move(result));
    CLIPWEAVE_TRY(result);
    CLIPWEAVE_TRY(validateChanges(project, *result));
    Recorder::note({&operation, call.values(), call.report.keyed, project, *result});
    return Outcome{*std::move(result), std::move(call.report)};
}

Result<Outcome> run(std::string_view name, const Project& project, Values values, const Progress& progress,
                    Report* ofRefusal) {
    const Operation* operation = findOperation(name);
    return operation ? run(*operation, project, std::move(values), progress, ofRefusal)
                     : badInput("There is no operation \"%1\".", name);
}

Result<Project> edited(std::string_view name, const Project& project, Values values) {
    Result<Outcome> outcome = run(name, project, std::move(values));
    CLIPWEAVE_TRY(outcome);
    return std::move(outcome->project);
}

} // namespace clipweave::ops
