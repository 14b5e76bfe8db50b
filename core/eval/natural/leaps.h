#pragma once

#include "core/eval/natural/step_track.h"

namespace clipweave::eval {

/// Seconds of a jump before it leaves the floor, and after it is back.
constexpr double pushAndLanding = 0.15;

/// Seconds in the air.
constexpr double longerThanAnyStride = 0.45;

/// The jumps of a track whose marks and leads are known, each from the push to the landing. A run's strides are none.
std::vector<Seconds> findLeaps(const SupportRig& rig, const StepTrack& track);

} // namespace clipweave::eval
