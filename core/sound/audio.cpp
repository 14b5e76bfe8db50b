#include "core/sound/audio.h"

#include <sndfile.hh>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace clipweave::sound {
namespace {

/// What libsndfile reads or writes in place of a file.
struct MemoryFile {
    std::span<const std::uint8_t> bytes;
    std::vector<std::uint8_t> written{};
    sf_count_t position = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell(self) : size(self));
        return offset < -origin || offset > SF_COUNT_MAX - origin ? -1 : of(self).position = origin + offset;
    }
    static sf_count_t read(void* to, sf_count_t most, void* self) {
        const sf_count_t count = std::max<sf_count_t>(0, std::min(most, size(self) - tell(self)));
        std::copy_n(of(self).bytes.begin() + std::min(tell(self), size(self)), count, static_cast<std::uint8_t*>(to));
        of(self).position += count;
        return count;
    }
    static sf_count_t write(const void* from, sf_count_t count, void* self) {
        MemoryFile& file = of(self);
        file.written.resize(static_cast<size_t>(std::max(size(self), file.position + count)));
        std::copy_n(static_cast<const std::uint8_t*>(from), count, file.written.begin() + file.position);
        file.bytes = file.written;
        file.position += count;
        return count;
    }

    SndfileHandle open(int mode, int format = 0, int channels = 0, int rate = 0) {
        SF_VIRTUAL_IO calls{size, seek, read, write, tell};
        return {calls, this, mode, format, channels, rate};
    }
};

/// The share of each of a file's channels in one side. Front left and right keep their sides, and the centre and all
/// others go to both at -3 dB. The shares add up to 1, so nothing clips.
std::vector<float> downmixGains(const SndfileHandle& file, bool isRight) {
    const auto count = static_cast<size_t>(file.channels());
    if (count == 1) {
        return {1};
    }
    const bool hasCentreSecond = (file.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG && (count == 3 || count > 4);
    constexpr float shared = std::numbers::sqrt2_v<float> / 2;
    const float own = 1 / (1 + shared * static_cast<float>(count - 2));
    std::vector<float> gains(count, shared * own);
    gains[0] = isRight ? 0 : own;
    gains[hasCentreSecond ? 2 : 1] = isRight ? own : 0;
    return gains;
}

std::int16_t toSixteenBits(float sample) {
    return static_cast<std::int16_t>(std::isnan(sample) ? 0 : std::clamp(sample * 32768, -32768.0F, 32767.0F));
}

} // namespace

Result<Audio> decodeAudio(std::span<const std::uint8_t> bytes, std::string_view name) {
    MemoryFile memory{bytes};
    SndfileHandle file = memory.open(SFM_READ);
    if (file.rawHandle() == nullptr) {
        return badInput("%1 is not a WAV, FLAC, Ogg, MP3 or AIFF sound, or it is damaged.", name);
    }
    if (file.samplerate() < 1000 || file.samplerate() > 384'000) {
        return badInput("%1 has %2 samples a second; the limits are 1000 and 384000.", name, file.samplerate());
    }
    Audio audio{file.samplerate(), std::min(file.channels(), 2), {}};
    const std::array gains{downmixGains(file, false), downmixGains(file, true)};
    constexpr sf_count_t framesAtOnce = 4096;
    std::vector<float> block(static_cast<size_t>(framesAtOnce * file.channels()));
    for (sf_count_t count = 0; (count = file.readf(block.data(), framesAtOnce)) > 0;) {
        for (sf_count_t frame = 0; frame < count; ++frame) {
            for (const std::vector<float>& side : std::span(gains).first(static_cast<size_t>(audio.channels))) {
                audio.samples.push_back(toSixteenBits(
                    std::inner_product(side.begin(), side.end(), block.begin() + frame * file.channels(), 0.0F)));
            }
        }
        if (audio.samples.size() * sizeof(std::int16_t) > mostSoundMegabytes << 20U) {
            return badInput("%1 is too long: a sound track may be at most %2 MB as WAV.", name, mostSoundMegabytes);
        }
    }
    if (audio.samples.empty()) {
        return badInput("%1 has no sound in it, or is cut off.", name);
    }
    return audio;
}

double audioSeconds(std::span<const std::uint8_t> bytes) {
    MemoryFile memory{bytes};
    const SndfileHandle file = memory.open(SFM_READ);
    return file.samplerate() > 0 ? static_cast<double>(file.frames()) / file.samplerate() : 0;
}

std::vector<std::uint8_t> encodeWav(const Audio& audio) {
    MemoryFile memory;
    memory.open(SFM_WRITE, int{SF_FORMAT_WAV} | SF_FORMAT_PCM_16, audio.channels, audio.rate)
        .write(audio.samples.data(), std::ssize(audio.samples));
    return std::move(memory.written);
}

} // namespace clipweave::sound
