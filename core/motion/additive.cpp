#include "core/motion/additive.h"

#include "core/motion/place_clip.h"
#include "core/motion/strip_access.h"

namespace clipweave::motion {

namespace {

Clip poseOfClip(const Clip& clip, Frame frame) {
    Clip pose;
    pose.skeleton = clip.skeleton;
    for (const ClipCurve& curve : clip.curves) {
        pose.curves.push_back({curve.channel, curve.index, constantCurve(curve.curve->valueAt(frame))});
    }
    return pose;
}

/// A strip that travels differs from a pose taken elsewhere on the floor by that distance too, which nobody means.
void standWhereStripStarts(Clip& pose, const StripWithClip& strip) {
    const Skeleton& skeleton = *strip.skeleton;
    const Channel travel{skeleton.bones[skeleton.rootBone()].name, Property::Location};
    const Quat axes = skeleton.restInWorld(skeleton.rootBone()).rotation;
    const auto locationIn = [&](const Clip& clip, Frame frame) {
        Vec3 location;
        for (int axis = 0; axis < 3; ++axis) {
            const Curve* curve = clip.findCurve(travel, axis);
            location[axis] = curve ? curve->valueAt(frame) : 0;
        }
        return location;
    };
    const Vec3 own = locationIn(pose, 0);
    const Vec3 apart = onFloor(axes * (locationIn(*strip.clip, strip.strip->clipRange.first) - own));
    const Vec3 moved = own + inverse(axes) * apart;
    for (int axis = 0; axis < 3 && length(apart) > 0; ++axis) {
        pose.editCurve(travel, axis) = constantCurve(moved[axis]);
    }
}

} // namespace

Result<Project> makeAdditive(const Project& project, StripId strip, const ReferencePose& reference) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    Project edited = project;
    const Result<ClipId> sourceId =
        reference.clip ? clipFor(edited, reference.clip, found->skeleton->id) : found->clip->id;
    CLIPWEAVE_TRY(sourceId);
    const Shared<Clip> source = findById(edited.clips, *sourceId);
    const bool isOwn = source == found->clip;
    const FrameRange span = source->span();
    const Frame frame = reference.frame.value_or(isOwn ? span.clamp(found->strip->clipRange.first) : span.first);
    if (!span.contains(frame)) {
        return badInput("Frame %1 is not within \"%2\", which runs from %3 to %4.", frame, source->name, span.first,
                        span.last);
    }
    Clip pose = poseOfClip(*source, frame);
    if (!isOwn) {
        standWhereStripStarts(pose, *found);
    }
    const ClipId poseId = addNamedClip(edited, std::move(pose), found->strip->name + " reference");
    ClipStrip& additive = editStripAt(edited, found->path).get<ClipStrip>();
    additive.additiveReference = poseId;
    additive.blend = BlendMode::Combine;
    additive.extend = Extend::Nothing;
    additive.join.match = {};
    additive.placement = {};
    additive.loop = LoopMode::Restart;
    additive.join.footLock = false;
    return edited;
}

Result<Project> removeAdditive(const Project& project, StripId strip) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    if (!found->strip->additiveReference) {
        return badInput("\"%1\" is not additive.", found->strip->name);
    }
    Project edited = project;
    ClipStrip& plain = editStripAt(edited, found->path).get<ClipStrip>();
    plain.additiveReference = {};
    plain.blend = BlendMode::Replace;
    return edited;
}

} // namespace clipweave::motion
