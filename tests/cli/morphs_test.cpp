#include "tests/support/run_cli.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

using namespace clipweave;
using Json = nlohmann::json;

namespace {

/// A smile that grows to 0.8, under a mirrored layer that adds a quarter of 0.4 to it, and masks out its blink.
constexpr const char* face = R"({
  "format": "clipweave", "version": 2, "fps": 30, "range": [0, 40],
  "skeletons": [{"name": "Rig", "bones": [{"name": "head"}], "morphs": ["blink", "smile"]}],
  "clips": [
    {"name": "Smile", "curves": [{"bone": "smile", "property": "morph", "index": 0, "keys": [
      {"frame": 0, "value": 0, "interpolation": "bezier", "right": [15, 0]},
      {"frame": 40, "value": 0.8, "left": [25, 0.8]}]}]},
    {"name": "More", "curves": [
      {"bone": "smile", "property": "morph", "index": 0, "keys": [{"frame": 0, "value": 0.4}]},
      {"bone": "blink", "property": "morph", "index": 0, "keys": [{"frame": 0, "value": 1}]}]}],
  "characters": [{"name": "Hero", "skeleton": "Rig", "tracks": [
    {"name": "Base", "strips": [{"name": "smile", "clip": "Smile", "start": 0, "clip_range": [0, 40]}]},
    {"name": "Top", "strips": [{"name": "more", "clip": "More", "start": 0, "clip_range": [0, 40], "mirror": true,
      "blend": "combine", "influence": 0.5, "mask": {"name": "Mouth", "weights": {"smile": 0.5}}}]}]}]
})";

CliRun succeeding(const QStringList& words) {
    const CliRun run = runCliProgram(words);
    if (run.exitCode != 0) {
        throw std::runtime_error(run.err.toStdString());
    }
    return run;
}

double weightOf(const QString& project, const char* morph, const QString& frame, const QString& space = "pose") {
    const CliRun run = succeeding({"eval", project, "--frames", frame, "--space", space});
    return Json::parse(run.out.toStdString())["frames"][0].at("morphs").at(morph);
}

} // namespace

class MorphsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString in_ = folder_.filePath("face.clipweave");
    QString out_ = folder_.filePath("out.clipweave");

private slots:
    void initTestCase() {
        QFile file(in_);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(face) > 0);
    }

    void weightsAreBlendedAndMasked() {
        QVERIFY(std::abs(weightOf(in_, "smile", "20") - 0.5) < 1e-6);
        QVERIFY(std::abs(weightOf(in_, "smile", "40", "world") - 0.9) < 1e-6);
        QCOMPARE(weightOf(in_, "blink", "20"), 0.0);
    }

    void aKeyLandsThroughTheStackOrIsRefused() {
        for (const QString strip : {"smile", "more"}) {
            succeeding({"key", in_, "--strip", strip, "--frame=10", "--falloff=5", "--set=smile.morph=1", "-o", out_});
            QVERIFY(std::abs(weightOf(out_, "smile", "10") - 1) < 1e-4);
            QVERIFY(std::abs(weightOf(out_, "smile", "20") - 0.5) < 1e-4);
        }
        for (const QString bad : {"blink.morph=1", "frown.morph=1", "head.morph=1", "smile.morph=1,2"}) {
            const CliRun run = runCliProgram({"key", in_, "--strip=more", "--frame=10", "--set", bad, "-o", out_});
            QVERIFY2(run.exitCode > 0 && run.err.contains(bad.section('=', 0, 0)), qPrintable(run.err));
        }
    }

    void aMergeKeepsWeightsToItsTolerance() {
        int keys = 1000;
        for (const auto& [millimetres, allowed] : {std::pair{"0", 1e-4}, {"0.5", 5e-3}}) {
            const CliRun run = succeeding({"merge", in_, "--all", "--tolerance", millimetres, "-o", out_});
            const int fewer = QRegularExpression("(\\d+) keys").match(run.out + run.err).captured(1).toInt();
            QVERIFY(fewer > 0 && fewer < std::exchange(keys, fewer) / 4);
            for (const QString frame : {"0", "3", "11", "26", "33", "40"}) {
                QVERIFY(std::abs(weightOf(out_, "smile", frame) - weightOf(in_, "smile", frame)) < allowed);
            }
        }
    }

    void aLoopKeepsAndClosesThem() {
        succeeding({"edit", "find-loop", in_, "--strip=smile", "--source=10:30", "-o", out_});
        QVERIFY(std::abs(weightOf(out_, "smile", "0") - weightOf(in_, "smile", "10")) < 1e-4);
        QVERIFY(std::abs(weightOf(out_, "smile", "20") - weightOf(out_, "smile", "0")) < 1e-4);
    }

    void anExportReportsThemAsLost() {
        for (const QString name : {"out.bvh", "out.glb"}) {
            QVERIFY(succeeding({"export", in_, "-o", folder_.filePath(name)}).err.contains("\"smile\" is lost"));
        }
    }
};

QTEST_GUILESS_MAIN(MorphsTest)
#include "morphs_test.moc"
