#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <optional>

namespace clipweave::crowd {

/// Several strides of a walk or run along +Z, with the root motion that fits its feet.
struct Strides {
    Shared<Clip> clip;
    Frame period = 0;
    Frame onLeft = 0;  ///< When the right foot passes the planted left one, with a whole stride before it.
    Frame onRight = 0; ///< The next time that the left foot passes.

    Frame passing(Side planted) const { return planted == Side::Left ? onLeft : onRight; }
    /// The end of the step that starts at `passing`.
    Frame nextPassing(Side planted) const { return planted == Side::Left ? onRight : onLeft + period; }
};

/// `source` is one cycle, in place or not, or a longer take from which one is cut. Unset if it has no steps.
std::optional<Strides> makeStrides(const Shared<Skeleton>& skeleton, const Shared<Clip>& source, double fps);

} // namespace clipweave::crowd
