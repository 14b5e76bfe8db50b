#include "core/pose/kinematics.h"

#include "core/pose/kernels.h"

namespace clipweave::pose {

Kinematics::Kinematics(const Skeleton& skeleton) : rest_(skeleton.boneCount()) {
    for (int index = 0; index < skeleton.boneCount(); ++index) {
        const Bone& bone = skeleton.bones[index];
        rest_.setLocation(index, bone.rest.translation);
        rest_.set(index, Property::Rotation, asValue(clipweave::normalised(bone.rest.rotation)));
        rest_.setScale(index, bone.rest.scale);
        parents_.push_back(bone.parent);
        if (bone.rotationMode != RotationMode::Quaternion) {
            eulerBones_.emplace_back(index, bone.rotationMode);
        }
    }
    const auto restOf = [](const Scalar& scalar) { return static_cast<float>(scalar.rest); };
    std::ranges::transform(skeleton.morphs, std::back_inserter(restMorphs_), restOf);
    std::ranges::transform(skeleton.visibilities, std::back_inserter(restVisibilities_), restOf);
}

void Kinematics::toWorld(const Pose& pose, WorldPose& world) const {
    world.matrices.resize(parents_.size());
    world.rotations.resize(parents_.size());
    world.morphs = restMorphs_;
    world.visibilities = restVisibilities_;
    if (pose.hasScalars()) {
        int owner = 0;
        for (float& weight : world.morphs) {
            weight = pose.at({owner++, Property::Morph}, 0);
        }
        owner = Pose::wholeRows(owner);
        for (float& visibility : world.visibilities) {
            visibility = pose.at({owner++, Property::Visibility}, 0);
        }
    }
    if (eulerBones_.empty()) {
        composeWorld(rest_, pose, parents_, world);
        return;
    }
    thread_local Pose converted;
    converted = pose;
    for (const auto& [bone, order] : eulerBones_) {
        converted.set(bone, Property::Rotation,
                      asValue(fromEuler(asVec3(pose.get(bone, Property::RotationEuler)), order)));
    }
    composeWorld(rest_, converted, parents_, world);
}

WorldPose Kinematics::toWorld(const Pose& pose) const {
    WorldPose world;
    toWorld(pose, world);
    return world;
}

} // namespace clipweave::pose
