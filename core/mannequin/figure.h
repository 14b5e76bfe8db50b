#pragma once

#include "core/math/placement.h"
#include "core/pose/pose.h"

namespace clipweave::mannequin {

/// Moves the whole figure, by its root bone.
void placePose(const Skeleton& skeleton, const Placement& placement, pose::Pose& pose);

/// The floor under a bone, and how far the bone has turned from rest about the vertical.
Placement floorUnder(const Skeleton& skeleton, const pose::Pose& pose, int bone);

/// Where the bone in a role is; the root stands in for a role that is not filled.
Vec3 jointPosition(const Skeleton& skeleton, const pose::Pose& pose, Role role);

} // namespace clipweave::mannequin
