#pragma once

#include "core/base/errors.h"

#include <cstdint>
#include <span>
#include <vector>

namespace clipweave {

/// Sound in memory.
struct Audio {
    int rate = 48'000; ///< Samples a second, in each channel.
    int channels = 1;
    std::vector<std::int16_t> samples; ///< The channels take turns.

    /// In one channel.
    size_t sampleCount() const { return samples.size() / static_cast<size_t>(channels); }
    double seconds() const { return static_cast<double>(sampleCount()) / rate; }
    bool operator==(const Audio&) const = default;
};

/// Reads integer samples of 8 to 32 bits, and floating-point ones. Errors call the file `name`.
Result<Audio> decodeWav(std::span<const std::uint8_t> bytes, std::string_view name);
std::vector<std::uint8_t> encodeWav(const Audio& audio);

/// `seconds` of it from `from`, which may be negative, with silence where there is none.
Audio excerpt(const Audio& audio, double from, double seconds);

/// The same sound at another rate and number of channels.
Audio converted(const Audio& audio, int rate, int channels);

} // namespace clipweave
