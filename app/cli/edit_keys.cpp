#include "app/cli/project_io.h"
#include "core/keys/key_edits.h"

#include <algorithm>

namespace clipweave::cli {
namespace {

/// The curves and keys that a verb's flags name.
struct NamedKeys {
    const Project& project;
    CurveSet curves;
    std::vector<CurveRef> refs;
    KeySelection selection;
};

using KeyVerb = std::function<Result<KeyEdit>(const NamedKeys&, const Arguments&)>;

Result<CurveOwner> namedCurveOwner(const Project& project, const Arguments& arguments, const std::string& stripFlag) {
    if (arguments.has("--of-clip") && !arguments.has(stripFlag)) {
        const auto clip = clipNamed(project, arguments.text("--of-clip"));
        CLIPWEAVE_TRY(clip);
        return CurveOwner{{}, (*clip)->id};
    }
    const auto character = pickCharacter(project, arguments);
    CLIPWEAVE_TRY(character);
    if (arguments.has(stripFlag)) {
        const auto strip = stripNamed(**character, arguments.text(stripFlag));
        CLIPWEAVE_TRY(strip);
        return CurveOwner{*strip, {}};
    }
    if (const auto& action = (*character)->action) {
        return CurveOwner{{}, action->clip};
    }
    return badInput("\"%1\" has no action: name the keys' owner with --strip or --of-clip.", (*character)->name);
}

bool isCurveCalled(const CurveRef& ref, const std::string& name) {
    if (ref.kind != CurveKind::Clip) {
        return name == (ref.kind == CurveKind::Influence ? "influence" : "time");
    }
    const std::string channel = channelName(ref.channel);
    const char axis = (ref.isQuaternion() ? "wxyz" : "xyz")[ref.index];
    return name == ref.channel.bone || name == channel || name == channel + '.' + axis;
}

Result<std::vector<CurveRef>> namedCurves(const CurveSet& curves, const std::vector<std::string>& names) {
    std::vector<CurveRef> refs = curves.refs();
    for (const std::string& name : names) {
        if (std::ranges::none_of(refs, [&](const CurveRef& ref) { return isCurveCalled(ref, name); })) {
            return badInput("--curves: there is no curve \"%1\". Write BONE, BONE.PROPERTY, BONE.PROPERTY.AXIS, "
                            "influence or time.",
                            name);
        }
    }
    std::erase_if(refs, [&](const CurveRef& ref) {
        return names.empty() ? ref.kind != CurveKind::Clip
                             : std::ranges::none_of(names, [&](const auto& name) { return isCurveCalled(ref, name); });
    });
    return refs;
}

Status runKeyVerb(const Arguments& arguments, const KeyVerb& verb) {
    const auto project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const auto owner = namedCurveOwner(*project, arguments, "--strip");
    CLIPWEAVE_TRY(owner);
    const CurveSet curves(*project, *owner);
    const auto refs = namedCurves(curves, arguments.list("--curves", [all = curves.refs()](const std::string& name) {
        return std::ranges::any_of(all, [&](const CurveRef& ref) { return isCurveCalled(ref, name); });
    }));
    CLIPWEAVE_TRY(refs);
    const auto edit = verb({*project, curves, *refs, curves.select(*refs, arguments.range("--frames"))}, arguments);
    CLIPWEAVE_TRY(edit);
    return writeOutput(edit->project, arguments);
}

Flag keyNumberFlag(std::string name, std::string help) {
    return {std::move(name), Flag::Kind::Number, std::move(help)};
}

Flag keyFramesFlag() {
    return {"--frames", Flag::Kind::Range, "Only the keys in these scene frames"};
}

Command keyCommand(std::string name, std::string summary, const Flags& own, KeyVerb verb) {
    const Flags shared{
        characterFlag(),
        {"--strip", Flag::Kind::Text, "Whose curves; by default those of the character's action"},
        {"--of-clip", Flag::Kind::Text, "The curves of this clip, in clip time, instead"},
        {"--curves", Flag::Kind::Text,
         "Such as arm,hips.location,head.rotation.x or influence or time; by default all of the clip's"}};
    return {std::move(name), std::move(summary), inputFlags() + shared + own + Flags{outputFlag()},
            [call = std::move(verb)](const Arguments& arguments) { return runKeyVerb(arguments, call); }};
}

Result<KeyEdit> moveNamedKeys(const NamedKeys& keys, const Arguments& arguments) {
    KeyTransform transform;
    transform.shift = {arguments.number("--by").value_or(0), arguments.number("--value-by").value_or(0)};
    return transformKeys(keys.project, keys.curves.owner(), keys.selection, transform);
}

Result<KeyEdit> scaleNamedKeys(const NamedKeys& keys, const Arguments& arguments) {
    const Frame first = keys.curves.spanOf(keys.selection).value_or(FrameRange{}).first;
    return transformKeys(
        keys.project, keys.curves.owner(), keys.selection,
        {{},
         arguments.number("--by").value_or(1),
         arguments.number("--value-by").value_or(1),
         {arguments.number("--about").value_or(first), arguments.number("--value-about").value_or(0)}});
}

Result<KeyEdit> copyNamedKeys(const NamedKeys& keys, const Arguments& arguments) {
    const auto target = arguments.has("--to-strip") ? namedCurveOwner(keys.project, arguments, "--to-strip")
                                                    : Result<CurveOwner>(keys.curves.owner());
    CLIPWEAVE_TRY(target);
    return pasteKeys(keys.project, *target, copyKeys(keys.curves, keys.selection),
                     arguments.number("--to").value_or(0));
}

Result<KeyEdit> setNamedKeys(const NamedKeys& keys, const Arguments& arguments) {
    const CurveOwner& owner = keys.curves.owner();
    Result<KeyEdit> edit = KeyEdit{keys.project, keys.selection};
    bool isAnySet = false;
    const auto apply = [&](const auto& setting, const auto& set) {
        if (setting && edit) {
            edit = set(edit->project, owner, keys.selection, *setting);
            isAnySet = true;
        }
    };
    apply(arguments.number("--value"), setKeyValues);
    apply(arguments.word<Interpolation>("--interpolation"), setInterpolation);
    apply(arguments.word<HandleType>("--handles"), setHandleType);
    apply(arguments.word<Extrapolation>("--extrapolation"), setExtrapolation);
    if (!isAnySet) {
        return badInput("Give --value, --interpolation, --handles or --extrapolation.");
    }
    return edit;
}

Result<KeyEdit> moveNamedHandles(const NamedKeys& keys, const Arguments& arguments) {
    const Side side = arguments.word<Side>("--side").value_or(Side::Right);
    const Frame reach = std::abs(arguments.number("--reach").value_or(1));
    return moveHandles(keys.project, keys.curves.owner(), keys.selection, side,
                       {side == Side::Left ? -reach : reach, arguments.number("--rise").value_or(0)});
}

const Registration moveKeysRegistration{[] {
    return keyCommand(
        "edit move-keys", "Move keys in time or in value",
        {keyFramesFlag(), keyNumberFlag("--by", "Scene frames"), keyNumberFlag("--value-by", "Added to each value")},
        moveNamedKeys);
}};

const Registration scaleKeysRegistration{[] {
    return keyCommand("edit scale-keys", "Scale keys in time or in value",
                      {keyFramesFlag(),
                       keyNumberFlag("--by", "The factor in time; a negative one turns the keys round"),
                       keyNumberFlag("--about", "The scene frame that stays; by default the first key's"),
                       keyNumberFlag("--value-by", "The factor in value"),
                       keyNumberFlag("--value-about", "The value that stays; 0 by default")},
                      scaleNamedKeys);
}};

const Registration copyKeysRegistration{[] {
    return keyCommand("edit copy-keys", "Copy keys to another frame or strip",
                      {keyFramesFlag(),
                       keyNumberFlag("--to", "The scene frame on which the first key lands").required(),
                       {"--to-strip", Flag::Kind::Text, "Paste into this strip's curves"}},
                      copyNamedKeys);
}};

const Registration deleteKeysRegistration{[] {
    return keyCommand("edit delete-keys", "Delete keys", {keyFramesFlag()},
                      [](const NamedKeys& keys, const Arguments&) {
                          return deleteKeys(keys.project, keys.curves.owner(), keys.selection);
                      });
}};

const Registration insertKeysRegistration{[] {
    return keyCommand("edit insert-keys", "Add a key to curves as they are, not through the stack",
                      {keyNumberFlag("--frame", "In the scene").required(),
                       keyNumberFlag("--value", "By default, each curve's value there")},
                      [](const NamedKeys& keys, const Arguments& arguments) {
                          return insertKeys(keys.project, keys.curves.owner(), keys.refs,
                                            arguments.number("--frame").value_or(0), arguments.number("--value"));
                      });
}};

const Registration setKeysRegistration{[] {
    return keyCommand("edit set-keys", "Set the value, interpolation or handle type of keys",
                      {keyFramesFlag(), keyNumberFlag("--value", "In the curve's unit"),
                       wordFlag<Interpolation>("--interpolation", "Of the span after each key"),
                       wordFlag<HandleType>("--handles", "How each key's handles behave"),
                       wordFlag<Extrapolation>("--extrapolation", "What each curve does outside its keys")},
                      setNamedKeys);
}};

const Registration moveHandleRegistration{[] {
    return keyCommand("edit move-handles", "Place one Bezier handle of keys",
                      {keyFramesFlag(), wordFlag<Side>("--side", "Which handle").required(),
                       keyNumberFlag("--reach", "Scene frames from the key").required(),
                       keyNumberFlag("--rise", "Its value above the key's; 0 by default")},
                      moveNamedHandles);
}};

} // namespace
} // namespace clipweave::cli
