#pragma once

#include "core/travel/repertoire.h"
#include "core/travel/route.h"

namespace clipweave::travel {

/// A step of the repertoire, and the part of the route that it covers.
struct PlannedStep {
    size_t step = 0;
    double from = 0;
    double to = 0;
    int samples = 0;     ///< How long it plays.
    bool isKept = false; ///< From an earlier solve, so its length is not to change.
};

struct StepQuery {
    size_t firstPoint = 0; ///< The figure stands on these two, and nowhere between.
    size_t lastPoint = 0;
    std::span<const double> speeds;   ///< For each point of the path, that wanted on the way to it, in metres a second.
    std::optional<PlannedStep> after; ///< If set, the steps carry on from this one and not from the stand.
    std::optional<PlannedStep> before; ///< If set, they lead into this one.
    double entrySpeed = 0; ///< If above 0, the figure does not stand on the first point but passes it this fast.
};

/// The steps that fit the route best and join best, by dynamic programming over the way along it. What they fall short
/// or overshoot is spread over them. Empty if there are none.
std::vector<PlannedStep> searchSteps(const Repertoire& repertoire, const Route& route, const StepQuery& query);

} // namespace clipweave::travel
