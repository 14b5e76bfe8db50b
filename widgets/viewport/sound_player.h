#pragma once

#include "core/sound/mix.h"

#include <QIODevice>
#include <QObject>

#include <atomic>
#include <memory>

class QAudioSink;

namespace clipweave::widgets {

class Editor;

/// An endless stream of a mix's samples, with silence before and after them. A device may read it from any thread.
class SoundStream : public QIODevice {
public:
    SoundStream(sound::Mix mix, int rate);

    const sound::Mix& mix() const { return mix_; }
    /// From frame 0; negative before it.
    void moveTo(double seconds);
    double seconds() const;

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    sound::Mix mix_;
    int rate_;
    std::atomic<long long> position_{0}; ///< In samples of one channel.
};

/// Plays the project's sounds in step with the playhead. Without a sound device it keeps its place, in silence.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(Editor& editor);
    ~SoundPlayer() override;

    /// What the device is fed from; null while nothing is to be heard.
    const SoundStream* stream() const { return isSounding_ ? stream_.get() : nullptr; }

private:
    void restart();
    void open();
    void keepInStep();

    Editor& editor_;
    std::unique_ptr<SoundStream> stream_;
    std::unique_ptr<QAudioSink> sink_;
    bool isSounding_ = false;
    bool isStale_ = true; ///< The sounds have changed since the stream was made.
};

} // namespace clipweave::widgets
