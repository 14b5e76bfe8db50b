#pragma once

#include "core/eval/foot_lock_paths.h"

// Foot lock is planned without the keys of limited reach, so that they move nothing outside it. Within it, these two
// keep a planted foot where it stood while such a key moves the hips.

namespace clipweave::eval {

/// Gives `pose`, which `run.sample` made for `frame`, the keyed hips and the bones above them. It does so only if the
/// key also reaches the samples `step` to either side, so that the lines to those stay within its reach.
bool takeKeyedHips(const FootLockRun& run, Frame frame, Frame step, pose::Pose& pose);

/// The shift that keeps a foot as `shift` has it under the unkeyed hips: wholly in a plant, and less in the swing.
FootShift shiftUnderKeyedHips(const StanceTrack& track, int sample, size_t leg, std::span<const Plant> plants,
                              const LegState& keyed, FootShift shift);

} // namespace clipweave::eval
