#include "core/mannequin/figure.h"

#include "core/pose/two_bone_ik.h"

namespace clipweave::mannequin {

void placePose(const Skeleton& skeleton, const Placement& placement, pose::Pose& pose) {
    const int root = skeleton.rootBone();
    const Transform parent = pose::boneInWorld(skeleton, pose, skeleton.bones[root].parent);
    const Vec3 scale = pose.scale(root);
    pose.setLocal(skeleton, root, inverse(parent) * (toTransform(placement) * pose::boneInWorld(skeleton, pose, root)));
    pose.setScale(root, scale);
}

Placement floorUnder(const Skeleton& skeleton, const pose::Pose& pose, int bone) {
    const Transform world = pose::boneInWorld(skeleton, pose, bone);
    return {onFloor(world.translation), headingOf(world.rotation * inverse(skeleton.restInWorld(bone).rotation))};
}

Vec3 jointPosition(const Skeleton& skeleton, const pose::Pose& pose, Role role) {
    const int bone = skeleton.roles[role];
    return pose::boneInWorld(skeleton, pose, bone != noBone ? bone : skeleton.rootBone()).translation;
}

} // namespace clipweave::mannequin
