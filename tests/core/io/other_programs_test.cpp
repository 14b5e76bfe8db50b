#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"

#include <QProcess>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;

/// Opens our exports in other people's programs. Each test skips where its program is not installed.
class OtherProgramsTest : public QObject {
    Q_OBJECT

    static void addSources(std::initializer_list<const char*> outputs) {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("output");
        const std::map<std::string, std::filesystem::path> sources{{"demo", "demo"},
                                                                   {"capture", modelPath("BVH/01_01.bvh")},
                                                                   {"arm", dataPath("gltf/arm.gltf")},
                                                                   {"fbx", modelPath("FBX/huesitos.fbx")},
                                                                   {"knight", samplePath("gltf/Knight.glb")},
                                                                   {"cesium", samplePath("gltf/CesiumMan.glb")}};
        for (const auto& [name, path] : sources) {
            for (const char* output : outputs) {
                if (!path.empty()) {
                    QTest::addRow("%s as %s", name.c_str(), output) << QString::fromStdString(pathText(path)) << output;
                }
            }
        }
    }

    static Project sourceProject(const QString& source) {
        ImportOptions options;
        options.fps = 30;
        Project project = source == "demo" ? demoProject() : opened(pathFromText(source.toStdString()), options);
        project.range.last = std::min(std::floor(project.range.last), 150.0);
        return project;
    }

    static QString runToEnd(const QString& program, const QStringList& words) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // Debian's Blender takes its Python from the first one on the path.
        environment.insert("PATH", QFileInfo(program).path() + QDir::listSeparator() + environment.value("PATH"));
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, words);
        process.waitForFinished(300'000);
        return QString::fromUtf8(process.readAll());
    }

    QString inScratch(const QString& name) const {
        return QString::fromStdString(pathText(scratch_ / name.toStdString()));
    }

    Scratch scratch_;

private slots:
    void blenderShowsThePreview_data() { addSources({"a.bvh", "a.glb"}); }

    void blenderShowsThePreview() {
        QFETCH(QString, source);
        QFETCH(QString, output);
        const QString blender = QStandardPaths::findExecutable("blender");
        if (blender.isEmpty()) {
            QSKIP("Blender is not installed");
        }
        const Project project = sourceProject(source);
        valueOf(exportMotion(project, scratch_ / output.toStdString()));
        std::filesystem::remove(scratch_ / "places.json");
        const QString script = CLIPWEAVE_SOURCE_DIR "/tests/core/io/blender_positions.py";
        const QString log =
            runToEnd(blender, {"--background", "--factory-startup", "--python", script, "--", inScratch(output),
                               QString::number(project.range.last), inScratch("places.json")});
        const Result<std::string> text = readFile(scratch_ / "places.json");
        QVERIFY2(text, qPrintable(log));

        const Evaluator player(project, project.characters[0]);
        const double unit = output.endsWith(".bvh") ? player.skeleton().source.metresPerUnit : 1;
        double furthest = 0;
        Frame frame = 0;
        for (const nlohmann::json& places : nlohmann::json::parse(*text)) {
            const WorldPose world = player.worldAt(frame++);
            for (int bone = 0; bone < world.boneCount(); ++bone) {
                const nlohmann::json& place = places.at(player.skeleton().bones[bone].name);
                furthest =
                    std::max(furthest, distance(world.position(bone), Vec3{place[0], place[1], place[2]} * unit));
            }
        }
        qInfo("%.4f mm", furthest * 1000);
        QCOMPARE(frame, project.range.last + 1);
        VERIFY_BELOW(furthest, 1e-4);
    }

    void khronosFindsNoErrors_data() { addSources({"a.glb", "a.gltf"}); }

    void khronosFindsNoErrors() {
        QFETCH(QString, source);
        QFETCH(QString, output);
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty() || runToEnd(node, {"-p", "typeof require('gltf-validator')"}).trimmed() != "object") {
            QSKIP("Node does not find the package gltf-validator");
        }
        Project project = sourceProject(source);
        Character twin = *project.characters[0];
        twin.id = CharacterId::fresh();
        twin.name = "Twin";
        project.characters.emplace_back(std::move(twin));
        ExportOptions options;
        options.takes = {{"First", {0, 10.5}}, {"Still", {3, 3}}};
        options.tolerance = output.endsWith(".gltf") ? 0.002 : 0;
        valueOf(exportMotion(project, scratch_ / output.toStdString(), options));
        const QString script =
            "require('gltf-validator').validateBytes(new Uint8Array(fs.readFileSync(process.argv[1])))"
            ".then(report => console.log(JSON.stringify(report.issues.messages.filter(each => !each.severity))))";
        QCOMPARE(runToEnd(node, {"-e", script, inScratch(output)}).trimmed(), "[]");
    }
};

QTEST_GUILESS_MAIN(OtherProgramsTest)
#include "other_programs_test.moc"
