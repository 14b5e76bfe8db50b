#pragma once

#include "core/eval/bound_skeleton.h"

namespace clipweave {

/// Bends poses, which come `rate` times a second, so that the last is the first moved by `cycle`, and every channel
/// arrives at the speed at which it sets out.
void closeCycle(const BoundSkeleton& rig, const Placement& cycle, double rate, std::span<Pose> poses);

/// Makes a closed cycle begin at its sample `first`.
void startCycleAt(const BoundSkeleton& rig, const Placement& cycle, size_t first, std::vector<Pose>& poses);

} // namespace clipweave
