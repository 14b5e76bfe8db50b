#include "widgets/viewport/sound_player.h"

#include "widgets/document/editor.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr qint64 soundBufferMicroseconds = 80'000;

/// The device's clock and the playhead's may drift this far apart, beyond the buffer, before the sound is moved.
constexpr double soundSlackSeconds = 0.15;

QAudioFormat formatOfMix(int rate) {
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(sound::Mix::channels);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

SoundStream::SoundStream(sound::Mix mix, int rate) : mix_(std::move(mix)), rate_(rate) {
    QIODevice::open(ReadOnly | Unbuffered);
}

void SoundStream::moveTo(double seconds) {
    position_ = std::llround(seconds * rate_);
}

double SoundStream::seconds() const {
    return static_cast<double>(position_) / rate_;
}

qint64 SoundStream::bytesAvailable() const {
    return qint64{rate_} * sound::Mix::channels * 2;
}

qint64 SoundStream::readData(char* data, qint64 most) {
    const qint64 count = most / 2 / sound::Mix::channels;
    const sound::Audio piece = mix_.render(position_.fetch_add(count), static_cast<size_t>(count), rate_);
    std::copy_n(reinterpret_cast<const char*>(piece.samples.data()), piece.samples.size() * 2, data);
    return std::ssize(piece.samples) * 2;
}

SoundPlayer::SoundPlayer(Editor& editor) : editor_(editor) {
    connect(&editor.playback(), &Playback::playingChanged, this, &SoundPlayer::restart);
    connect(&editor.playback(), &Playback::jumped, this, &SoundPlayer::restart);
    connect(&editor.playback(), &Playback::measuredRateChanged, this, &SoundPlayer::keepInStep);
    connect(&editor.document(), &Document::changed, this, [this](const Project& before) {
        if (before.sounds != editor_.project().sounds || before.fps != editor_.project().fps) {
            isStale_ = true;
            restart();
        }
    });
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::restart() {
    if (std::exchange(isSounding_, false) && sink_) {
        sink_->reset();
        sink_->stop();
    }
    if (!editor_.playback().isPlaying() || !sound::hasAudibleSound(editor_.project())) {
        return;
    }
    if (std::exchange(isStale_, false)) {
        open();
    }
    if (stream_) {
        stream_->moveTo(editor_.frame() / editor_.project().fps);
        isSounding_ = true;
        if (sink_) {
            sink_->start(stream_.get());
        }
    }
}

void SoundPlayer::open() {
    auto mix = sound::Mix::of(editor_.project(), stream_ ? stream_->mix() : sound::Mix());
    sink_.reset();
    stream_.reset();
    if (!mix) {
        editor_.notices().report(mix.error());
        return;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = formatOfMix(mix->bestRate());
    if (!device.isFormatSupported(format) && device.preferredFormat().isValid()) {
        format.setSampleRate(device.preferredFormat().sampleRate());
    }
    stream_ = std::make_unique<SoundStream>(std::move(*mix), format.sampleRate());
    if (!device.isNull()) {
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(soundBufferMicroseconds));
    }
}

void SoundPlayer::keepInStep() {
    if (!isSounding_) {
        return;
    }
    const double buffered =
        sink_ ? static_cast<double>(sink_->format().durationForBytes(static_cast<qint32>(sink_->bufferSize()))) / 1e6
              : 0;
    const double wanted = editor_.frame() / editor_.project().fps + buffered;
    if (std::abs(stream_->seconds() - wanted) > soundSlackSeconds + buffered) {
        stream_->moveTo(wanted);
    }
}

} // namespace clipweave::widgets
