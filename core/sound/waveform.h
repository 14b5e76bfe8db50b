#pragma once

#include "core/model/project.h"

#include <vector>

namespace clipweave::sound {

/// The loudness of a sound track over time, for drawing at any zoom. Build it once for each `Sound::wav`.
class Waveform {
public:
    Waveform() = default;
    /// Sound that cannot be read gives an empty one.
    explicit Waveform(const Sound& sound);

    double seconds() const { return seconds_; }
    /// The peak, 0 to 1, between two times in seconds from the sound's start; 0 outside it.
    float peakBetween(double from, double to) const;

private:
    double seconds_ = 0;
    std::vector<std::vector<float>> levels_; ///< A peak for each millisecond, then for each two, each four, and so on.
};

} // namespace clipweave::sound
