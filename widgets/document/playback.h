#pragma once

#include "widgets/document/document.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace clipweave::widgets {

/// The playhead. It plays the project's range by the wall clock, so a slow machine drops frames and keeps time.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document, QObject* parent = nullptr);

    /// Fractional while playing; pausing lands on a whole frame. It may lie outside the range.
    Frame frame() const { return frame_; }
    /// While playing, playback goes on from there.
    void setFrame(Frame frame);
    /// Pauses, and moves by whole frames.
    void step(int frames);

    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);

    bool isLooping() const { return looping_; }
    void setLooping(bool looping);

    /// Frames shown a second, over the last half second of playback; 0 when paused.
    double measuredRate() const { return measuredRate_; }

signals:
    void frameChanged(clipweave::Frame frame);
    /// The playhead was set, or looped, rather than ran on: sound must seek.
    void jumped(clipweave::Frame frame);
    void playingChanged(bool playing);
    void loopingChanged(bool looping);
    void measuredRateChanged(double framesPerSecond);

private:
    void tick();
    void measure();
    void moveTo(Frame frame);

    const Document& document_;
    Frame frame_ = 0;
    bool looping_ = true;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceMeasure_;
    int ticks_ = 0;
    double measuredRate_ = 0;
};

} // namespace clipweave::widgets
