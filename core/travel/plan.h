#pragma once

#include "core/travel/step_search.h"

namespace clipweave::travel {

/// Strides with which a path takes over from a figure that is under way, in place of its first stand.
struct LeadIn {
    size_t step = 0; ///< Of the repertoire. Its take plays as it is up to the end of this step.
    int before = 0;  ///< Samples up to the first point.
    int after = 0;   ///< And from there on.
};

struct TravelOptions {
    Terrain terrain;
    double lead = 0.4; ///< Seconds for which the figure stands before it sets off, besides the first point's wait.
    double tail = 1;   ///< And after it has stopped.
    /// An earlier solve with the same clips. What of it is far from the points that differ stays as it is.
    const TravelPath* earlier = nullptr;
    std::optional<LeadIn> leadIn{};
};

/// Which steps are taken, where and when.
struct Plan {
    Route route;
    std::vector<double> headings;
    std::vector<PlannedStep> steps;
    std::vector<int> arrivals; ///< The sample at which each point is reached.
    std::vector<int> stands;   ///< For how many samples the figure stands on each.
    std::vector<bool> isOnTime;
    std::optional<PlannedStep> leadIn; ///< Before the steps. It begins before the route does.
};

/// The repertoire must have strides and a stand, and the points must be valid.
Result<Plan> planSteps(const Repertoire& repertoire, const std::vector<PathPoint>& points,
                       const TravelOptions& options);

/// Whether two points have no step between them.
bool areOneSpot(const Route& route, size_t first, size_t last, double size);

} // namespace clipweave::travel
