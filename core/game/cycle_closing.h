#pragma once

#include "core/eval/bound_skeleton.h"

namespace clipweave::game {

/// Bends poses, which come `rate` times a second, so that the last is the first moved by `cycle`, and every channel
/// arrives at the speed at which it sets out.
void closeCycle(const eval::BoundSkeleton& rig, const Placement& cycle, double rate, std::span<pose::Pose> poses);

/// Makes a closed cycle begin at its sample `first`.
void startCycleAt(const eval::BoundSkeleton& rig, const Placement& cycle, size_t first, std::vector<pose::Pose>& poses);

} // namespace clipweave::game
