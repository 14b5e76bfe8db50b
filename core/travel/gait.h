#pragma once

#include "core/travel/take.h"

namespace clipweave::travel {

/// One stride of a walk or a run, repeated along +Z at an even speed.
struct Gait {
    Take take;
    int period = 0; ///< Samples in a stride.
    std::array<int, 2>
        swings{}; ///< The middle of each foot's swing, where it passes the other, with a whole stride before it.

    /// Samples from the middle of that foot's swing to the middle of the other's.
    int stepAfter(size_t leg) const { return (swings[1 - leg] - swings[leg] + period) % period; }
    /// Metres a sample.
    double speed() const { return take.at(1).path.move.z; }
};

/// `clip` is a cycle, in place or not, or a longer take, whose most even stride is cut out. Unset if it has no step of
/// each foot.
std::optional<Gait> gaitOf(const Walker& walker, const Shared<Clip>& clip);

/// All of its strides, from frame 0. The clip has no name yet.
Clip recordGait(const Walker& walker, const Gait& gait);

} // namespace clipweave::travel
