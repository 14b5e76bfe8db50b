#include "core/mannequin/pose_clip.h"

#include "core/model/channel_samples.h"

namespace clipweave::mannequin {
namespace {

bool leavesRest(std::span<const pose::Pose> poses, int bone, Property property) {
    return std::ranges::any_of(poses, [&](const pose::Pose& pose) {
        const double rest = defaultComponent(property, 0);
        return distance(pose::asVec3(pose.get(bone, property)), {rest, rest, rest}) > 1e-6;
    });
}

} // namespace

Clip clipFromPoses(const Skeleton& skeleton, std::span<const pose::Pose> poses, Frame start, Frame step) {
    Clip clip;
    clip.skeleton = skeleton.id;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Property rotation = skeleton.bones[bone].rotationProperty();
        for (const Property property : {Property::Location, rotation, Property::Scale}) {
            const bool always = property == rotation || (property == Property::Location && bone == skeleton.rootBone());
            if (!always && !leavesRest(poses, bone, property)) {
                continue;
            }
            ChannelSamples samples;
            for (const pose::Pose& pose : poses) {
                samples.push(pose.get(bone, property));
            }
            samples.moveInto(clip.curves, {skeleton.bones[bone].name, property}, start, step);
        }
    }
    return clip;
}

} // namespace clipweave::mannequin
