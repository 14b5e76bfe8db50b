#include "core/keys/key_edits.h"
#include "core/ops/key_arguments.h"
#include "core/ops/operation.h"

namespace clipweave::ops::keys_operations {
namespace {

/// Leaves the KeySelection of the edited keys in the details.
template <Result<keys::KeyEdit> (*Edit)(const Call&, const keys::PickedKeys&)>
Result<Project> onKeys(Call& call) {
    const auto keys = namedKeys(call);
    CLIPWEAVE_TRY(keys);
    auto edit = Edit(call, *keys);
    CLIPWEAVE_TRY(edit);
    call.report.details = std::move(edit->selection);
    return std::move(edit->project);
}

Result<keys::KeyEdit> move(const Call& call, const keys::PickedKeys& keys) {
    return keys::transformKeys(call.project, keys.owner, keys.selection,
                               {.shift = {call.number("by"), call.number("value-by")}});
}

Result<keys::KeyEdit> scale(const Call& call, const keys::PickedKeys& keys) {
    const Frame first = keys::CurveSet(call.project, keys.owner).spanOf(keys.selection).value_or(FrameRange{}).first;
    return keys::transformKeys(
        call.project, keys.owner, keys.selection,
        {{}, call.number("by"), call.number("value-by"), {call.number("about", first), call.number("value-about")}});
}

Result<keys::KeyEdit> copy(const Call& call, const keys::PickedKeys& keys) {
    const keys::CurveOwner target =
        call.has("to-strip") ? keys::CurveOwner{call.get<StripId>("to-strip"), {}} : keys.owner;
    const auto* copied = call.object<keys::CopiedKeys>("copied");
    return keys::pasteKeys(call.project, target,
                           copied ? *copied : keys::copyKeys(keys::CurveSet(call.project, keys.owner), keys.selection),
                           call.number("to"));
}

Result<keys::KeyEdit> remove(const Call& call, const keys::PickedKeys& keys) {
    return keys::deleteKeys(call.project, keys.owner, keys.selection);
}

Result<keys::KeyEdit> insert(const Call& call, const keys::PickedKeys& keys) {
    return keys::insertKeys(call.project, keys.owner, keys.curves, call.number("frame"), call.find<double>("value"));
}

Result<keys::KeyEdit> set(const Call& call, const keys::PickedKeys& keys) {
    Result<keys::KeyEdit> edit = keys::KeyEdit{call.project, keys.selection};
    bool isAnySet = false;
    const auto apply = [&](const auto& setting, const auto& setter) {
        if (setting && edit) {
            edit = setter(edit->project, keys.owner, keys.selection, *setting);
            isAnySet = true;
        }
    };
    apply(call.find<double>("value"), keys::setKeyValues);
    apply(call.word<Interpolation>("interpolation"), keys::setInterpolation);
    apply(call.word<HandleType>("handles"), keys::setHandleType);
    apply(call.word<Extrapolation>("extrapolation"), keys::setExtrapolation);
    return isAnySet ? edit : badInput("Give --value, --interpolation, --handles or --extrapolation.");
}

Result<keys::KeyEdit> placeHandles(const Call& call, const keys::PickedKeys& keys) {
    const Side side = call.word<Side>("side").value_or(Side::Right);
    const Frame reach = std::abs(call.number("reach"));
    return keys::moveHandles(call.project, keys.owner, keys.selection, side,
                             {side == Side::Left ? -reach : reach, call.number("rise")});
}

} // namespace

void declare(Table& define) {
    const Parameters curves{
        {"strip", Type::Strip, "Whose curves; by default those of the character's action"_tr},
        {"of-clip", Type::Clip, "The curves of this clip, in clip time, instead"_tr},
        {"curves", Type::List,
         "Such as arm,hips.location,head.rotation.x or influence or time; by default all of the clip's"_tr},
        object("keys")};
    const Parameters keys = curves + Parameters{range("frames", "Only the keys in these scene frames"_tr)};
    define("move-keys", "Move Keys"_tr, "Move keys in time or in value"_tr,
           keys + Parameters{number("by", Unit::Frames, "How much later"_tr),
                             number("value-by", Unit::None, "Added to each value"_tr)},
           onKeys<move>)
        .inPanel("curves.move");
    define("scale-keys", "Scale Keys"_tr, "Scale keys in time or in value"_tr,
           keys +
               Parameters{
                   number("by", Unit::Times, "The factor in time; a negative one turns the keys round"_tr).orElse(1),
                   number("about", Unit::Frames, "The scene frame that stays; by default the first key's"_tr),
                   number("value-by", Unit::Times, "The factor in value"_tr).orElse(1),
                   number("value-about", Unit::None, "The value that stays"_tr).orElse(0)},
           onKeys<scale>)
        .inPanel("curves.scale");
    define("copy-keys", "Copy Keys"_tr, "Copy keys to another frame or strip"_tr,
           keys + Parameters{playhead("to", "The scene frame on which the first key lands"_tr),
                             {"to-strip", Type::Strip, "Paste into this strip's curves"_tr},
                             object("copied")},
           onKeys<copy>)
        .inPanel("curves.copy");
    define("delete-keys", "Delete Keys"_tr, "Delete keys"_tr, keys, onKeys<remove>).inPanel("curves.delete");
    define("insert-keys", "Insert Keys"_tr, "Add a key to curves as they are, not through the stack"_tr,
           curves + Parameters{playhead("frame", "When, in the scene"_tr),
                               number("value", Unit::None, "By default, each curve's value there"_tr)},
           onKeys<insert>)
        .inPanel("curves.insert");
    define("set-keys", "Set Key Value"_tr, "Set the value, interpolation or handle type of keys"_tr,
           keys + Parameters{number("value", Unit::None, "In the curve's unit"_tr),
                             choice<Interpolation>("interpolation", "Of the span after each key"_tr),
                             choice<HandleType>("handles", "How each key's handles behave"_tr),
                             choice<Extrapolation>("extrapolation", "What each curve does outside its keys"_tr)},
           onKeys<set>)
        .inPanel("curves.graph");
    define("move-handles", "Move Handles"_tr, "Place one Bezier handle of keys"_tr,
           keys + Parameters{choice<Side>("side", "Which handle"_tr).required(),
                             number("reach", Unit::Frames, "How far from the key"_tr).required(),
                             number("rise", Unit::None, "Its value above the key's"_tr).orElse(0)},
           onKeys<placeHandles>)
        .inPanel("curves.graph");
}

} // namespace clipweave::ops::keys_operations
