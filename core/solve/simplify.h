#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/solve/pose_error.h"

namespace clipweave::solve {

struct Simplified {
    Clip clip; ///< With the id and name of the original.
    ErrorReport error;
};

/// Fits few Bezier keys to a clip, so that no point of the body, playing it alone, moves more than `tolerance`
/// metres at any time. The user's keys stay keys, steps stay steps, and the new keys are marked as baked.
/// `only` limits it to those channels; empty means all.
Result<Simplified> simplifyClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double tolerance,
                                const std::vector<Channel>& only = {}, const Progress& progress = {});

} // namespace clipweave::solve
