#include "core/eval/evaluator.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/render/playblast.h"
#include "core/sound/audio.h"
#include "core/sound/sound_track.h"
#include "core/sound/waveform.h"
#include "core/system/ffmpeg.h"
#include "core/system/files.h"
#include "tests/support/expect.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace clipweave;

namespace {

/// Half a second of a loud tone.
sound::Audio beep() {
    sound::Audio audio{8000, 1, std::vector<std::int16_t>(4000)};
    for (size_t index = 0; index < audio.samples.size(); ++index) {
        audio.samples[index] = static_cast<std::int16_t>(20'000 * std::sin(static_cast<double>(index) * 0.35));
    }
    return audio;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString errors_;

    std::filesystem::path path(const QString& name) const { return folder_->filePath(name).toStdU16String(); }
    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    Project saved() const { return valueOf(io::project_file::loadProject(path("in.clipweave"))); }

    void write(const QString& name, const std::vector<std::uint8_t>& bytes) const {
        valueOf(system::writeFileAtomically(path(name), std::string(bytes.begin(), bytes.end())));
    }

    render::Image picture(const QString& name) const {
        const std::string bytes = valueOf(system::readFile(path(name)));
        return render::decodeImage(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), 4096).value();
    }

    int run(const QStringList& arguments, bool findsFfmpeg = true) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        if (!findsFfmpeg) {
            // The other folders stay, since Windows finds the program's libraries there.
            QStringList folders = environment.value("PATH").split(QDir::listSeparator());
            folders.removeIf(
                [](const QString& each) { return !QStandardPaths::findExecutable("ffmpeg", {each}).isEmpty(); });
            environment.insert("PATH", folders.join(QDir::listSeparator()));
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_->path());
        process.start(QString::fromStdU16String(cliPath().u16string()), arguments);
        process.waitForFinished(120'000);
        errors_ = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int render(const QStringList& arguments) {
        return run(QStringList{"render", "in.clipweave", "--size", "161x90"} + arguments);
    }
    int edit(const QString& verb, const QStringList& arguments) {
        return run(QStringList{"edit", verb, "in.clipweave", "-o", "in.clipweave"} + arguments);
    }

private slots:
    void init() {
        folder_.emplace();
        valueOf(io::project_file::saveProject(mannequin::demoProject(), path("in.clipweave")));
    }

    void writesOnePictureOrASequence() {
        QCOMPARE(render({"-o", "one.png"}), 0);
        QCOMPARE(render({"-o", "walk.png", "--frames", "9:10"}), 0);
        QCOMPARE(render({"-o", "f##.png", "--frames", "3:3"}), 0);
        QCOMPARE(render({"-o", "g%03d.png", "--frames=-1:0"}), 0);
        QCOMPARE(files(), QStringList({"f03.png", "g-001.png", "g000.png", "in.clipweave", "one.png", "walk_0009.png",
                                       "walk_0010.png"}));
        QCOMPARE(picture("one.png").width, 161);
        QCOMPARE(picture("one.png").height, 90);
        QVERIFY(picture("walk_0009.png") != picture("walk_0010.png"));
    }

    void refusesBadRequestsAndWritesNothing() {
        QCOMPARE(render({"-o", "a.jpg"}), 2);
        QVERIFY(errors_.contains("a.jpg"));
        for (const char* size : {"12", "0x10", "axb", "100000x100", "20.5x20"}) {
            QCOMPARE(run({"render", "in.clipweave", "-o", "a.png", "--size", size}), 2);
        }
        QCOMPARE(render({"-o", "a.png", "--frames", "0:1000000"}), 2);
        QCOMPARE(render({"-o", "missing/a.png", "--frames", "0:1"}), 1);
        QCOMPARE(run({"render", "in.clipweave", "-o", "a.mp4"}, false), 1);
        QVERIFY(errors_.contains("ffmpeg"));
        QCOMPARE(files(), QStringList{"in.clipweave"});
    }

    void cancellingKeepsTheOldFiles() {
        render::PlayblastOptions options;
        options.width = options.height = 32;
        for (const QString name : {"a_####.png", "a.mp4"}) {
            if (name.endsWith("mp4") && !system::isFfmpegInstalled()) {
                continue;
            }
            write("a_0000.png", {1});
            write("a.mp4", {1});
            int reports = 0;
            const auto outcome = render::writePlayblast(saved(), path(name), options,
                                                        {[&](double) { ++reports; }, [&] { return reports > 2; }});
            QCOMPARE(outcome.error().kind, ErrorKind::Cancelled);
            QCOMPARE(files(), QStringList({"a.mp4", "a_0000.png", "in.clipweave"}));
            QCOMPARE(file_size(path("a.mp4")) + file_size(path("a_0000.png")), 2U);
        }
    }

    void aVideoHasThePicturesColoursAndAGifItsSpeed() {
        if (!system::isFfmpegInstalled()) {
            QSKIP("ffmpeg is not installed");
        }
        render::PlayblastOptions options{.frames = FrameRange{0, 0}, .width = 64, .height = 64, .showsGrid = false};
        options.colours = {0x20c040, 0x20c040, 0x20c040, 0x20c040};
        Project project = saved();
        valueOf(render::writePlayblast(project, path("still.png"), options));
        valueOf(render::writePlayblast(project, path("still.mp4"), options));
        // Whatever the tags say, as a player does that takes every video for HD.
        valueOf(system::runFfmpeg({"-i", system::ffmpegFileArgument(path("still.mp4")), "-vf",
                                   "scale=in_color_matrix=bt709", "-pix_fmt", "rgb24", "-f", "rawvideo",
                                   system::ffmpegFileArgument(path("played"))},
                                  path(".")));
        const std::string played = valueOf(system::readFile(path("played")));
        const std::vector<std::uint8_t> drawn = render::toRgbBytes(picture("still.png"));
        for (size_t part = 0; part < 3; ++part) {
            QCOMPARE_LE(std::abs(drawn[part] - static_cast<std::uint8_t>(played[part])), 4);
        }
        QVERIFY(valueOf(system::readFile(path("still.mp4"))).find(std::string("nclx\0\1\0\1\0\1", 10)) !=
                std::string::npos);

        for (const double fps : {30, 120}) {
            project.fps = fps;
            options.frames = {0, fps / 2 - 1};
            valueOf(render::writePlayblast(project, path("a.gif"), options));
            const std::string gif = valueOf(system::readFile(path("a.gif")));
            constexpr std::string_view control = "\x21\xf9\x04";
            int hundredths = 0;
            for (size_t at = gif.find(control); at != std::string::npos; at = gif.find(control, at + 1)) {
                hundredths += gif[at + 4] < 2 ? 10 : gif[at + 4]; // As browsers have it.
            }
            QCOMPARE_LE(std::abs(hundredths - 50), 1);
        }
    }

    void videoHasEveryFrameAndTheSoundInStep() {
        if (!system::isFfmpegInstalled()) {
            QSKIP("ffmpeg is not installed");
        }
        write("beep.wav", sound::encodeWav(beep()));
        QCOMPARE(edit("sound", {"--file", "beep.wav", "--start", "25"}), 0);
        QCOMPARE(edit("sound", {"--file", "beep.wav", "--start", "49"}), 0);
        QCOMPARE(edit("sound", {"--file", "beep.wav", "--start", "10", "--mute", "on"}), 0);
        const QString name = "-take 1; $two & 'three'.mp4";
        QCOMPARE(render({"--output=" + name, "--frames", "10:54"}), 0);

        valueOf(system::runFfmpeg({"-i", system::ffmpegFileArgument(path(name)), "-f", "rawvideo", "-pix_fmt", "gray",
                                   system::ffmpegFileArgument(path("frames"))},
                                  path(".")));
        QCOMPARE(file_size(path("frames")), 45U * 162 * 90);
        const sound::Waveform heard(valueOf(sound::loadSound(path(name))));
        QVERIFY(heard.peakBetween(0, 0.46) < 0.05);
        QVERIFY(heard.peakBetween(0.51, 0.53) > 0.3);
        QVERIFY(heard.peakBetween(0.97, 0.99) > 0.3);
        QVERIFY(heard.peakBetween(1.06, 1.24) < 0.05);
        QVERIFY(heard.peakBetween(1.32, 1.34) > 0.3);

        for (const char* other : {"a.webm", "a.gif", "a.mov", "a.mkv"}) {
            QVERIFY2(render({"-o", other, "--frames", "0:3"}) == 0, qPrintable(errors_));
        }
    }

    void soundsAreEditedAndSaved() {
        write("beep.wav", sound::encodeWav(beep()));
        write("page.wav", {'<', 'h', 't', 'm', 'l', '>'});
        QCOMPARE(edit("sound", {"--start", "3"}), 2);
        QCOMPARE(edit("sound", {"--file", "page.wav"}), 2);
        QVERIFY(errors_.contains("page.wav is not a WAV"));
        QCOMPARE(edit("sound", {"--file", "beep.wav", "--start=-4", "--mute", "on"}), 0);
        QCOMPARE(edit("sound", {"--file", "beep.wav"}), 0);
        QCOMPARE(edit("sound", {"--start", "7"}), 2);
        QVERIFY(errors_.contains("beep, beep 2"));
        QCOMPARE(edit("sound", {"--sound", "beep 2", "--start", "7"}), 0);
        const Sound sound = *saved().sounds.at(0);
        QCOMPARE(sound.start, -4.0);
        QVERIFY(sound.mute);
        QVERIFY(valueOf(sound::decodeAudio(*sound.wav, "")) == beep());
        QCOMPARE(edit("sound", {"--sound", "beep", "--remove"}), 0);
        QVERIFY(saved().sounds.at(0)->start == 7 && !saved().sounds.at(0)->mute);
        QCOMPARE(edit("sound", {"--remove"}), 0);
        QVERIFY(saved().sounds.empty());
    }

    void reachKeysAHandToAPlace() {
        const auto handAt = [&](Frame frame) {
            const Project project = saved();
            const eval::Evaluator evaluator(project, project.characters[0]);
            return evaluator.worldAt(frame).position(evaluator.skeleton().roles[Role::LeftHand]);
        };
        const Vec3 goal = handAt(12) + Vec3{0, 0.3, 0.1};
        const QString place = QString("--to=%1,%2,%3").arg(goal.x).arg(goal.y).arg(goal.z);
        QVERIFY2(edit("reach", {"--strip", "Walk", "--bone", "LeftHand", "--frame", "12", place}) == 0,
                 qPrintable(errors_));
        QVERIFY(distance(handAt(12), goal) < 1e-3);
        QCOMPARE(edit("reach", {"--strip", "Walk", "--bone", "Head", "--frame", "12", place}), 2);
    }
};

QTEST_GUILESS_MAIN(RenderTest)
#include "render_test.moc"
