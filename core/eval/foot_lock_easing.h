#pragma once

#include "core/eval/foot_lock_paths.h"

namespace clipweave::eval {

/// Bends the path of a lifted foot wherever a repair jerks its knee or ankle harder than the strips themselves do.
/// Plants stay as they are, and so does a repair that is gentle already.
void easeSteps(const StanceTrack& track, size_t leg, std::span<const Plant> plants, std::span<const Vec3> hipMoves,
               double legLength, std::vector<FootShift>& shifts);

} // namespace clipweave::eval
