#include "core/sound/mix.h"

#include <algorithm>
#include <cmath>

namespace clipweave::sound {
namespace {

bool isAudible(const Shared<Sound>& sound) {
    return sound->wav && !sound->mute;
}

/// `place` is in samples, and the sound is silent outside its own.
double levelAt(const Audio& audio, double place, int channel) {
    if (place < 0 || place >= static_cast<double>(audio.sampleCount())) {
        return 0;
    }
    const auto before = static_cast<size_t>(place);
    const auto at = [&](size_t sample) -> double {
        return audio.samples[std::min(sample, audio.sampleCount() - 1) * audio.channels + channel % audio.channels];
    };
    return std::lerp(at(before), at(before + 1), place - static_cast<double>(before));
}

} // namespace

bool hasAudibleSound(const Project& project) {
    return std::ranges::any_of(project.sounds, isAudible);
}

Result<Mix> Mix::of(const Project& project, const Mix& earlier) {
    Mix mix;
    for (const Shared<Sound>& sound : project.sounds) {
        if (!isAudible(sound)) {
            continue;
        }
        Part part{sound->wav,
                  {},
                  sound->start / project.fps - sound->trimStart,
                  sound->trimStart,
                  sound->trimEnd,
                  std::pow(10, sound->gain / 20)};
        if (const auto known = std::ranges::find(earlier.parts_, part.wav, &Part::wav); known != earlier.parts_.end()) {
            part.audio = known->audio;
        } else {
            auto audio = decodeAudio(*sound->wav, sound->name);
            CLIPWEAVE_TRY(audio);
            part.audio = std::move(*audio);
        }
        mix.parts_.push_back(std::move(part));
    }
    return mix;
}

int Mix::bestRate() const {
    int rate = 0;
    for (const Part& part : parts_) {
        rate = std::max(rate, part.audio->rate);
    }
    return rate;
}

Audio Mix::render(long long first, size_t count, int rate) const {
    Audio mixed{rate, channels, std::vector<std::int16_t>(count * channels)};
    for (size_t index = 0; index < mixed.samples.size(); ++index) {
        const auto sample = static_cast<double>(first + static_cast<long long>(index / channels));
        double level = 0;
        for (const Part& part : parts_) {
            const double place = (sample - std::round(part.startSeconds * rate)) * part.audio->rate / rate;
            const double seconds = place / part.audio->rate;
            // A trim cuts into the wave, which would click without a short fade.
            constexpr double fadeSeconds = 0.003;
            const auto fade = [](double trim, double inside) {
                return trim > 0 ? std::clamp((inside - trim) / fadeSeconds, 0.0, 1.0) : 1;
            };
            level += levelAt(*part.audio, place, static_cast<int>(index % channels)) * part.factor *
                     fade(part.trimStart, seconds) * fade(part.trimEnd, part.audio->seconds() - seconds);
        }
        mixed.samples[index] = static_cast<std::int16_t>(std::clamp(level, -32768.0, 32767.0));
    }
    return mixed;
}

} // namespace clipweave::sound
