#pragma once

#include "core/eval/natural/supports.h"

namespace clipweave::eval {

/// From one time to another, in seconds.
using Seconds = FrameRange;

/// A stretch of motion, 30 times a second, with where it is in its steps.
struct StepTrack {
    StepTrack(const SupportRig& rig, double seconds, const MotionSampler& play);

    const Landmarks& at(double seconds) const;
    /// The body's mean velocity over the floor.
    Vec3 velocityOver(Seconds times) const;

    double step = 0; ///< Seconds.
    std::vector<Landmarks> marks;
    /// By how much each foot outruns the others: near 1 in its swing and -1 in its stance, at any speed and whichever
    /// way it goes.
    std::vector<std::array<double, 4>> leads;
    std::vector<double> stepping; ///< 0 while it stands, to 1.
    std::vector<Seconds> leaps;   ///< The jumps, from the push to the landing. A run's strides are none.
};

/// How far two motions are out of step, for every pair of their times: 0 if they agree or one stands, and up to 4.
class StepMismatch {
public:
    StepMismatch(const StepTrack& earlier, const StepTrack& later, size_t feet);

    double at(double earlier, double later) const;

private:
    std::array<double, 2> steps_;
    std::array<size_t, 2> counts_;
    std::vector<double> values_;
};

} // namespace clipweave::eval
