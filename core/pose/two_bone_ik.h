#pragma once

#include "core/pose/pose.h"
#include "core/rig/limbs.h"

namespace clipweave::pose {

/// One bone in the world, in double precision; the identity for `noBone`.
Transform boneInWorld(const Skeleton& skeleton, const Pose& pose, int bone);

/// Where a limb's three joints are.
struct LimbPoints {
    Vec3 upper;
    Vec3 lower;
    Vec3 end;
};

/// Rotations in world axes. `lower` includes `upper`.
struct LimbTurns {
    Quat upper;
    Quat lower;
};

/// Two-bone IK: the turns that take the end to `goal`, or as near as the limb reaches. The limb keeps the plane in
/// which it is bent; one that is straight bends its middle joint towards the direction `bendHint`. The hint has a
/// say while that joint stands off the limb's line by less than `doubtfulBend` of the upper bone.
LimbTurns solveTwoBones(const LimbPoints& limb, const Vec3& goal, const Vec3& bendHint, double doubtfulBend = 0.05);

/// The same on a pose, with `goal` in the world. The end bone keeps its rotation in the world.
/// Only the rotations of the three bones change.
void reachWithLimb(const Skeleton& skeleton, Pose& pose, const rig::Limb& limb, const Vec3& goal, const Vec3& bendHint);

} // namespace clipweave::pose
