#include "tests/core/io/io_checks.h"

#include <random>

using namespace clipweave;
using namespace clipweave::io_checks;

class FbxMeshTest : public QObject {
    Q_OBJECT

    static Mesh meshOf(const std::string& bytes) {
        return *valueOf(io::importMotionBytes(bytes, "a.fbx")).skeleton->mesh;
    }

    static double areaOf(const MeshPart& part) {
        const auto at = [&](size_t corner) {
            const auto [x, y, z] = part.vertices->at(part.indices->at(corner)).position;
            return Vec3{x, y, z};
        };
        double area = 0;
        for (size_t corner = 0; corner < part.indices->size(); corner += 3) {
            area += length(cross(at(corner + 1) - at(corner), at(corner + 2) - at(corner))) / 2;
        }
        return area;
    }

    std::string sheet_ = dataText("fbx/skinned.fbx");

private slots:
    void eachMaterialGetsItsPolygons() {
        const Mesh mesh = meshOf(replaced(sheet_, "a: 0,1,2,3,4,-6,", "a: 0,1,2,3,4,-6, ; 1,2,-4 is a comment\n"));
        QCOMPARE(mesh.parts.size(), 2U);
        QCOMPARE(areaOf(mesh.parts[0]), 3.0);
        QCOMPARE(areaOf(mesh.parts[1]), 0.5);
        QVERIFY((mesh.materials.at(mesh.parts[0].material).colour == std::array{0.5F, 0.0F, 0.0F, 1.0F}));
        QCOMPARE(mesh.textures.at(mesh.materials.at(mesh.parts[1].material).colourTexture.texture)->name, "dot.png");
        const Vertex& painted = mesh.parts[1].vertices->front();
        QVERIFY((painted.uv == std::array{1.0F, 0.75F}));
        QVERIFY((painted.colour == std::array{0.0F, 1.0F, 0.0F, 1.0F}));
        QVERIFY((painted.normal == std::array{0.0F, 0.0F, 1.0F}));
    }

    void aSkinFollowsItsBones() {
        const Shared<Skeleton> skeleton = valueOf(io::importMotionBytes(sheet_, "a.fbx")).skeleton;
        const Vertex& vertex = skeleton->mesh->parts[1].vertices->front();
        const MeshJoint& joint = skeleton->mesh->joints[vertex.joints[0]];
        const auto [x, y, z] = vertex.position;
        QCOMPARE(skeleton->bones[joint.bone].name, "Tip");
        VERIFY_BELOW(
            distance(toMatrix(skeleton->restInWorld(joint.bone)) * (joint.inverseBind * Vec3{x, y, z}), {5, 0, 0}),
            1e-6);
    }

    void damagedPolygonsAreRefusedAndDamagedExtrasLeftOut() {
        VERIFY_REFUSED(io::importMotionBytes(replaced(sheet_, "6,7,-9", "6,70,-9"), "a.fbx"),
                       "a.fbx: mesh \"Sheet\" uses a vertex");
        VERIFY_REFUSED(io::importMotionBytes(replaced(sheet_, "4,0,0, 3", "nan,0,0, 3"), "a.fbx"), "not a number");
        const Mesh mesh = meshOf(replaced(replaced(sheet_, "a: 6,7,8", "a: 600,-7,8"), "0, 1,1,1\n", "0, 9,-1\n"));
        QCOMPARE(areaOf(mesh.parts[1]), 0.5);
        QVERIFY(mesh.parts[1].vertices->front().uv == Vertex().uv);
    }

    void oneArrayUsedManyTimesMeetsTheLimit() {
        std::string zeros;
        std::string links;
        for (int count = 0; count < 5000; ++count) {
            zeros += ",0,0,0";
            links += "C: \"OO\",10,3\n";
        }
        const std::string bytes = replaced(replaced(sheet_, "3,1,0", "3,1,0" + zeros), "C: \"OO\",10,3", links);
        VERIFY_REFUSED(io::importMotionBytes(bytes, "a.fbx"), "a.fbx: it unpacks to more than the limit");
    }

    void damagedFilesOpenOrAreRefusedByName() {
        std::mt19937 dice(1);
        for (const std::filesystem::path& path :
             {modelPath("FBX/box_orphant_embedded_texture.fbx"), modelPath("FBX/cubes_with_names.fbx"),
              modelPath("FBX/box.fbx"), dataPath("fbx/face.fbx"), dataPath("fbx/face-big-endian.fbx"),
              dataPath("fbx/version-5.fbx"), dataPath("fbx/version-6.fbx"), dataPath("fbx/version-6-binary.fbx")}) {
            const std::string whole = valueOf(system::readFile(path));
            for (int round = 0; round < 100; ++round) {
                std::string bytes = whole;
                for (int hit = 0; hit < 8; ++hit) {
                    bytes[dice() % bytes.size()] = "09-"[dice() % 3];
                }
                if (const Result<io::ImportedMotion> motion = io::importMotionBytes(bytes, "a.fbx"); !motion) {
                    VERIFY_REFUSED(motion, "a.fbx");
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(FbxMeshTest)
#include "fbx_mesh_test.moc"
