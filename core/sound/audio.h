#pragma once

#include "core/base/errors.h"

#include <cstdint>
#include <span>
#include <vector>

namespace clipweave::sound {

/// Sound in memory.
struct Audio {
    int rate = 48'000;                 ///< Samples a second, in each channel.
    int channels = 1;                  ///< 1 or 2.
    std::vector<std::int16_t> samples; ///< The channels take turns.

    /// In one channel.
    size_t sampleCount() const { return samples.size() / static_cast<size_t>(channels); }
    double seconds() const { return static_cast<double>(sampleCount()) / rate; }
    bool operator==(const Audio&) const = default;
};

/// Of one sound's samples. The project file holds them as text, and must stay under its own limit.
constexpr size_t mostSoundMegabytes = 256;

/// Reads whatever libsndfile does, and mixes more than two channels down to stereo. Errors call the file `name`.
Result<Audio> decodeAudio(std::span<const std::uint8_t> bytes, std::string_view name);
/// From the header alone; 0 if that cannot be read.
double audioSeconds(std::span<const std::uint8_t> bytes);
std::vector<std::uint8_t> encodeWav(const Audio& audio);

} // namespace clipweave::sound
