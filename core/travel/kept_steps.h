#pragma once

#include "core/travel/step_search.h"

namespace clipweave::travel {

/// The headings of a route whose points have changed a little. Those of the points that stayed are kept unless they
/// would now make a detour, so that a change reaches no further than the points beside it.
std::vector<double> keptHeadings(const std::vector<PathPoint>& points, const TravelPath& earlier);

/// The steps of an earlier solve on the stretches that the route still has, at its beginning and at its end.
class KeptSteps {
public:
    KeptSteps() = default;
    KeptSteps(const Repertoire& repertoire, const std::vector<PathPoint>& points, std::span<const double> headings,
              const Route& route, const TravelPath& earlier);

    bool isEmpty() const { return head_.empty() && tail_.empty(); }
    /// As `searchSteps`, for only what lies between those that are kept.
    std::vector<PlannedStep> completed(const Repertoire& repertoire, const Route& route, StepQuery query) const;

private:
    std::vector<PlannedStep> head_;
    std::vector<PlannedStep> tail_;
};

} // namespace clipweave::travel
