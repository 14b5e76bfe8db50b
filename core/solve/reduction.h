#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/solve/cast.h"
#include "core/solve/curve_fit.h"
#include "core/solve/pose_error.h"

#include <functional>

namespace clipweave::solve {

/// One scalar curve, as the exact values that it should follow.
struct DenseCurve {
    pose::Slot slot;
    int index = 0;
    std::vector<FitPoint> points;
};

struct Reduction {
    std::vector<Frame> times; ///< Rising; the frames of all points of all curves.
    double tolerance = 0;     ///< Metres.
    double influence = 1;     ///< About how much of the curves shows in the result.
    Cast exact;               ///< The stack with curves through every point.
    /// Plays the stack with these curves, which are in the order of the dense ones.
    std::function<Cast(const std::vector<Shared<Curve>>&)> play;
};

struct Reduced {
    std::vector<Shared<Curve>> curves;
    std::vector<std::pair<Frame, PoseError>> errors; ///< Of those curves, at the times and between them.
};

/// Few keys, such that no point of the body strays from `reference` by more than the tolerance at any time. The error
/// is measured in the world through the whole stack, and the curves that cause it are fitted closer until it holds.
/// Unset if no fit holds it.
Result<std::optional<Reduced>> reduceCurves(std::vector<DenseCurve> dense, const Cast& reference,
                                            const Reduction& reduction, const Progress& progress);

} // namespace clipweave::solve
