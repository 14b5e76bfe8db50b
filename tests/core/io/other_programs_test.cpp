#include "core/base/errors.h"
#include "core/demos/cutscene.h"
#include "core/game/export_rows.h"
#include "core/game/export_set.h"
#include "core/model/names.h"
#include "core/staging/objects.h"
#include "tests/core/io/skin_checks.h"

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
                    QTest::addRow("%s as %s", name.c_str(), output)
                        << QString::fromStdString(system::pathText(path)) << output;
                }
            }
        }
    }

    static void addFbxSources() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"no preset", "unity", "unreal", "blender"}) {
            QTest::addRow("skinned for %s", preset) << "skinned" << preset;
        }
        QTest::newRow("a head that is a part") << "robot" << "";
        for (const auto& path :
             {modelPath("FBX/huesitos.fbx"), dataPath("gltf/arm.gltf"), samplePath("gltf/Knight.glb"),
              samplePath("gltf/CesiumMan.glb"), samplePath("gltf/AnimatedMorphCube.glb")}) {
            if (!path.empty()) {
                QTest::newRow(system::pathText(path.filename()).c_str())
                    << QString::fromStdString(system::pathText(path)) << "";
            }
        }
    }

    /// As "a.fbx".
    Project exportedFbxSource() const {
        QFETCH(QString, source);
        QFETCH(QString, preset);
        const Project project = sourceProject(source);
        valueOf(io::exportMotion(project, scratch_ / "a.fbx",
                                 {.preset = fromWord<io::ExportPreset>(preset.toStdString())}));
        return project;
    }

    /// Each frame has the places of the bones by name, as the other program calls them.
    static double furthestBone(const Project& project, const nlohmann::json& frames, double unit, char colon = ':') {
        const eval::Evaluator player(project, project.characters[0]);
        double furthest = static_cast<Frame>(frames.size()) == project.range.last + 1 ? 0 : 1e9;
        Frame frame = 0;
        for (const nlohmann::json& places : frames) {
            const pose::WorldPose world = player.worldAt(frame++);
            for (int bone = 0; bone < world.boneCount(); ++bone) {
                std::string name = player.skeleton().bones[bone].name;
                std::ranges::replace(name, ':', colon);
                // Each program makes up a name of its own for a node that has none.
                if (name.starts_with("node") && !places.contains(name)) {
                    continue;
                }
                const nlohmann::json& place = places.at(name);
                furthest =
                    std::max(furthest, distance(world.position(bone), Vec3{place[0], place[1], place[2]} * unit));
            }
        }
        return furthest;
    }

    nlohmann::json playedByBlender(const QString& blender, const QString& file, Frame last) const {
        std::filesystem::remove(scratch_ / "places.json");
        const QString script = CLIPWEAVE_SOURCE_DIR "/tests/core/io/blender_positions.py";
        const QString log = runToEnd(blender, {"--background", "--factory-startup", "--python", script, "--",
                                               inScratch(file), QString::number(last), inScratch("places.json")});
        const Result<std::string> text = system::readFile(scratch_ / "places.json");
        return text ? nlohmann::json::parse(*text) : throw std::runtime_error(log.toStdString());
    }

    /// Empty if Node does not find it.
    static QString inNodePackage(const QString& path) {
        const QString node = QStandardPaths::findExecutable("node");
        const QString found = node.isEmpty() ? "" : runToEnd(node, {"-p", "require.resolve(process.argv[1])", path});
        return QFileInfo::exists(found.trimmed()) ? found.trimmed() : QString();
    }

    /// As a robot is modelled: the part is the node that clips key.
    static Project withRigidHead(Project project) {
        Skeleton& skeleton = project.skeletons[0].edit();
        Mesh mesh{{{skeleton.roles[Role::Head]}}};
        mesh.parts.push_back({"Head", std::vector<Vertex>{{{0, 0, 0}}, {{0.2F, 0, 0}}, {{0, 0.2F, 0.1F}}},
                              std::vector<std::uint32_t>{0, 1, 2}});
        skeleton.mesh = std::move(mesh);
        return project;
    }

    static Project sourceProject(const QString& source) {
        io::ImportOptions options;
        options.fps = 30;
        Project project = source == "demo"      ? mannequin::demoProject()
                          : source == "skinned" ? skinnedDemo()
                          : source == "robot"   ? withRigidHead(mannequin::demoProject())
                                                : opened(system::pathFromText(source.toStdString()), options);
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
        return process.waitForFinished(300'000) ? QString::fromUtf8(process.readAll())
                                                : program + ": " + process.errorString();
    }

    QString inScratch(const QString& name) const {
        return QString::fromStdString(system::pathText(scratch_ / name.toStdString()));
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
        valueOf(io::exportMotion(project, scratch_ / output.toStdString()));
        const double unit = output.endsWith(".bvh") ? project.skeletons[0]->source.metresPerUnit : 1;
        const double furthest = furthestBone(project, playedByBlender(blender, output, project.range.last), unit);
        qInfo("%.4f mm", furthest * 1000);
        VERIFY_BELOW(furthest, 1e-4);
    }

    void blenderPlaysPropsAndCameras() {
        const QString blender = QStandardPaths::findExecutable("blender");
        if (blender.isEmpty()) {
            QSKIP("Blender is not installed");
        }
        Project project = valueOf(demos::cutsceneDemo());
        const Shared<Character> sword = findByName(project.characters, "Sword");
        staging::ObjectPlace place = staging::placeOf(project, *sword);
        place.size = 0.7;
        project = valueOf(staging::placeObject(project, sword->id, place));
        for (const char* file : {"a.glb", "a.fbx"}) {
            valueOf(io::exportMotion(project, scratch_ / file));
            const nlohmann::json frames = playedByBlender(blender, file, project.range.last);
            for (const char* name : {"Sword", "Table", "Wide", "Close", "Two"}) {
                const eval::Evaluator player(project, findByName(project.characters, name));
                for (size_t frame = 0; frame < frames.size(); ++frame) {
                    const nlohmann::json& at = frames[frame].at(name);
                    VERIFY_BELOW(
                        distance(player.worldAt(static_cast<Frame>(frame)).position(0), Vec3{at[0], at[1], at[2]}),
                        1e-4);
                }
            }
        }
    }

    void blenderPlaysOurFbx_data() { addFbxSources(); }

    void blenderPlaysOurFbx() {
        const QString blender = QStandardPaths::findExecutable("blender");
        if (blender.isEmpty()) {
            QSKIP("Blender is not installed");
        }
        const Project project = exportedFbxSource();
        const nlohmann::json frames = playedByBlender(blender, "a.fbx", project.range.last);
        double skin = 0;
        for (size_t frame = 0; frame < frames.size(); frame += 20) {
            std::vector<Vec3> points;
            for (const nlohmann::json& point : frames[frame].at("")) {
                points.push_back({point[0], point[1], point[2]});
            }
            skin = std::max(skin, furthestFromSkin(skinAt(project, static_cast<Frame>(frame)), points));
        }
        const double bones = furthestBone(project, frames, 1);
        qInfo("Bones %.4f mm, skin %.4f mm", bones * 1000, skin * 1000);
        VERIFY_BELOW(std::max(bones, skin), 1e-3);
    }

    void autodeskPlaysOurFbx_data() { addFbxSources(); }

    /// FBX2glTF holds Autodesk's reader. It exits with 0 on a file that it cannot read.
    void autodeskPlaysOurFbx() {
        const QString converter = inNodePackage("fbx2gltf/bin/Linux/FBX2glTF");
        if (converter.isEmpty()) {
            QSKIP("Node does not find the package fbx2gltf");
        }
        const Project project = exportedFbxSource();
        std::filesystem::remove(scratch_ / "theirs.glb");
        const QString log = runToEnd(
            converter, {"--binary", "--anim-framerate", "bake30", "-i", inScratch("a.fbx"), "-o", inScratch("theirs")});
        QVERIFY2(exists(scratch_ / "theirs.glb"), qPrintable(log));
        const Project theirs = opened(scratch_ / "theirs.glb");
        // A lone node that holds a mesh is no bone when a glTF is read.
        const double bones = project.skeletons[0]->boneCount() > 1 ? furthestApart(project, theirs, project.range) : 0;
        const double skin = skinsApart(project, theirs);
        qInfo("Bones %.4f mm, skin %.4f mm", bones * 1000, skin * 1000);
        VERIFY_BELOW(std::max(bones, skin), 1e-3);
    }

    void threePlaysOurBvh() {
        if (inNodePackage("three").isEmpty()) {
            QSKIP("Node does not find the package three");
        }
        // A name with a colon, a joint below the root that moves, and a second root.
        Project project = skinnedDemo();
        std::vector<Bone>& bones = project.skeletons[0].edit().bones;
        bones.push_back({"rig:Hat", project.skeletons[0]->findBone("Head"), {{0, 0.2, 0}}});
        bones.push_back({"Crate", noBone, {{1, 0, 0}}});
        project.clips.back().edit().editCurve({"rig:Hat", Property::Location}, 1) = sampledCurve(0, 30, {0, 0.5F});
        valueOf(io::exportMotion(project, scratch_ / "a.bvh"));
        const QString said = runToEnd(QStandardPaths::findExecutable("node"),
                                      {CLIPWEAVE_SOURCE_DIR "/tests/core/io/three_positions.mjs", inScratch("a.bvh")});
        QVERIFY2(said.startsWith(u'['), qPrintable(said.left(1000)));
        const double furthest = furthestBone(project, nlohmann::json::parse(said.toStdString()), 1, '_');
        qInfo("%.4f mm", furthest * 1000);
        VERIFY_BELOW(furthest, 1e-4);
    }

    void threePlaysCyclesWithNoHitch() {
        if (inNodePackage("three").isEmpty()) {
            QSKIP("Node does not find the package three");
        }
        const Project project = skinnedDemo();
        ExportList list{game::rowsOfStrips(project, game::stripsToExport(*project.characters[0])),
                        system::pathText(scratch_ / "set.glb")};
        list.startFoot = Side::Right;
        for (ExportRow& row : list.rows) {
            row.root.mode = RootMode::RootBone;
            row.loops = true;
        }
        valueOf(game::exportSet(project, list));
        const QString said = runToEnd(QStandardPaths::findExecutable("node"),
                                      {CLIPWEAVE_SOURCE_DIR "/tests/core/io/three_seams.mjs", inScratch("set.glb")});
        QVERIFY2(said.startsWith(u'{'), qPrintable(said.left(1000)));
        const nlohmann::json cycles = nlohmann::json::parse(said.toStdString());
        QCOMPARE(cycles.size(), list.rows.size());
        for (const nlohmann::json& cycle : cycles) {
            VERIFY_BELOW(cycle.at("seam").get<double>(), cycle.at("inside").get<double>());
        }
    }

    void threePlaysOurGltf_data() {
        QTest::addColumn<QString>("output");
        QTest::newRow("packed") << "a.glb";
        QTest::newRow("VRM animation") << "a.vrma";
    }

    void threePlaysOurGltf() {
        QFETCH(QString, output);
        if (inNodePackage("@pixiv/three-vrm-animation").isEmpty()) {
            QSKIP("Node does not find the package @pixiv/three-vrm-animation");
        }
        const Project project = sourceProject("demo");
        valueOf(io::exportMotion(project, scratch_ / output.toStdString(),
                                 {.tolerance = 5e-4, .compress = output == "a.glb"}));
        const QString said =
            runToEnd(QStandardPaths::findExecutable("node"),
                     {CLIPWEAVE_SOURCE_DIR "/tests/core/io/three_gltf_positions.mjs", inScratch(output)});
        QVERIFY2(said.startsWith(u'['), qPrintable(said.left(1000)));
        const nlohmann::json frames = nlohmann::json::parse(said.toStdString());
        for (const auto& [ours, humanoid] : {std::pair("LeftHand", "leftHand"), std::pair("RightFoot", "rightFoot")}) {
            for (int frame = 0; frame < project.range.last; frame += 7) {
                const nlohmann::json& place = frames.at(frame).at(output == "a.glb" ? ours : humanoid);
                VERIFY_BELOW(distance(placeOf(project, ours, frame), {place[0], place[1], place[2]}), 1e-3);
            }
        }
    }

    void khronosFindsNoErrors_data() {
        addSources({"a.glb", "a.gltf"});
        QTest::newRow("avatar") << QString::fromStdString(system::pathText(dataPath("gltf/avatar.gltf"))) << "a.glb";
        QTest::newRow("Draco") << QString::fromStdString(system::pathText(dataPath("gltf/draco.gltf"))) << "a.glb";
        QTest::newRow("skinned") << "skinned" << "a.glb";
    }

    void khronosFindsNoErrors() {
        QFETCH(QString, source);
        QFETCH(QString, output);
        const QString node = QStandardPaths::findExecutable("node");
        if (inNodePackage("gltf-validator").isEmpty()) {
            QSKIP("Node does not find the package gltf-validator");
        }
        Project project = sourceProject(source);
        Character twin = *project.characters[0];
        twin.id = CharacterId::fresh();
        twin.name = "Twin";
        project.characters.emplace_back(std::move(twin));
        io::ExportOptions options;
        options.takes = {{"First", {0, 10.5}}, {"Still", {3, 3}}};
        options.tolerance = output.endsWith(".gltf") ? 0.002 : 0;
        valueOf(io::exportMotion(project, scratch_ / output.toStdString(), options));
        const QString script =
            "require('gltf-validator').validateBytes(new Uint8Array(fs.readFileSync(process.argv[1])))"
            ".then(report => console.log(JSON.stringify(report.issues.messages.filter(each => !each.severity))))";
        QCOMPARE(runToEnd(node, {"-e", script, inScratch(output)}).trimmed(), "[]");
    }
};

QTEST_GUILESS_MAIN(OtherProgramsTest)
#include "other_programs_test.moc"
