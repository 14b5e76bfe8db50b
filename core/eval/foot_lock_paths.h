#pragma once

#include "core/eval/foot_lock_plan.h"

namespace clipweave {

/// How a foot is moved from where the strips have it.
struct FootShift {
    Vec3 move;       ///< Of the ball.
    double turn = 0; ///< Radians about the vertical through the ball.
};

/// One for each sample: it holds the foot still in its plants, and carries it smoothly and clear of the floor between.
std::vector<FootShift> footShifts(const StanceTrack& track, size_t leg, std::span<const Plant> plants,
                                  double legLength);

/// Where the shift puts the ankle.
Vec3 shiftedAnkle(const LegState& leg, const FootShift& shift);

/// The furthest from the hip that the ankle may be put. It stops short of a straight knee, which would pop.
double usableReach(const LegState& leg);

/// For each sample, the metres by which the hips sink so that planted feet stay within reach.
std::vector<double> hipDrops(const StanceTrack& track, const FootPlan& plan,
                             const std::array<std::vector<FootShift>, 2>& shifts, double legLength);

} // namespace clipweave
