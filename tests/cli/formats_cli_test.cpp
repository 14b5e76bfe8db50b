#include "core/base/limits.h"
#include "tests/core/io/io_checks.h"
#include "tests/support/run_cli.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::json;

class FormatsCliTest : public QObject {
    Q_OBJECT

    static QString word(const std::filesystem::path& path) { return QString::fromStdString(system::pathText(path)); }

    static Json framesOf(const QStringList& words) {
        const CliRun run = runCliProgram(QStringList{"eval"} + words);
        if (run.exitCode != 0) {
            throw std::runtime_error(run.err.toStdString());
        }
        return Json::parse(run.out.toStdString())["frames"];
    }

    static std::string chainOfNodes(int count) {
        std::string text = R"({"asset": {"version": "2.0"}, "nodes": [)";
        for (int node = 1; node < count; ++node) {
            text += "{\"children\": [" + std::to_string(node) + "]},";
        }
        return text + "{}]}";
    }

    Scratch scratch_;
    QString figure_ = word(dataPath("bvh/figure.bvh"));

private slots:
    void infoSaysWhatWasDetectedAndFlagsOverruleIt() {
        const QByteArray detected = runCliProgram({"info", figure_, "--bones"}).out;
        for (const char* words :
             {"0.01 m (cm), detected", "Up axis: Y", "120 frames a second", "T-pose, and was dropped", "15 bones",
              "Strip \"figure\"", "\"LeftFoot\", child of \"LeftLeg\", left_foot"}) {
            QVERIFY2(detected.contains(words), words);
        }
        const QByteArray asked =
            runCliProgram({"info", figure_, "--unit=in", "--up", "z", "--source-rate", "10", "--first-frame", "keep"})
                .out;
        for (const char* words : {"(in), as asked", "Z, as asked", "kept, as asked", "0.5 s"}) {
            QVERIFY2(asked.contains(words), words);
        }
        QCOMPARE(runCliProgram({"info", figure_, "--unit", "furlong"}).exitCode, 2);
    }

    void evalTakesListsAndRanges() {
        QCOMPARE(framesOf({figure_}).size(), 5U);
        const Json frames = framesOf({figure_, "--frames", "0:1:0.25,-3", "--raw", "--space", "world"});
        QVERIFY(frames.size() == 6 && frames[1]["frame"] == 0.25 && frames[5]["frame"] == -3);
        QVERIFY(frames[0]["bones"]["Hips"]["position"] == Json({0, 96, 0}));
        const Json arm = framesOf({word(dataPath("project/version-1.clipweave")), "--frames=0"})[0]["bones"]["arm"];
        QVERIFY(arm.contains("rotation_euler") && !arm.contains("rotation"));
        for (const char* bad : {"0:1e15", "0:1:0", "0:1:1e-9", "5:1", "a", "1,,2", "0:1:2:3", "nan"}) {
            QVERIFY2(runCliProgram({"eval", figure_, "--frames", bad}).exitCode == 2, bad);
        }
    }

    void exportPassesItsFlagsOn() {
        const QString glb = word(scratch_ / "Tänzer 1.glb");
        QCOMPARE(runCliProgram({"export", word(dataPath("gltf/arm.gltf")), "-o", glb, "--take", "a=b=0:10", "--take",
                                "c=5:30", "--no-mesh", "--tolerance", "1", "--in-place"})
                     .exitCode,
                 0);
        const Project takes = opened(scratch_ / "Tänzer 1.glb");
        QVERIFY(!takes.skeletons[0]->mesh && takes.clips[0]->name == "a=b" && takes.clips[1]->span().last == 25);

        QCOMPARE(runCliProgram({"export", figure_, "-o", word(scratch_ / "a.txt"), "--format", "bvh", "--frames", "1:3",
                                "--rate", "60", "--out-unit", "mm", "--out-up", "z"})
                     .exitCode,
                 0);
        const Project bvh = opened(scratch_ / "a.txt");
        QVERIFY(bvh.skeletons[0]->source == SourceSpace(0.001, UpAxis::Z) && bvh.fps == 60 && bvh.range.last == 1);

        const CliRun mini =
            runCliProgram({"export", figure_, "-o", word(scratch_ / "a.json"), "--ease", "0.1", "--idle", "figure",
                           "--positions", "--bone-names", word(scratch_.write("names.json", R"({"Hips": "Base"})"))});
        QVERIFY(mini.err.contains("TaleSpire_CustomData") && !mini.err.contains("warning:"));
        const Json keys = Json::parse(valueOf(system::readFile(scratch_ / "a.json")));
        QVERIFY(keys.size() == 16 && keys["0"]["Base"]["target"]["py"] == 0.955);
    }

