#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/eval/evaluator.h"
#include "core/solve/curve_fit.h"

#include <functional>

namespace clipweave {

/// One scalar curve, as the exact values that it should follow.
struct DenseCurve {
    int bone = 0;
    Property property = Property::Location;
    int index = 0;
    std::vector<FitPoint> points;
};

struct Reduction {
    FrameRange frames;    ///< Whole frames.
    double tolerance = 0; ///< Metres.
    double influence = 1; ///< About how much of the curves shows in the result.
    /// Plays the stack with these curves, which are in the order of the dense ones.
    std::function<Evaluator(const std::vector<Curve>&)> play;
};

/// Few keys, such that no point of the body strays from `reference` by more than the tolerance on a whole frame,
/// nor at half frames by more than the worst that the dense curves do plus the tolerance. The error is measured
/// in the world through the whole stack, and the curves that cause it are fitted closer until it holds.
Result<std::vector<Curve>> reduceCurves(std::vector<DenseCurve> dense, const Evaluator& reference,
                                        const Reduction& reduction, const Progress& progress);

} // namespace clipweave
