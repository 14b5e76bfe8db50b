#pragma once

#include "core/model/project.h"
#include "core/sound/audio.h"

namespace clipweave::sound {

/// A project's sounds that are not muted, each at its place in the scene. Playback and videos both hear this.
class Mix {
public:
    static constexpr int channels = 2;

    /// What `earlier` has decoded is not decoded again.
    static Result<Mix> of(const Project& project, const Mix& earlier = Mix());

    /// The highest of the sounds' own.
    int bestRate() const;
    /// `count` samples in each channel, at `rate`, from the one that is `first` after frame 0. It may be negative.
    Audio render(long long first, size_t count, int rate) const;

private:
    struct Part {
        Shared<std::vector<std::uint8_t>> wav;
        Shared<Audio> audio;
        double startSeconds = 0; ///< Of the whole recording.
        double trimStart = 0;
        double trimEnd = 0;
        double factor = 1;
    };

    std::vector<Part> parts_;
};

bool hasAudibleSound(const Project& project);

} // namespace clipweave::sound
