#include "core/edit/coverage.h"
#include "core/edit/scene.h"
#include "core/keys/falloff.h"
#include "core/keys/keying_set.h"
#include "core/keys/layers.h"
#include "core/keys/poses.h"
#include "core/ops/operation.h"
#include "core/posing/pose_edits.h"

#include <numeric>

namespace clipweave::ops::posing_operations {
namespace {

/// BONE.PROPERTY=V,V,V. It is read from the right, since a bone's name may hold any character.
Result<solve::KeyTarget> parseKeyTarget(const Skeleton& skeleton, const std::string& text) {
    const size_t equals = text.rfind('=');
    const size_t dot = text.rfind('.', equals);
    if (equals == std::string::npos || dot == std::string::npos) {
        return badInput("--set: \"%1\" is not of the form BONE.PROPERTY=V,V,V", text);
    }
    const std::optional<Property> property = fromWord<Property>(text.substr(dot + 1, equals - dot - 1));
    if (!property) {
        return badInput(
            "--set: the property in \"%1\" must be location, rotation, rotation_euler, scale, morph or visibility",
            text);
    }
    const Channel channel{text.substr(0, dot), *property};
    solve::KeyTarget target;
    if (belongsToBone(*property)) {
        const Result<int> bone = boneNamed(skeleton, channel.bone);
        CLIPWEAVE_TRY(bone);
        target.slot = {*bone, *property};
    } else if (const std::optional<pose::Slot> slot = pose::ChannelLayout(skeleton).find(channel)) {
        target.slot = *slot;
    } else {
        return badInput("Skeleton \"%1\" has no channel %2", skeleton.name, channelName(channel));
    }
    const Names numbers = splitText(text.substr(equals + 1), ',');
    for (int index = 0; index < componentCount(*property); ++index) {
        const auto value =
            std::ssize(numbers) == componentCount(*property) ? parseNumber(numbers[index]) : std::nullopt;
        if (!value) {
            return badInput("--set: \"%1\" needs %2 numbers with commas between them", text, componentCount(*property));
        }
        target.value[index] = *value;
    }
    return target;
}

Result<Project> key(Call& call) {
    solve::KeyRequest request = call.keyRequest();
    for (const std::string& text : call.texts("set")) {
        const Result<solve::KeyTarget> target = parseKeyTarget(call.skeleton(), text);
        CLIPWEAVE_TRY(target);
        request.targets.push_back(*target);
    }
    return call.key(request);
}

Result<Project> reach(Call& call) {
    const Skeleton& skeleton = call.skeleton();
    const int bone = skeleton.findBone(call.text("bone"));
    const auto limb = posing::limbMovedBy(skeleton, bone);
    if (!limb || limb->end != bone) {
        return badInput("\"%1\" is not a hand or a foot of \"%2\".", call.text("bone"), call.character()->name);
    }
    solve::KeyRequest request = call.keyRequest();
    const auto goal = call.get<Vec3>("to");
    pose::Pose pose = eval::Evaluator(call.project, call.character())
                          .poseAt(request.frame, solve::viewFor(call.project, request.destination));
    posing::moveBone(skeleton, pose, bone, goal - pose::boneInWorld(skeleton, pose, bone).translation, true);
    if (const double gap = distance(goal, pose::boneInWorld(skeleton, pose, bone).translation); gap > 0.001) {
        call.report.warnings.push_back(message("\"%1\" stops %2 m short of that place, which is out of its reach.",
                                               skeleton.bones[bone].name, gap));
    }
    for (const int turned : {limb->upper, limb->lower, limb->end}) {
        const Property rotation = skeleton.bones[turned].rotationProperty();
        request.targets.push_back({{turned, rotation}, pose.get(turned, rotation)});
    }
    return call.key(request);
}

std::vector<int> bonesOrAll(const Call& call) {
    std::vector<int> posed = call.bones();
    if (posed.empty()) {
        posed.resize(call.skeleton().bones.size());
        std::iota(posed.begin(), posed.end(), 0);
    }
    return posed;
}

/// `played` with what the clip's first pose has of the chosen bones.
pose::Pose withSavedPose(const Call& call, pose::Pose played) {
    if (const Shared<Clip>& clip = findById(call.project.clips, call.get<ClipId>("pose"))) {
        const std::vector<int> bones = call.bones();
        const eval::Evaluator alone(skeletonOf(call.project, *call.character()), clip);
        const pose::Pose saved = alone.poseAt(clip->span().first);
        for (const ClipCurve& entry : clip->curves) {
            const std::optional<pose::Slot> slot = alone.layout().find(entry.channel);
            if (slot && (bones.empty() || std::ranges::count(bones, slot->bone()) > 0)) {
                played.set(*slot, saved.get(*slot));
            }
        }
    }
    return played;
}

Result<Project> keyPose(Call& call) {
    solve::KeyRequest request = call.keyRequest();
    const pose::Pose played = eval::Evaluator(call.project, call.character())
                                  .poseAt(request.frame, solve::viewFor(call.project, request.destination));
    const auto* shown = call.object<pose::Pose>("shown");
    const pose::Pose wanted = shown ? *shown : withSavedPose(call, played);
    const auto* scalars = call.object<std::vector<pose::Slot>>("scalars");
    request.targets = keys::keyTargets(
        call.skeleton(), call.word<keys::KeyingSet>("keying-set").value_or(keys::KeyingSet::Changed), wanted, played,
        shown ? call.bones() : bonesOrAll(call), scalars ? std::span(*scalars) : std::span<const pose::Slot>());
    for (const solve::KeyTarget& changed : call.isOn("all-changed")
                                               ? keys::changedTargets(call.skeleton(), wanted, played)
                                               : std::vector<solve::KeyTarget>()) {
        if (std::ranges::count(request.targets, changed.slot, &solve::KeyTarget::slot) == 0) {
            request.targets.push_back(changed);
        }
    }
    if (!call.isOn("new-layer") || request.targets.empty()) {
        request.falloff = call.number("falloff", keys::defaultFalloff(call.project, request.destination));
        return call.key(request);
    }
    // These say which stack a pose was shown over, and nothing else here.
    for (const std::string name : {"strip", "no-upper", "all-users"}) {
        if (call.has(name) && !shown) {
            return badInput("%1 does not apply with the other flags.", "--" + name);
        }
    }
    request.falloff = call.number("falloff", keys::usualFalloff(call.project.fps));
    const auto layer = keys::keyOnNewLayer(call.project, request, call.project.range);
    CLIPWEAVE_TRY(layer);
    call.report.keyed = request.targets;
    call.report.picks = {.strips = edit::StripIds{layer->strip}, .tweaked = layer->strip};
    return layer->project;
}

Result<Project> addEmptyLayer(Call& call) {
    const FrameRange frames = call.find<FrameRange>("frames").value_or(call.project.range);
    const auto layer = keys::addLayer(call.project, call.character()->id, frames, call.text("name"));
    CLIPWEAVE_TRY(layer);
    call.report.picks = {.strips = edit::StripIds{layer->strip}, .tweaked = layer->strip};
    return layer->project;
}

/// The span of the selected strips if the playhead is in it; else the playback range.
Status overSelection(const Context& context, Values& values) {
    const auto selected = edit::spanInScene(context.project, context.rows());
    const FrameRange frames =
        selected && selected->length() > 0 && selected->contains(context.frame) ? *selected : context.project.range;
    // Whole frames, or a layer over a capture that ends between two would miss the last one that plays.
    values["frames"] = edit::wholeFramesAround(frames);
    values["name"] = context.translate("Layer"_tr);
    return {};
}

Result<Project> savePlayedPose(Call& call) {
    const auto* shown = call.object<pose::Pose>("shown");
    const pose::Pose pose =
        shown ? *shown : eval::Evaluator(call.project, call.character()).poseAt(call.number("frame"));
    const auto saved = keys::savePose(call.project, call.character()->id, pose, call.bones(), call.text("name"));
    CLIPWEAVE_TRY(saved);
    call.report.picks.clip = saved->clip;
    return saved->project;
}

} // namespace

void declare(Table& define) {
    define(
        "key", "Key"_tr, "Key a strip so that the whole stack gives the values that you set"_tr,
        keying() +
            Parameters{
                Parameter(
                    "set", Type::Strings,
                    "BONE.PROPERTY=V,V,V, NAME.morph=W or PART.visibility=0 or 1; a rotation is w,x,y,z. Give it once for each channel"_tr)
                    .required()},
        key)
        .asCommand(4)
        .inPanel("key.insert");
    define("key-pose", "Key Pose"_tr, "Key a saved pose, or hold the one that plays, through the stack"_tr,
           keying() +
               Parameters{{"pose", Type::Clip, "The clip whose first pose to key; by default the pose that plays"_tr},
                          flag("new-layer", "Key on a new layer over all tracks instead"_tr),
                          choice<keys::KeyingSet>("keying-set", "Which channels"_tr).orElse("changed"),
                          flag("all-changed", "Also every other channel in which the pose differs"_tr),
                          bones().required(false),
                          object("shown"),
                          object("scalars")},
           keyPose)
        .inPanel("key.insert");
    define("reach", "Reach"_tr, "Key a hand or a foot to a place, with the limb following by IK"_tr,
           Parameters{Parameter("bone", Type::Bone, "The hand or foot"_tr).from(Source::Selection).required(),
                      Parameter("to", Type::Point, "X,Y,Z in the world"_tr, Unit::Metres).required()} +
               keying(),
           reach);
    Operation& layer = define("add-layer", "Add Layer"_tr, "Add an empty Combine strip on a new top track"_tr,
                              {range("frames", "Its span; the project's range by default"_tr),
                               string("name", "The name of its track, strip and clip"_tr).orElse("Layer"), character()},
                              addEmptyLayer)
                           .ranked(11);
    const Place menu{Menu::Key, 15, {}, Panel::Anywhere};
    layer.item("tweak.addLayer", menu, "Ctrl+Shift+L")
        .withIcon("layer")
        .with(overSelection)
        .withTip("Tweaks a new, empty layer over the selected strips or the playback range."_tr);
    layer.item("tweak.addLayerOver", menu, {}, "Add Layer over Frames"_tr).with(overSelection).asking({"frames"});
    define("save-pose", "Save Pose"_tr, "Keep the pose at a frame as a one-frame clip"_tr,
           {playhead("frame", "When, in the scene"_tr), bones().required(false),
            string("name", "Its name"_tr).orElse("Pose"), object("shown", "frame")},
           savePlayedPose)
        .inPanel("pose.save");
}

} // namespace clipweave::ops::posing_operations
