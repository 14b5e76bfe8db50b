#pragma once

#include "core/eval/foot_lock_plan.h"

namespace clipweave::eval {

/// How a foot is moved from where the strips have it.
struct FootShift {
    Vec3 move;       ///< Of the ball.
    double turn = 0; ///< Radians about the vertical through the ball.
    double roll = 0; ///< Raises the heel about the ball: radians, for a foot that lies level.
};

/// One for each sample: it holds the foot still in its plants, and carries it smoothly and clear of the floor between.
std::vector<FootShift> footShifts(const StanceTrack& track, size_t leg, std::span<const Plant> plants,
                                  double legLength);

/// How the shift turns the foot, in world axes.
Quat turnOfFoot(const LegState& leg, const FootShift& shift);

/// Where the shift puts the ankle.
Vec3 shiftedAnkle(const LegState& leg, const FootShift& shift);

/// The furthest from the hip that the ankle may be put. It stops short of a straight knee, which would pop.
double usableReach(const LegState& leg);

/// What takes the ankle to its shifted place, or as near as it may reach, from hips that have moved by `hipMove`.
pose::LimbTurns turnsOfLeg(const Stance& stance, size_t leg, const FootShift& shift, const Vec3& hipMove);

/// For each sample, how the hips move so that planted feet stay within reach. They sink; if `eases`, they sink less,
/// since a trailing heel rises in `shifts` and the hips lean towards a foot that is far off.
std::vector<Vec3> keepInReach(const StanceTrack& track, const FootPlan& plan,
                              std::array<std::vector<FootShift>, 2>& shifts, double legLength, bool eases);

} // namespace clipweave::eval
