#include "core/sound/audio.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace clipweave {
namespace {

using WavBytes = std::span<const std::uint8_t>;

struct WavFormat {
    bool isFloat = false;
    int channels = 0;
    int rate = 0;
    size_t sampleBytes = 0;
};

std::uint64_t littleEndian(WavBytes bytes, size_t at, size_t count) {
    std::uint64_t value = 0;
    for (size_t index = 0; index < count; ++index) {
        value |= std::uint64_t{bytes[at + index]} << (8 * index);
    }
    return value;
}

bool hasTag(WavBytes bytes, size_t at, std::string_view tag) {
    return at + tag.size() <= bytes.size() &&
           std::ranges::equal(tag, bytes.subspan(at, tag.size()), {},
                              [](char letter) { return static_cast<std::uint8_t>(letter); });
}

std::optional<WavFormat> readWavFormat(WavBytes chunk) {
    constexpr unsigned integers = 1;
    constexpr unsigned floats = 3;
    constexpr unsigned extensible = 0xfffe;
    if (chunk.size() < 16) {
        return std::nullopt;
    }
    const auto kind = littleEndian(chunk, littleEndian(chunk, 0, 2) == extensible && chunk.size() >= 26 ? 24 : 0, 2);
    const auto channels = littleEndian(chunk, 2, 2);
    const auto rate = littleEndian(chunk, 4, 4);
    const size_t size = (littleEndian(chunk, 14, 2) + 7) / 8;
    const bool isKnown = (kind == integers && size >= 1 && size <= 4) || (kind == floats && (size == 4 || size == 8));
    if (!isKnown || channels < 1 || channels > 8 || rate < 1000 || rate > 384'000) {
        return std::nullopt;
    }
    return WavFormat{kind == floats, static_cast<int>(channels), static_cast<int>(rate), size};
}

std::int16_t readWavSample(WavBytes data, size_t at, const WavFormat& format) {
    if (format.isFloat) {
        const std::uint64_t bits = littleEndian(data, at, format.sampleBytes);
        const double value = format.sampleBytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                                     : std::bit_cast<double>(bits);
        return static_cast<std::int16_t>(std::isnan(value) ? 0 : std::lround(std::clamp(value, -1.0, 1.0) * 32767));
    }
    if (format.sampleBytes == 1) {
        return static_cast<std::int16_t>((data[at] - 128) * 256);
    }
    return static_cast<std::int16_t>(littleEndian(data, at + format.sampleBytes - 2, 2));
}

Audio readWavSamples(WavBytes data, const WavFormat& format) {
    Audio audio{format.rate, format.channels, {}};
    const auto channels = static_cast<size_t>(format.channels);
    audio.samples.resize(data.size() / format.sampleBytes / channels * channels);
    for (size_t index = 0; index < audio.samples.size(); ++index) {
        audio.samples[index] = readWavSample(data, index * format.sampleBytes, format);
    }
    return audio;
}

} // namespace

Result<Audio> decodeWav(WavBytes bytes, std::string_view name) {
    if (!hasTag(bytes, 0, "RIFF") || !hasTag(bytes, 8, "WAVE")) {
        return badInput("%1 is not a WAV file.", name);
    }
    std::optional<WavFormat> format;
    for (size_t at = 12; at + 8 <= bytes.size();) {
        // Recorders that stream leave the last chunk's size too large.
        const size_t size = std::min<size_t>(littleEndian(bytes, at + 4, 4), bytes.size() - at - 8);
        const WavBytes chunk = bytes.subspan(at + 8, size);
        if (hasTag(bytes, at, "fmt ")) {
            format = readWavFormat(chunk);
            if (!format) {
                return badInput("%1 is not plain PCM sound of 1 to 8 channels at 1 to 384 kHz.", name);
            }
        } else if (hasTag(bytes, at, "data") && format) {
            if (Audio audio = readWavSamples(chunk, *format); !audio.samples.empty()) {
                return audio;
            }
        }
        at += 8 + size + size % 2;
    }
    return badInput("%1 has no sound in it, or is cut off.", name);
}

std::vector<std::uint8_t> encodeWav(const Audio& audio) {
    std::vector<std::uint8_t> bytes;
    const auto tag = [&](std::string_view text) { bytes.insert(bytes.end(), text.begin(), text.end()); };
    const auto number = [&](std::uint64_t value, size_t count) {
        for (size_t index = 0; index < count; ++index) {
            bytes.push_back(static_cast<std::uint8_t>(value >> (8 * index)));
        }
    };
    const size_t dataBytes = audio.samples.size() * 2;
    const auto blockBytes = static_cast<std::uint64_t>(audio.channels) * 2;
    bytes.reserve(44 + dataBytes);
    tag("RIFF");
    number(36 + dataBytes, 4);
    tag("WAVEfmt ");
    number(16, 4);
    number(1, 2);
    number(audio.channels, 2);
    number(audio.rate, 4);
    number(audio.rate * blockBytes, 4);
    number(blockBytes, 2);
    number(16, 2);
    tag("data");
    number(dataBytes, 4);
    for (const std::int16_t sample : audio.samples) {
        number(static_cast<std::uint16_t>(sample), 2);
    }
    return bytes;
}

Audio excerpt(const Audio& audio, double from, double seconds) {
    const long long first = std::llround(from * audio.rate) * audio.channels;
    const long long count = std::llround(seconds * audio.rate) * audio.channels;
    Audio cut{audio.rate, audio.channels, std::vector<std::int16_t>(static_cast<size_t>(std::max(0LL, count)))};
    const long long begin = std::max(0LL, first);
    const long long end = std::min<long long>(first + count, std::ssize(audio.samples));
    if (begin < end) {
        std::copy(audio.samples.begin() + begin, audio.samples.begin() + end, cut.samples.begin() + (begin - first));
    }
    return cut;
}

Audio converted(const Audio& audio, int rate, int channels) {
    Audio result{rate, channels, {}};
    const auto count = static_cast<size_t>(audio.seconds() * rate);
    result.samples.reserve(count * channels);
    for (size_t index = 0; index < count; ++index) {
        const double place = static_cast<double>(index) * audio.rate / rate;
        const size_t before = std::min(static_cast<size_t>(place), audio.sampleCount() - 1);
        const size_t after = std::min(before + 1, audio.sampleCount() - 1);
        for (int channel = 0; channel < channels; ++channel) {
            const auto at = [&](size_t sample) -> double {
                return audio.samples[sample * audio.channels + channel % audio.channels];
            };
            result.samples.push_back(
                static_cast<std::int16_t>(std::lerp(at(before), at(after), place - static_cast<double>(before))));
        }
    }
    return result;
}

} // namespace clipweave
