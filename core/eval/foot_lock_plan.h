#pragma once

#include "core/eval/foot_lock.h"
#include "core/eval/foot_lock_legs.h"

#include <span>

namespace clipweave::eval {

/// Even samples of a run, or of the part of one between two jumps of the whole figure.
struct StanceTrack {
    Frame start = 0;
    Frame step = 1;
    double rate = 30; ///< Samples a second.
    std::span<const Stance> stances;
    /// For each sample: 1 in a fade and at a seam, easing to 0 just outside.
    std::span<const double> repair;

    int count() const { return static_cast<int>(stances.size()); }
    Frame frameOf(int sample) const { return start + step * sample; }
    int sampleAt(Frame frame) const { return static_cast<int>(std::floor((frame - start) / step + 0.5 + 1e-6)); }
    /// At least 1.
    int samplesIn(double seconds) const { return std::max(1, static_cast<int>(std::lround(seconds * rate))); }
};

/// Samples, both included, through which a foot stays in one place.
struct Plant {
    int first = 0;
    int last = 0;
    double firstGround = 0; ///< The height of the sole as the strips have it, at either end.
    double lastGround = 0;
};

/// For each leg, in time order, with room for a step between any two.
using FootPlan = std::array<std::vector<Plant>, 2>;

/// Decides which foot stands when. Each strip's contacts count up to the middle of its fades. Where two strips put a
/// foot in different places it takes a step, and where they are out of step a foot stays down until the other lands.
FootPlan planFeet(const FootLockRun& run, const LegRig& rig, const StanceTrack& track);

} // namespace clipweave::eval
