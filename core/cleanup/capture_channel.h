#pragma once

#include "core/cleanup/faults.h"
#include "core/model/strip.h"

#include <array>

namespace clipweave::cleanup {

/// One channel of a clip, at the even times at which it was captured.
struct CaptureChannel {
    /// `curves` has null for a component without one. Unset if the channel never changes, or is keyed by hand.
    static std::optional<CaptureChannel> of(const Channel& channel, const std::array<const Curve*, 4>& curves,
                                            double fps);

    Frame frameOf(size_t sample) const { return start + step * static_cast<double>(sample); }

    /// Whether it ends on the value that it starts with, as a cycle does and no capture does by chance.
    bool isClosed() const;

    /// Fills in the faults, smooths, and writes the result to the curves that `clip` has for the channel. Returns the
    /// noise of one number.
    double clean(const CleanUp& settings, Clip& clip) const;

    Channel channel;
    Frame start = 0;
    Frame step = 1;
    Signal signal;
    std::vector<Fault> faults;
    /// Every sample of the curves, if they have some between the captured ones that only interpolate.
    std::vector<Quat> finer{};
};

} // namespace clipweave::cleanup
