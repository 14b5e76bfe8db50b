#pragma once

#include "core/crowd/field.h"

namespace clipweave::crowd {

/// What a fighter makes for, and how it is to face at the end.
struct Mark {
    Vec3 point;
    double aim = 0;   ///< Radians to the left of the point.
    double slack = 0; ///< Radians off that, within which no turn is needed.
};

double turnTo(const Placement& at, const Mark& mark);

/// The step in or back, and the turn on the spot, that come nearest to so many metres or radians.
const Move& shuffleNearest(const MoveSet& moves, double way);
const Move& turnNearest(const MoveSet& moves, double turn);

/// The start from a stand into a run; null if there is no run.
const Move* findCharge(const MoveSet& moves);

/// The moves, each steered at the mark, with turns on the spot wherever a standing fighter needs one.
Intent follow(const Field& field, const Fighter& fighter, const std::vector<const Move*>& moves, const Mark& mark);

/// One way to come to a stand nearer to a mark, or further from it.
struct Approach {
    std::vector<const Move*> moves;
    Vec3 end;
    double gain = 0; ///< How much nearer it ends.
    Frame time = 0;  ///< When it ends.
};

/// All that end by `latest`, and gain little more than `gap`.
std::vector<Approach> approachesOf(const Field& field, const Fighter& fighter, const Mark& mark, double gap,
                                   Frame latest);

} // namespace clipweave::crowd
