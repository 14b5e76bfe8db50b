#include "core/system/text.h"
#include "tests/core/io/io_checks.h"

#include <nlohmann/json.hpp>

using namespace clipweave;
using namespace clipweave::io_checks;
using Json = nlohmann::json;
namespace fs = std::filesystem;

class ModelsImportTest : public QObject {
    Q_OBJECT

    static io::ImportOptions playing(const char* clip, bool raw = false) {
        io::ImportOptions options;
        options.clip = clip;
        options.raw = raw;
        return options;
    }

    static std::vector<Vec3> skinned(const Project& project, Frame frame) {
        const pose::WorldPose world = eval::Evaluator(project, project.characters[0]).worldAt(frame);
        const Mesh& mesh = *project.skeletons[0]->mesh;
        std::vector<Vec3> points;
        for (const MeshPart& part : mesh.parts) {
            for (const std::uint32_t index : *part.indices) {
                const Vertex& vertex = part.vertices->at(index);
                Vec3& point = points.emplace_back();
                for (size_t slot = 0; slot < 4; ++slot) {
                    const MeshJoint& joint = mesh.joints[vertex.joints[slot]];
                    point += world.matrices[joint.bone] *
                             (joint.inverseBind * Vec3{vertex.position[0], vertex.position[1], vertex.position[2]}) *
                             vertex.weights[slot];
                }
            }
        }
        return points;
    }

    /// The arm with its buffer in a file of that name.
    std::string armWithBuffer(const std::string& uri) const {
        Json document = arm_;
        document["buffers"][0]["uri"] = uri;
        return document.dump();
    }

    std::string armText_ = dataText("gltf/arm.gltf");
    Json arm_ = Json::parse(armText_);
    std::string hinge_ = dataText("fbx/hinge.fbx");

private slots:
    void gltfRotationsTurnAtASteadyRate() {
        const Project project = projectOf(armText_, "a.gltf");
        for (int step = 0; step <= 120; ++step) {
            const double angle = toRadians(160) * step / 120;
            VERIFY_BELOW(distance(placeOf(project, "node2", step / 4.0), {-std::sin(angle), 2 + std::cos(angle), 0}),
                         3e-4);
        }
    }

    void gltfCubicStepAndSparseKeysPlay() {
        VERIFY_BELOW(distance(placeOf(projectOf(armText_, "a.gltf", playing("Glide")), "Upper", 15), {0.5, 1, 1}),
                     1e-5);
        const Project hop = projectOf(armText_, "a.gltf", playing("2", true));
        QCOMPARE(placeOf(hop, "Upper", 44.9).y, 0.0);
        QCOMPARE(placeOf(hop, "Upper", 45).y, 5.0);
        VERIFY_REFUSED(io::projectFromMotion(valueOf(io::importMotionBytes(armText_, "a.gltf")), "3"),
                       "Bend, Glide, Hop");
    }

    void gltfSkinsPropsAndTexturesArrive() {
        const Project project = projectOf(armText_, "a.gltf");
        const Mesh& mesh = *project.skeletons[0]->mesh;
        QCOMPARE(project.skeletons[0]->boneCount(), 3);
        QCOMPARE(mesh.textures.at(mesh.materials[0].colourTexture.texture)->mimeType, "image/png");
        QCOMPARE(mesh.parts[0].vertices->at(1).weights[0], 0.8F);
        QCOMPARE(mesh.parts[0].vertices->at(1).normal[2], 1.0F);
        const std::vector<Vec3> points = skinned(project, 30.0 * 90 / 160);
        VERIFY_BELOW(distance(points[2], {-1, 2, 0}), 1e-3);
        VERIFY_BELOW(distance(points[3], {-2, 2, 2}), 1e-3);
    }

    void theUsersUnitAndAxisMoveMeshAndBonesAlike() {
        io::ImportOptions options = playing("Glide");
        const std::vector<Vec3> plain = skinned(projectOf(armText_, "a.gltf", options), 11);
        options.metresPerUnit = 0.01;
        options.up = UpAxis::Z;
        const std::vector<Vec3> turned = skinned(projectOf(armText_, "a.gltf", options), 11);
        for (size_t index = 0; index < plain.size(); ++index) {
            VERIFY_BELOW(distance(turned[index] * 100, {plain[index].x, plain[index].z, -plain[index].y}), 1e-4);
        }
    }

