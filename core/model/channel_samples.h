#pragma once

#include "core/model/clip.h"

#include <array>

namespace clipweave {

/// One channel at even times, component by component. All that it uses have the same length.
struct ChannelSamples {
    std::array<std::vector<float>, 4> components;

    void push(const std::array<double, 4>& value);

    /// Hands the samples over to a curve for each component. Each quaternion takes the sign that is nearer to the one
    /// before it, so that no step goes the long way round.
    void moveInto(std::vector<ClipCurve>& curves, const Channel& channel, Frame start, Frame step);
};

} // namespace clipweave
