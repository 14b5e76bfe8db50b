#include "widgets/document/playback.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clipweave::widgets {

Playback::Playback(const Document& document, QObject* parent) : QObject(parent), document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&document, &Document::changed, this, [this](const Project& before, Change change) {
        const Project& project = document_.project();
        if (change == Change::Reset) {
            setPlaying(false);
            setFrame(project.range.first);
        } else if (before.fps != project.fps) {
            setFrame(std::round(frame_ * project.fps / before.fps));
        }
    });
}

void Playback::setFrame(Frame frame) {
    if (!std::isfinite(frame) || frame == frame_) {
        return;
    }
    sinceTick_.start();
    moveTo(std::clamp(frame, -limits::frames, limits::frames));
    emit jumped(frame_);
}

void Playback::step(int frames) {
    setPlaying(false);
    setFrame(std::round(frame_) + frames);
}

void Playback::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    const FrameRange range = document_.project().range;
    if (playing) {
        if (frame_ < range.first || frame_ >= range.last) {
            setFrame(range.first);
        }
        ticks_ = 0;
        sinceMeasure_.start();
        sinceTick_.start();
        timer_.start();
    } else {
        timer_.stop();
        moveTo(range.clamp(std::round(frame_)));
        measuredRate_ = 0;
        emit measuredRateChanged(0);
    }
    emit playingChanged(playing);
}

void Playback::setLooping(bool looping) {
    if (std::exchange(looping_, looping) != looping) {
        emit loopingChanged(looping);
    }
}

void Playback::tick() {
    const Project& project = document_.project();
    const FrameRange range = project.range;
    const Frame next = frame_ + static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9 * project.fps;
    sinceTick_.start();
    measure();
    if (next <= range.last) {
        moveTo(next);
    } else if (looping_ && range.length() > 0) {
        setFrame(range.first + std::fmod(next - range.first, range.length()));
    } else {
        moveTo(range.last);
        setPlaying(false);
    }
}

void Playback::measure() {
    ++ticks_;
    if (sinceMeasure_.hasExpired(500)) {
        measuredRate_ = std::exchange(ticks_, 0) * 1000.0 / static_cast<double>(sinceMeasure_.restart());
        emit measuredRateChanged(measuredRate_);
    }
}

void Playback::moveTo(Frame frame) {
    if (std::exchange(frame_, frame) != frame) {
        emit frameChanged(frame);
    }
}

} // namespace clipweave::widgets