    void filesThatCannotBeReadOrWrittenExitWithOne() {
        QCOMPARE(runCliProgram({"info", word(scratch_ / "gone.bvh")}).exitCode, 1);
        QCOMPARE(runCliProgram({"export", figure_, "-o", word(scratch_ / "gone/a.bvh")}).exitCode, 1);
    }

    void badInputExitsWithTwoAndNamesFileAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const std::string& name, const std::string& bytes, const char* cause) {
            QTest::newRow(name.c_str()) << QByteArray::fromStdString(bytes) << cause;
        };
        for (const io::FormatInfo& format : io::formatTable()) {
            for (const std::string_view ending : format.extensions) {
                const std::string extension(ending);
                row("empty" + extension, "", "empty");
                row("page" + extension, "\n<!DOCTYPE html><html></html>", "web page");
                row("pointer" + extension, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n",
                    "Git LFS");
                row("noise" + extension, repeated("\x89\x01\xFE junk", 50), "not");
            }
        }
        for (const std::string extension : {".clipweave", ".json", ".gltf"}) {
            row("brackets" + extension, repeated("[", 2'000'000), "limit of 128");
        }
        const std::string figure = dataText("bvh/figure.bvh");
        row("nested.bvh", "HIERARCHY\nROOT a\n{\n" + repeated("JOINT a\n{\nOFFSET 0 1 0\n", 200'000), "limit of 512");
        row("wide.bvh", "HIERARCHY\nROOT a\n{\n" + repeated("JOINT a\n{\n}\n", 5000), "limit of 4096");
        row("nested.gltf", chainOfNodes(600), "limit of 512");
        row("crowded.gltf", chainOfNodes(200'000), "limit of 65536");
        row("nested.fbx", repeated("a: {", 200'000), "limit of 128");
        row("billions.bvh", replaced(figure, "Frames: 6", "Frames: 2000000000"), "limit of 2000000");
        row("nan.bvh", replaced(figure, "95.5", "NaN"), "\"NaN\" is not a finite number");
        row("no rate.bvh", replaced(figure, "0.0083333", "0"), "frame time 0");
        row("misnamed.glb", figure, "the content is BVH");
        row("letter.txt", "Dear all", "not a kind of file");
    }

    void badInputExitsWithTwoAndNamesFileAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = word(scratch_.write(QTest::currentDataTag(), bytes.toStdString()));
        const CliRun run = runCliProgram({"export", path, "-o", word(scratch_ / "never.bvh")});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(path) && run.err.section(path, 1).contains(cause), qPrintable(run.err));
        QVERIFY(!std::filesystem::exists(scratch_ / "never.bvh"));
    }

    void aFilePastTheLimitIsRefusedUnread() {
        const std::filesystem::path path = scratch_.write("huge.bvh", "HIERARCHY");
        std::filesystem::resize_file(path, limits::fileBytes + 1);
        const CliRun run = runCliProgram({"info", word(path)});
        QVERIFY2(run.exitCode == 2 && run.err.contains("limit of 1024 MiB"), qPrintable(run.err));
    }
};

QTEST_GUILESS_MAIN(FormatsCliTest)
#include "formats_cli_test.moc"
