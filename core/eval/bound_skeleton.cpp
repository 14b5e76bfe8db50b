#include "core/eval/bound_skeleton.h"

#include "core/base/weak_cache.h"
#include "core/rig/reference_pose.h"
#include "core/rig/scalars.h"

namespace clipweave::eval {

std::shared_ptr<const BoundSkeleton> BoundSkeleton::of(const Shared<Skeleton>& skeleton) {
    static WeakCache<const Skeleton*, BoundSkeleton> cache;
    return cache.get(skeleton.get(), [&] { return std::make_shared<BoundSkeleton>(skeleton); });
}

BoundSkeleton::BoundSkeleton(const Shared<Skeleton>& source)
    : skeleton(source), layout(*source), kinematics(*source), mirror(*source), morphTwins(rig::twinMorphs(*source)),
      root(source->rootBone()),
      body(source->isWithin(source->roles[Role::Hips], root) ? source->roles[Role::Hips] : root),
      aboveRoot(source->restInWorld(source->bones[root].parent)), rootAxes(source->restInWorld(root)),
      bodyAtRest(normalised(rig::referencePose(*source)[body].rotation)), soles(rig::Soles::of(*source)),
      ones(layout.rest()) {
    if (const int bone = source->roles[Role::Head]; source->isWithin(bone, root)) {
        headAtRest = rig::referencePose(*source)[bone].rotation;
    }
    rootAxes.scale = aboveRoot.scale;
    rootAxes.rotation = normalised(rootAxes.rotation);
    for (pose::Pose::Row& row : ones.rows()) {
        row.lane.fill(1);
    }
}

void BoundSkeleton::place(const Placement& placement, pose::Pose& pose) const {
    if (placement != Placement{}) {
        for (const pose::Slot slot : rigidSlots(root)) {
            pose.set(slot, placed(placement, slot, pose.get(slot)));
        }
    }
}

ChannelValue BoundSkeleton::placed(const Placement& placement, pose::Slot slot, const ChannelValue& value) const {
    if (slot.owner != root || !isRigid(slot) || placement == Placement{}) {
        return value;
    }
    const Quat back = inverse(rootAxes.rotation);
    if (slot.property == Property::Location) {
        const Vec3 world = rootAxes * pose::asVec3(value);
        return pose::asValue(pose::asVec3(value) + back * scaled(inverse(rootAxes).scale, placement * world - world));
    }
    const Vec3 up = back * Vec3{0, 1, 0};
    const Quat turn = fromAxisAngle(up, placement.turn);
    if (slot.property == Property::Rotation) {
        return pose::asValue(turn * pose::asQuat(value));
    }
    // Angles that follow the turn, so that both sides of a fade have wound up alike.
    const RotationMode order = skeleton->bones[root].rotationMode;
    return pose::asValue(
        toEuler(turn * fromEuler(pose::asVec3(value), order), order, pose::asVec3(value) + up * placement.turn));
}

} // namespace clipweave::eval
