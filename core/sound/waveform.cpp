#include "core/sound/waveform.h"

#include "core/sound/audio.h"

#include <cmath>

namespace clipweave::sound {
namespace {

constexpr size_t peaksPerSecond = 1000;

} // namespace

Waveform::Waveform(const Sound& sound) {
    if (!sound.wav) {
        return;
    }
    const auto audio = decodeAudio(*sound.wav, sound.name);
    if (!audio) {
        return;
    }
    seconds_ = audio->seconds();
    std::vector<float> peaks(audio->sampleCount() * peaksPerSecond / audio->rate + 1);
    for (size_t index = 0; index < audio->samples.size(); ++index) {
        float& peak = peaks[index / audio->channels * peaksPerSecond / audio->rate];
        peak = std::max(peak, std::abs(static_cast<float>(audio->samples[index])) / 32768);
    }
    levels_.push_back(std::move(peaks));
    while (levels_.back().size() > 1) {
        std::vector<float> coarser((levels_.back().size() + 1) / 2);
        for (size_t index = 0; index < levels_.back().size(); ++index) {
            coarser[index / 2] = std::max(coarser[index / 2], levels_.back()[index]);
        }
        levels_.push_back(std::move(coarser));
    }
}

float Waveform::peakBetween(double from, double to) const {
    if (levels_.empty() || to < 0 || from > seconds_ || to < from) {
        return 0;
    }
    auto first = static_cast<size_t>(std::max(0.0, from) * peaksPerSecond);
    size_t end = std::min(static_cast<size_t>(std::min(to, seconds_) * peaksPerSecond) + 1, levels_.front().size());
    float peak = 0;
    // The odd ones at the two ends are read at this level, and the pairs between them at the next.
    for (size_t level = 0; first < end; ++level, first /= 2, end /= 2) {
        if (first % 2 == 1) {
            peak = std::max(peak, levels_[level][first++]);
        }
        if (end % 2 == 1) {
            peak = std::max(peak, levels_[level][--end]);
        }
    }
    return peak;
}

} // namespace clipweave::sound
