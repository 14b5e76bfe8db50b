#include "core/eval/timing.h"
#include "core/motion/additive.h"
#include "core/motion/masks.h"
#include "core/motion/strip_access.h"
#include "core/motion/time_warp.h"
#include "core/ops/operation.h"

namespace clipweave::ops::layering_operations {
namespace {

/// BONE, or BONE=WEIGHT.
std::pair<std::string, std::optional<double>> splitWeight(const pose::ChannelLayout& layout, const std::string& entry) {
    const size_t equals = !layout.named(entry).empty() ? std::string::npos : entry.rfind('=');
    return {entry.substr(0, equals), equals == std::string::npos ? 1 : parseNumber(entry.substr(equals + 1))};
}

Result<Project> maskBones(Call& call) {
    const std::optional<motion::MaskPreset> preset = call.word<motion::MaskPreset>("preset");
    const bool namesChannels = call.has("bones") || call.has("morphs");
    if (call.isOn("off") == (preset || namesChannels)) {
        return badInput("Give --preset, --bones or both; or --off alone.");
    }
    if (!namesChannels) {
        return motion::setMaskPreset(call.project, call.strips(), preset);
    }
    const Skeleton& skeleton = call.skeleton();
    Result<Mask> made = preset ? motion::presetMask(skeleton, *preset) : Mask{};
    CLIPWEAVE_TRY(made);
    for (const Scalar& morph : call.has("morphs") ? std::span(skeleton.morphs) : std::span<const Scalar>()) {
        motion::setScalarWeight(*made, morph.name, call.number("morphs"));
    }
    const pose::ChannelLayout layout(skeleton);
    const auto isEntry = [&](const std::string& entry) {
        const auto [name, weight] = splitWeight(layout, entry);
        return weight && !layout.named(name).empty();
    };
    for (const std::string& entry : splitNames(call.texts("bones"), isEntry)) {
        const auto [name, weight] = splitWeight(layout, entry);
        if (weight && skeleton.findBone(name) == noBone && !layout.named(name).empty()) {
            motion::setScalarWeight(*made, name, *weight);
            continue;
        }
        const Result<int> bone = boneNamed(skeleton, name);
        CLIPWEAVE_TRY(bone);
        if (!weight) {
            return badInput("\"%1\" is not BONE or BONE=WEIGHT.", entry);
        }
        motion::setMaskWeight(*made, skeleton, *bone, *weight, !call.isOn("no-children"));
    }
    return motion::setMask(call.project, call.strips(), *std::move(made));
}

Result<Project> mask(Call& call) {
    if (const auto* painted = call.object<Mask>("painted")) {
        return motion::setMask(call.project, call.strips(), *painted);
    }
    if (!call.has("character-space")) {
        return maskBones(call);
    }
    const Result<Project> masked =
        call.has("preset") || call.has("bones") || call.has("morphs") ? maskBones(call) : call.project;
    CLIPWEAVE_TRY(masked);
    return motion::setMaskSpace(*masked, call.strips(), call.isOn("character-space"));
}

Result<Project> additive(Call& call) {
    return call.isOn("off") ? motion::removeAdditive(call.project, call.strip())
                            : motion::makeAdditive(call.project, call.strip(),
                                                   {call.get<ClipId>("reference"), call.find<double>("frame")});
}

Result<Project> warp(Call& call) {
    if (call.isOn("off")) {
        return motion::removeTimeWarp(call.project, call.strip());
    }
    if (call.has("frames") && !call.has("hold")) {
        return motion::changePace(call.project, call.strip(), call.get<FrameRange>("frames"), call.number("speed"));
    }
    if (call.has("hold") && call.has("frame") && !call.has("frames")) {
        return motion::holdPose(call.project, call.strip(), call.number("frame"), call.number("hold"));
    }
    return badInput("Give --frames and --speed; or --frame and --hold; or --off.");
}

/// Fills an item's arguments from the active strip, which must play a clip.
template <Status (*Fill)(const Context&, const motion::StripWithClip&, Values&)>
Status fromClipStrip(const Context& context, Values& values) {
    const std::optional<StripPath> path = context.activePath();
    const Result<motion::StripWithClip> active = path ? motion::clipStripAt(context.project, *path) : missing(strip());
    CLIPWEAVE_TRY(active);
    return Fill(context, *active, values);
}

Status ownFirstPose(const Context&, const motion::StripWithClip& active, Values& values) {
    values["reference"] = active.clip->id;
    values["frame"] = active.clip->span().clamp(active.strip->clipRange.first);
    return {};
}

FrameRange wholeFramesOf(const Strip& played) {
    return {std::ceil(played.span().first), std::floor(played.span().last)};
}

Status aroundPlayhead(const Context& context, const motion::StripWithClip& active, Values& values) {
    const FrameRange span = wholeFramesOf(*active.strip);
    const Frame middle = span.clamp(eval::innerFrame(context.project, active.path, context.frame));
    const Frame reach = context.project.fps / 4;
    values["frames"] = FrameRange{span.clamp(std::round(middle - reach)), span.clamp(std::round(middle + reach))};
    return {};
}

Status halfSecondAtPlayhead(const Context& context, const motion::StripWithClip& active, Values& values) {
    values["frame"] =
        wholeFramesOf(*active.strip).clamp(std::round(eval::innerFrame(context.project, active.path, context.frame)));
    values["hold"] = std::ceil(context.project.fps / 2);
    return {};
}

Status isAdditive(const Context&, const motion::StripWithClip& active, Values&) {
    return active.strip->additiveReference ? Status() : badInput("\"%1\" is not additive.", active.strip->name);
}

Status isWarped(const Context&, const motion::StripWithClip& active, Values&) {
    return active.strip->timeCurve ? Status() : badInput("\"%1\" has no time warp.", active.strip->name);
}

} // namespace

void declare(Table& define) {
    define(
        "mask", "Set Mask"_tr, "Let strips move only some bones"_tr,
        {strips(),
         choice<motion::MaskPreset>("preset", "The part of the body that it moves"_tr),
         {"bones", Type::List, "BONE or BONE=WEIGHT, joined by commas; on top of the preset"_tr},
         number("morphs", Unit::Share, "The weight of all morphs; --bones also takes the name of one, or of a part"_tr)
             .within(0, 1),
         flag("no-children", "Leave the bones below those in --bones alone"_tr),
         onOff("character-space", "Whether the bones keep the lean and swing of the clip's own hips"_tr),
         flag("off", "Take the mask off"_tr),
         object("painted")},
        mask)
        .inPanel("motion.mask");

    const Place layer{Menu::Motion, 20, {}, Panel::Anywhere};
    Operation& difference =
        define("additive", "Make Additive"_tr, "Make a strip play its difference from a reference pose"_tr,
               {strip(),
                {"reference", Type::Clip, "The clip that has the pose; by default the strip's own"_tr},
                number("frame", Unit::Frames, "The pose's frame in that clip; by default its first"_tr),
                flag("off", "Make it a Replace strip again"_tr)},
               additive);
    difference.item("motion.additive", layer)
        .with(fromClipStrip<ownFirstPose>)
        .asking({"reference", "frame"})
        .withTip("The strip will add to the tracks below only how it differs from this reference pose."_tr);
    difference.item("motion.removeAdditive", layer, {}, "Remove Additive"_tr)
        .with(fromClipStrip<isAdditive>)
        .with("off", true)
        .withTip("Play the strip's whole motion again."_tr);

    const Place time{Menu::Motion, 21, {}, Panel::Anywhere};
    Operation& pace = define("warp", "Slow Motion"_tr, "Add slow motion or a hold to a strip"_tr,
                             {strip(), range("frames", "The frames whose pace changes"_tr),
                              number("speed", Unit::Share, "Their new pace"_tr).orElse(0.25),
                              number("frame", Unit::Frames, "The frame whose pose is held"_tr),
                              number("hold", Unit::Frames, "For how long"_tr), flag("off", "Remove the time warp"_tr)},
                             warp);
    pace.item("motion.timeWarp", time)
        .with(fromClipStrip<aroundPlayhead>)
        .asking({"frames", "speed"})
        .withTip("The strip eases into the new speed and out of it, and grows to fit."_tr);
    pace.item("motion.hold", time, {}, "Hold Pose"_tr)
        .with(fromClipStrip<halfSecondAtPlayhead>)
        .asking({"frame", "hold"})
        .withTip("The strip eases to a stop, waits and goes on, and grows to fit."_tr);
    pace.item("motion.removeWarp", time, {}, "Remove Time Warp"_tr)
        .with(fromClipStrip<isWarped>)
        .with("off", true)
        .withTip("Play the strip evenly again."_tr);
}

} // namespace clipweave::ops::layering_operations
