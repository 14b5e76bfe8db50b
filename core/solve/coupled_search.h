#pragma once

#include "core/pose/pose.h"

#include <functional>

namespace clipweave::solve {

/// Values for a clip's curves, one for each target of a key.
using CurveValues = std::vector<ChannelValue>;

/// Channels whose keys move one another, through root matching, loops, a modifier or a mirror.
struct CoupledSearch {
    std::vector<std::pair<size_t, Property>> free; ///< The values that may change.
    std::vector<CurveValues> starts;               ///< The values that are not free come from the last.
    std::function<std::vector<double>(const CurveValues&)> residualsOf;
    int mostTrials = 0; ///< About how often `residualsOf` may be called.
};

/// The best values that it finds, which may still miss.
CurveValues searchCoupled(const CoupledSearch& search);

} // namespace clipweave::solve
