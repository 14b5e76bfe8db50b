#include "widgets/viewport/sound_player.h"

#include "widgets/document/editor.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <cmath>
#include <cstring>

namespace clipweave {
namespace {

constexpr qint64 soundBufferMicroseconds = 80'000;

/// The device's clock and the playhead's may drift this far apart, beyond the buffer, before the sound is moved.
constexpr double soundSlackSeconds = 0.15;

QAudioFormat sixteenBitFormat(int rate, int channels) {
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

bool playsAlike(const std::optional<Sound>& a, const std::optional<Sound>& b) {
    return a && b ? a->wav == b->wav && a->start == b->start && a->mute == b->mute : a.has_value() == b.has_value();
}

} // namespace

SoundStream::SoundStream(Audio audio) : audio_(std::move(audio)) {
    QIODevice::open(ReadOnly | Unbuffered);
}

void SoundStream::moveTo(double seconds) {
    position_ = std::llround(seconds * audio_.rate);
}

double SoundStream::seconds() const {
    return static_cast<double>(position_) / audio_.rate;
}

qint64 SoundStream::bytesAvailable() const {
    return qint64{audio_.rate} * audio_.channels * 2;
}

qint64 SoundStream::readData(char* data, qint64 most) {
    const qint64 count = most / 2 / audio_.channels;
    const double rate = audio_.rate;
    const Audio piece =
        excerpt(audio_, static_cast<double>(position_.fetch_add(count)) / rate, static_cast<double>(count) / rate);
    if (!piece.samples.empty()) {
        std::memcpy(data, piece.samples.data(), piece.samples.size() * 2);
    }
    return std::ssize(piece.samples) * 2;
}

SoundPlayer::SoundPlayer(Editor& editor) : editor_(editor) {
    connect(&editor.playback(), &Playback::playingChanged, this, &SoundPlayer::restart);
    connect(&editor.playback(), &Playback::jumped, this, &SoundPlayer::restart);
    connect(&editor.playback(), &Playback::measuredRateChanged, this, &SoundPlayer::keepInStep);
    connect(&editor.document(), &Document::changed, this, [this](const Project& before) {
        if (!playsAlike(before.sound, editor_.project().sound)) {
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
    const auto& sound = editor_.project().sound;
    if (!editor_.playback().isPlaying() || !sound || !sound->wav || sound->mute) {
        return;
    }
    if (sound->wav != wav_) {
        open(*sound);
    }
    if (stream_) {
        stream_->moveTo((editor_.frame() - sound->start) / editor_.project().fps);
        isSounding_ = true;
        if (sink_) {
            sink_->start(stream_.get());
        }
    }
}

void SoundPlayer::open(const Sound& sound) {
    sink_.reset();
    stream_.reset();
    wav_ = sound.wav;
    auto audio = decodeWav(*sound.wav, sound.name);
    if (!audio) {
        editor_.notices().report(audio.error());
        return;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (!device.isNull() && !device.isFormatSupported(sixteenBitFormat(audio->rate, audio->channels))) {
        const QAudioFormat preferred = device.preferredFormat();
        if (preferred.isValid()) {
            *audio = converted(*audio, preferred.sampleRate(), preferred.channelCount());
        }
    }
    const QAudioFormat format = sixteenBitFormat(audio->rate, audio->channels);
    stream_ = std::make_unique<SoundStream>(std::move(*audio));
    if (!device.isNull()) {
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->setBufferSize(format.bytesForDuration(soundBufferMicroseconds));
    }
}

void SoundPlayer::keepInStep() {
    const auto& sound = editor_.project().sound;
    if (!isSounding_ || !sound) {
        return;
    }
    const double buffered =
        sink_ ? static_cast<double>(sink_->format().durationForBytes(static_cast<qint32>(sink_->bufferSize()))) / 1e6
              : 0;
    const double wanted = (editor_.frame() - sound->start) / editor_.project().fps + buffered;
    if (std::abs(stream_->seconds() - wanted) > soundSlackSeconds + buffered) {
        stream_->moveTo(wanted);
    }
}

} // namespace clipweave
