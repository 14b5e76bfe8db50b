#pragma once

#include "core/eval/natural/step_warp.h"

namespace clipweave::eval {

/// One foot, or a hand that bears weight, sample by sample. What is measured over a step of time is at the sample that
/// begins it.
struct FootPath {
    size_t support = 0; ///< Into SupportRig::supports.
    std::vector<SupportPoints> points;
    std::vector<double> reach;   ///< From hip to ankle, as the two motions have it.
    std::vector<double> planted; ///< 1 while it rests, and towards 0 in its swing.
    std::vector<double> pivot;   ///< 0 while it turns about its ankle, and 1 about its ball.
    std::vector<Vec3> travel;    ///< How the pivot moves in the two motions.
    std::vector<double> twist;   ///< And how the foot turns about the vertical, in radians.
    std::vector<double> stiller; ///< Its speed in the motion in which that is less, at a person's size.

    /// By how much `points` move the pivot otherwise than `travel`, over the floor.
    Vec3 slipAt(size_t sample) const;
};

/// Two motions in step and blended, in the space of the earlier. The body's velocity is blended and summed, so the
/// stride is that of the blended speed. Its planted feet still slip a little.
struct GaitBlend {
    /// `link` takes the later motion into the space of the earlier.
    GaitBlend(const SupportRig& rig, double seconds, const std::array<MotionSampler, 2>& play, const Placement& link);

    size_t count() const { return times.size(); }
    /// 0 at both ends and 1 between them, for what must not show in the frames around the join.
    double taper(size_t sample, double seconds = 0.12) const;

    double size = 1;
    double step = 0; ///< Seconds.
    std::vector<WarpedTime> times;
    std::vector<Vec3> body;
    std::vector<Quat> bodyTurns;
    std::vector<double> lowest; ///< The height of the lowest sole, as the two motions have it.
    std::vector<FootPath> feet;
    Vec3 shortfall; ///< From where the body ends to where the later motion has it then, over the floor.
};

} // namespace clipweave::eval