    void meshesSurviveAnExport() {
        const Scratch scratch;
        for (const fs::path& path : {dataPath("gltf/arm.gltf"), modelPath("FBX/huesitos.fbx"),
                                     modelPath("glTF2/BoxTextured-glTF/BoxTextured.gltf")}) {
            io::ImportOptions options;
            options.fps = 30;
            const Project source = opened(path, options);
            for (const char* name : {"a.glb", "a.gltf"}) {
                valueOf(io::exportMotion(source, scratch / name));
                const Project copy = opened(scratch / name);
                QCOMPARE(copy.skeletons[0]->mesh->textures.size(), source.skeletons[0]->mesh->textures.size());
                const std::vector<Vec3> before = skinned(source, 9);
                const std::vector<Vec3> after = skinned(copy, 9);
                QCOMPARE(after.size(), before.size());
                for (const Vec3& point : before) {
                    QVERIFY(
                        std::ranges::any_of(after, [&](const Vec3& other) { return distance(point, other) < 1e-4; }));
                }
            }
        }
    }

    void whatGltfDropsIsListed() {
        Json document = arm_;
        document["extensionsUsed"] = {"EXT_sparkle"};
        document["images"][0]["uri"] = "gone.png";
        const io::ImportReport report = valueOf(io::importMotionBytes(document.dump(), "a.gltf")).report;
        QVERIFY(mentions(report.notes, "kept in glTF exports: EXT_sparkle"));
        QVERIFY(report.dropped.size() == 1 && mentions(report.dropped, "gone.png"));
        QVERIFY(report.warnings.empty());
    }

    void aGltfReadsOnlyInAndBelowItsFolder() {
        const Scratch scratch;
        const std::string uri = arm_["buffers"][0]["uri"];
        const std::string data = system::fromBase64(uri.substr(uri.find(',') + 1)).value();
        const fs::path outside = scratch.write("model-other/arm.bin", data);
        scratch.write("model/data/my arm.bin", data);
        scratch.write("model/short.bin", data.substr(1));
        scratch.write("model/lfs.bin", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
        const auto read = [&](const std::string& name, const io::ImportOptions& options = {}) {
            return io::importMotionBytes(armWithBuffer(name), scratch / "model/arm.gltf", options);
        };
        QCOMPARE(valueOf(read("data/my%20arm.bin")).clips.size(), 3U);
        VERIFY_REFUSED(read("gone.bin"), "\"gone.bin\" is missing");
        VERIFY_REFUSED(read("short.bin"), "cut off");
        VERIFY_REFUSED(read("lfs.bin"), "Git LFS");
        io::ImportOptions allowed;
        allowed.allowOutsideFiles = true;
        std::vector<std::string> escapes{"../model-other/arm.bin", "%2e%2e/model-other/arm.bin",
                                         "..\\model-other\\arm.bin", system::pathText(outside)};
        std::error_code noLinks;
        fs::create_symlink(outside, scratch / "model/link.bin", noLinks);
        if (!noLinks) {
            escapes.emplace_back("link.bin");
        }
        for (const std::string& name : escapes) {
            VERIFY_REFUSED(read(name), "outside the file's folder");
            QVERIFY(read(name, allowed));
        }
        VERIFY_REFUSED(read("file://" + system::pathText(outside), allowed), "is a URL");
    }

    void gltfFaultsAreNamed_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        QTest::newRow("version 1") << "/asset/version" << "\"1.0\"" << "glTF 1.0";
        QTest::newRow("own parent") << "/nodes/3/children" << "[3]" << "its own parent";
        QTest::newRow("two parents") << "/nodes/3/children" << "[1]" << "two parents";
        QTest::newRow("no such joint") << "/skins/0/joints/1" << "99" << "nodes[99]";
        QTest::newRow("no such sampler") << "/animations/0/channels/0/sampler" << "4" << "samplers[4]";
        QTest::newRow("long accessor") << "/accessors/0/count" << "400" << "past the end";
        QTest::newRow("long view") << "/bufferViews/0/byteOffset" << "4000000000" << "past the end";
        QTest::newRow("two billion zeros") << "/accessors/8/count" << "2000000000" << "limit";
        QTest::newRow("too few values") << "/accessors/7/count" << "5" << "5 values for 2 keys";
        QTest::newRow("half an index") << "/nodes/3/mesh" << "0.5" << "nodes[3].mesh: this should be a whole number";
        QTest::newRow("short vector") << "/nodes/0/translation" << "[1, 2]" << "3 numbers, not 2";
        QTest::newRow("no list") << "/nodes/0/children" << "1" << "nodes[0].children: this should be a list";
    }

