#include "core/mannequin/pose_clip.h"

namespace clipweave {
namespace {

bool leavesRest(std::span<const Pose> poses, int bone, Property property) {
    return std::ranges::any_of(poses, [&](const Pose& pose) {
        const double rest = defaultComponent(property, 0);
        return distance(asVec3(pose.get(bone, property)), {rest, rest, rest}) > 1e-6;
    });
}

std::array<std::vector<float>, 4> componentsOverTime(std::span<const Pose> poses, int bone, Property property) {
    std::array<std::vector<float>, 4> components;
    Quat previous;
    for (const Pose& pose : poses) {
        ChannelValue value = pose.get(bone, property);
        if (property == Property::Rotation) {
            previous = nearTo(asQuat(value), previous);
            value = asValue(previous);
        }
        for (size_t index = 0; index < value.size(); ++index) {
            components[index].push_back(static_cast<float>(value[index]));
        }
    }
    return components;
}

} // namespace

Clip clipFromPoses(const Skeleton& skeleton, std::span<const Pose> poses, Frame start, Frame step) {
    Clip clip;
    clip.skeleton = skeleton.id;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Property rotation = skeleton.bones[bone].rotationProperty();
        for (const Property property : {Property::Location, rotation, Property::Scale}) {
            const bool always = property == rotation || (property == Property::Location && bone == skeleton.rootBone());
            if (!always && !leavesRest(poses, bone, property)) {
                continue;
            }
            auto components = componentsOverTime(poses, bone, property);
            for (int index = 0; index < componentCount(property); ++index) {
                clip.curves.push_back({{skeleton.bones[bone].name, property},
                                       index,
                                       sampledCurve(start, step, std::move(components[index]))});
            }
        }
    }
    return clip;
}

} // namespace clipweave
