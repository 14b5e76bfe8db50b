#pragma once

#include "core/math/placement.h"
#include "core/pose/pose.h"

#include <span>

namespace clipweave::game {

/// The bone that an engine would move the character by: one on the floor, above the whole body. Or `noBone`.
int findMotionRoot(const Skeleton& skeleton);

/// The skeleton itself if it has such a bone; else one with the same id and a new bone, "root". Clips play on it as
/// they did.
Shared<Skeleton> withMotionRoot(Shared<Skeleton> skeleton);

/// Puts `root` where `path` takes it from its rest at the origin, and keeps the body where it is. What hangs from the
/// root and lies still, such as an unused IK target, goes with the root.
void putRootOnPath(const Skeleton& skeleton, int root, std::span<const Placement> path, std::span<pose::Pose> poses);

} // namespace clipweave::game