    void gltfFaultsAreNamed() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, words);
        Json document = arm_;
        document[Json::json_pointer(pointer.toStdString())] = Json::parse(value.toStdString());
        VERIFY_REFUSED(io::importMotionBytes(document.dump(), "a.gltf"), words);
    }

    void fbxPivotsCubicsAndInheritanceAreRight() {
        const Project raw = projectOf(hinge_, "a.fbx", playing("Swing", true));
        QCOMPARE(raw.range.last, 24.0);
        VERIFY_BELOW(distance(placeOf(raw, "Arm", 24), {10, -10, 100}), 1e-3);
        VERIFY_BELOW(distance(placeOf(raw, "Hand", 24), {10, 30, 100}), 1e-3);
        VERIFY_BELOW(distance(placeOf(raw, "Finger", 24), {5, 30, 100}), 1e-3);
        VERIFY_BELOW(std::abs(placeOf(raw, "Hand", 12).z - 120), 1e-3);
        VERIFY_BELOW(distance(placeOf(projectOf(hinge_, "a.fbx"), "Finger", 24), {0.05, 1, -0.3}), 1e-5);
    }

    void fbxBiasSteepensAnEndKeyToo() {
        // Automatic tangents, with a bias of 2000 per cent into the last key: a slope of 9000 a second.
        const std::string biased = replaced(replaced(hinge_, "a: 1032", "a: 264"), "1117782016,0,", "0,-990248960,");
        const Project raw = projectOf(biased, "a.fbx", playing("Swing", true));
        VERIFY_BELOW(std::abs(placeOf(raw, "Hand", 12).z - (100 - 2 * 9000.0 / 8)), 0.01);
    }

    void fbxWarnsOnlyOfWhatMayBeWrong() {
        const auto warningsOf = [](const std::string& bytes) {
            return valueOf(io::importMotionBytes(bytes, "a.fbx")).report.warnings;
        };
        QVERIFY(warningsOf(hinge_).empty());
        QVERIFY(warningsOf(valueOf(system::readFile(modelPath("FBX/huesitos.fbx")))).empty());
        QVERIFY(mentions(warningsOf(replaced(replaced(hinge_, "2,2,2", "1,3,1"), "0,0,90", "0,0,45")), "uneven scale"));
    }

    void cutOffModelsSaySo() {
        for (const fs::path& path :
             {modelPath("FBX/huesitos.fbx"), dataPath("fbx/hinge.fbx"), dataPath("gltf/arm.gltf"),
              modelPath("glTF2/BoxTextured-glTF-Binary/BoxTextured.glb")}) {
            const std::string bytes = valueOf(system::readFile(path));
            for (size_t tenths = 1; tenths < 10; ++tenths) {
                VERIFY_REFUSED(io::importMotionBytes(bytes.substr(0, bytes.size() * tenths / 10), path.filename()),
                               "cut off");
            }
        }
    }

    void fuzzSeedsOpen() {
        const std::map<std::string, const char*> names{{"bvh", "a.bvh"},
                                                       {"gltf", "a.gltf"},
                                                       {"fbx", "a.fbx"},
                                                       {"talespire", "a.json"},
                                                       {"project", "a.clipweave"}};
        const Scratch scratch;
        for (const auto& [folder, name] : names) {
            for (const fs::directory_entry& entry : fs::directory_iterator(dataPath(folder))) {
                if (!system::pathText(entry.path().filename()).starts_with("finding-")) {
                    const io::OpenedProject read =
                        valueOf(io::openAsProject(scratch.write(name, valueOf(system::readFile(entry.path())))));
                    QVERIFY(!read.project.characters.empty());
                }
            }
        }
    }

    void debiansModelsOpenAndSaveOrAreRefusedByName() {
        int count = 0;
        for (const char* folder : {"glTF2", "FBX"}) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(modelPath(folder))) {
                if (!entry.is_regular_file() || !io::formatOf(entry.path())) {
                    continue;
                }
                if (const Result<io::OpenedProject> model = io::openAsProject(entry.path())) {
                    valueOf(
                        io::project_file::projectFromText(io::project_file::projectToText(model->project), "saved"));
                    ++count;
                } else {
                    VERIFY_REFUSED(model, QString::fromStdString(system::pathText(entry.path())));
                }
            }
        }
        QVERIFY(count > 40);
    }
};

QTEST_GUILESS_MAIN(ModelsImportTest)
#include "models_import_test.moc"
