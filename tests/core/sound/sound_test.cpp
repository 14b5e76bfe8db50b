#include "core/sound/mix.h"
#include "core/sound/sound_track.h"
#include "core/system/ffmpeg.h"
#include "tests/support/expect.h"

#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

namespace {

Shared<Sound> soundOf(const sound::Audio& audio, Frame start, bool mute = false) {
    return Sound{.start = start, .mute = mute, .wav = sound::encodeWav(audio)};
}

int peakOf(const sound::Audio& audio, size_t channel) {
    int peak = 0;
    for (size_t index = channel; index < audio.samples.size(); index += audio.channels) {
        peak = std::max(peak, std::abs(audio.samples[index]));
    }
    return peak;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfFileIsHeard_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("codec");
        QTest::addColumn<QString>("channels");
        for (const auto& [name, codec] : {std::pair{"a.wav", "pcm_mulaw"},
                                          {"a.wav", "pcm_f32le"},
                                          {"a.wav", "pcm_s24le"},
                                          {"a.flac", "flac"},
                                          {"a.ogg", "libvorbis"},
                                          {"a.mp3", "libmp3lame"},
                                          {"a.aiff", "pcm_s16be"},
                                          {"a.m4a", "aac"}}) {
            QTest::newRow(codec) << name << codec << "mono|FC=0.9*c0";
        }
        QTest::newRow("centre of three") << "a.wav" << "pcm_s16le" << "3.0|FC=0.9*c0";
        QTest::newRow("centre of three, Ogg") << "a.ogg" << "libvorbis" << "3.0|FC=0.9*c0";
        QTest::newRow("centre of 5.1") << "a.flac" << "flac" << "5.1|FC=0.9*c0";
    }

    void everyKindOfFileIsHeard() {
        QFETCH(QString, name);
        QFETCH(QString, codec);
        QFETCH(QString, channels);
        if (!system::isFfmpegInstalled()) {
            QSKIP("ffmpeg is not installed");
        }
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath(name).toStdU16String();
        valueOf(system::runFfmpeg({"-f", "lavfi", "-i", "aevalsrc=0.8*sin(3000*t):d=1", "-af",
                                   "pan=" + channels.toStdString(), "-c:a", codec.toStdString(),
                                   system::ffmpegFileArgument(file)},
                                  file.parent_path()));
        QVERIFY(sound::isSoundFile(file));
        const sound::Audio heard =
            valueOf(sound::Mix::of(valueOf(sound::addSound({}, file, 0)))).render(0, 44'100, 44'100);
        QVERIFY(peakOf(heard, 0) > 4000);
        QVERIFY(std::abs(peakOf(heard, 0) - peakOf(heard, 1)) < 100);
    }

    void aCutOffWavGivesWhatItHasOrAnError() {
        const auto bytes = sound::encodeWav({8000, 1, std::vector<std::int16_t>(100, -32768)});
        for (size_t size = 0; size < 60; ++size) {
            const auto audio = sound::decodeAudio(std::span(bytes).first(size), "cut.wav");
            QCOMPARE(audio ? audio->samples.size() : 0, size < 44 ? 0 : (size - 44) / 2);
        }
    }

    void soundsAddUpAtTheirOwnPlacesAndRates() {
        Project project;
        project.fps = 1000;
        project.sounds = {soundOf({1000, 1, {10, 20}}, 0), soundOf({2000, 2, {1, 2, 3, 32767}}, 1),
                          soundOf({8000, 1, {500}}, 0, true)};
        const sound::Mix mix = valueOf(sound::Mix::of(project));
        QCOMPARE(mix.bestRate(), 2000);
        QCOMPARE(mix.render(-1, 6, 2000).samples,
                 (std::vector<std::int16_t>{0, 0, 10, 10, 15, 15, 21, 22, 23, 32767, 0, 0}));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
