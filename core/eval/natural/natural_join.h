#pragma once

#include "core/eval/bound_stack.h"

// A natural join plays as a smooth fade with a correction over it. Both the correction and the place that it gives the
// later strip follow from the two strips' motion in their overlap alone, and are shared by all joins of that motion.

namespace clipweave::eval {

/// Where a natural join would have `later`, in the space of `earlier`. `link` gives the turn and the height.
struct NaturalLink {
    Placement link;
    std::shared_ptr<const void> plan; ///< While it is held, the answer is not worked out again.
};

/// Unset unless the two overlap in a natural join.
std::optional<NaturalLink> naturalLink(const BoundStrip& earlier, const BoundStrip& later, const Placement& link,
                                       double fps);

/// Fills in the natural joins of a row whose strips have their placements.
void bindNaturalJoins(BoundRow& row);

} // namespace clipweave::eval
