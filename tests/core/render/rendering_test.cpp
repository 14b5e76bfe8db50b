#include "core/base/parallel.h"
#include "core/edit/mesh_parts.h"
#include "core/eval/evaluator.h"
#include "core/game/root_bone.h"
#include "core/io/formats.h"
#include "core/mannequin/mannequin.h"
#include "core/render/body_shapes.h"
#include "core/render/camera_path.h"
#include "core/render/motion_views.h"
#include "core/render/picking.h"
#include "core/render/preview.h"
#include "core/render/software_renderer.h"
#include "tests/support/expect.h"

#include <QTest>

#include <set>

using namespace clipweave;

namespace {

pose::WorldPose restOf(const Skeleton& skeleton) {
    return pose::Kinematics(skeleton).toWorld(pose::Pose(skeleton.boneCount()));
}

Rgb colourAt(const render::Image& image, const render::Camera& camera, const Vec3& point) {
    const render::ScreenPoint pixel = render::Lens(camera, image.width, image.height).project(point).value();
    return image.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y)) & 0xffffff;
}

bool isMostly(Rgb colour, int shift) {
    const auto channel = [&](int by) { return (colour >> (by % 24)) & 0xff; };
    return channel(shift) > 2 * std::max(channel(shift + 8), channel(shift + 16));
}

/// One bone, with a square metre that faces +Z: red on its left half and green on its right.
Skeleton flagSkeleton() {
    render::Image halves(8, 1);
    halves.pixels = {0xff0000, 0xff0000, 0xff0000, 0xff0000, 0x00ff00, 0x00ff00, 0x00ff00, 0x00ff00};
    std::vector<Vertex> corners(4);
    for (size_t index = 0; index < 4; ++index) {
        corners[index].uv = {static_cast<float>(index % 2), index < 2 ? 0.0F : 1.0F};
        corners[index].position = {corners[index].uv[0] - 0.5F, corners[index].uv[1] + 0.5F, 0};
        corners[index].normal = {0, 0, 1};
    }
    Mesh mesh;
    mesh.joints.emplace_back();
    mesh.parts.push_back({"Flag", corners, std::vector<std::uint32_t>{0, 1, 2, 2, 1, 3}, 0, true});
    mesh.materials.emplace_back().colourTexture.texture = 0;
    mesh.textures.emplace_back(Texture{"Halves", "image/png", render::encodePng(halves)});
    Skeleton skeleton;
    skeleton.bones.emplace_back().name = "Pole";
    skeleton.mesh = mesh;
    return skeleton;
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    void raysUndoProjection() {
        render::Camera camera;
        camera.orbit(2, 0.4);
        const render::Lens lens(camera, 800, 450);
        const Vec3 point{0.3, 1.4, -0.6};
        const render::Ray ray = lens.rayAt(lens.project(point).value());
        QVERIFY(length(cross(point - ray.origin, ray.direction)) < 1e-9);
        QVERIFY(!lens.project(camera.eye() + camera.back()));
    }

    void figureHasItsColourAndAShadow() {
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        const render::Body body(skeleton);
        const pose::WorldPose pose = restOf(skeleton);
        const render::Camera camera;
        const render::Image empty = render::renderScene({}, camera, 320, 240);
        render::Scene scene;
        scene.figures.push_back(render::solidFigure(body, pose, 0x2020ff, render::Lens(camera, 320, 240)).value());
        const render::Image image = render::renderScene(scene, camera, 320, 240);

        const Vec3 chest = pose.position(skeleton.roles[Role::Chest]);
        QVERIFY(isMostly(colourAt(image, camera, chest), 0));
        QVERIFY((colourAt(image, camera, render::shadowOf(chest) + Vec3{-0.02, 0, 0}) & 0xff00) <
                (colourAt(empty, camera, render::shadowOf(chest)) & 0xff00));
        QCOMPARE(image.at(3, 3), empty.at(3, 3));
        withThreads(1, [&] { QVERIFY(render::renderScene(scene, camera, 320, 240) == image); });
    }

    void nearerFigureHidesTheOther() {
        const Skeleton skeleton = flagSkeleton();
        const render::Body body(skeleton);
        const pose::WorldPose front = restOf(skeleton);
        pose::WorldPose behind = front;
        behind.matrices[0].m[14] = -1;
        const render::Camera camera{{0, 1, 0}, 0, 0, 4};
        for (const bool frontFirst : {true, false}) {
            render::Scene scene;
            scene.figures = {
                {body.shape(render::Detail::Fine), nullptr, &front, 0xffffff, 1, render::DrawLayer::Solid, {}},
                {body.shape(render::Detail::Fine), nullptr, &behind, 0x000000, 1, render::DrawLayer::Solid, {}}};
            if (!frontFirst) {
                std::ranges::reverse(scene.figures);
            }
            const render::Image image = render::renderScene(scene, camera, 200, 200);
            QVERIFY(isMostly(colourAt(image, camera, {-0.25, 1, 0}), 16));
            QVERIFY(isMostly(colourAt(image, camera, {0.25, 1, 0}), 8));
        }
    }

    void edgesAreAntiAliased() {
        const Skeleton skeleton = flagSkeleton();
        pose::WorldPose pose = restOf(skeleton);
        pose.matrices[0] = toMatrix({{}, fromAxisAngle({0, 0, 1}, 0.1), {1, 1, 1}});
        render::Scene scene{{0, 0, 0, 0},
                            false,
                            {{render::Body(skeleton).shape(render::Detail::Fine),
                              nullptr,
                              &pose,
                              0xffffff,
                              1,
                              render::DrawLayer::Floor,
                              {}}}};
        const render::Image image = render::renderScene(scene, {{0, 1, 0}, 0, 0, 4}, 100, 100);
        QCOMPARE(std::set(image.pixels.begin(), image.pixels.end()).size(), 5U);
    }

    void hiddenPartIsNotDrawn() {
        Project project;
        project.skeletons.emplace_back(flagSkeleton());
        QVERIFY(render::Body(*project.skeletons[0]).hasMesh());
        const Project hidden =
            valueOf(edit::showMeshParts(project, project.skeletons[0]->id, std::array{std::string("Flag")}, false));
        QVERIFY(!render::Body(*hidden.skeletons[0]).hasMesh());
        QVERIFY(!edit::showMeshParts(project, project.skeletons[0]->id, std::array{std::string("Pole")}, false));
    }

    void brokenTextureLeavesThePlainColour() {
        Skeleton skeleton = flagSkeleton();
        skeleton.mesh.edit().textures[0].edit().bytes.resize(20);
        const render::Body body(skeleton);
        QVERIFY(body.hasMesh());
        QVERIFY(!body.shape(render::Detail::Fine)->parts[0].texture);
    }

    void layFigureFitsItsSkeleton() {
        Skeleton skeleton = mannequin::mannequinSkeleton();
        const render::Body body(skeleton);
        render::Bounds surface;
        for (const Vertex& vertex : *body.shape(render::Detail::Fine)->parts[0].vertices) {
            surface.add(render::positionOf(vertex));
        }
        QVERIFY2(std::abs(surface.low.y) < 0.01, qPrintable(QString::number(surface.low.y)));
        QVERIFY2(std::abs(surface.high.y - 1.75) < 0.05, qPrintable(QString::number(surface.high.y)));

        const Project capture = valueOf(io::openAsProject("/usr/share/assimp/models/BVH/01_01.bvh", {})).project;
        QVERIFY(render::Body(*capture.skeletons[0]).isLayFigure());
        skeleton.roles = {};
        const render::Body rods(skeleton);
        QVERIFY(!rods.isLayFigure());
        QVERIFY(render::renderPreview(rods, restOf(skeleton), 64, 64) != render::renderPreview(rods, {}, 64, 64));
    }

    void aRootFarFromTheHipsDoesNotCountAsBody() {
        const Skeleton near = *game::withMotionRoot(mannequin::mannequinSkeleton());
        Skeleton far = near;
        far.bones[far.roles[Role::Hips]].rest.translation.z -= 4;
        QVERIFY(std::abs(render::Body(far).size() - render::Body(near).size()) < 1e-6);
    }

    void rigThatIsFoldedAtRestHasItsHeadOnTop() {
        const auto file = samplePath("bvh/exporters/jesse_dance.bvh");
        if (file.empty()) {
            QSKIP("The sample is missing");
        }
        const Project project = valueOf(io::openAsProject(file, {})).project;
        const eval::Evaluator evaluator(project, project.characters[0]);
        const pose::WorldPose pose = evaluator.worldAt(30);
        render::BodyCache bodies;
        const double crown = bodies.bodyOf(project.skeletons[0], project.clips).boundsIn(pose).high.y;
        QVERIFY(crown > pose.position(evaluator.skeleton().roles[Role::Head]).y + 0.17);
    }

    void pickingFindsTheBone() {
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        const render::Body body(skeleton);
        const pose::WorldPose pose = restOf(skeleton);
        const render::Lens lens({}, 640, 480);
        const auto pick = [&](const Vec3& point) {
            return render::pickShape(*body.shape(render::Detail::Medium), pose,
                                     lens.rayAt(lens.project(point).value()));
        };
        const int forearm = skeleton.roles[Role::LeftForearm];
        QCOMPARE(pick(lerp(pose.position(forearm), pose.position(skeleton.roles[Role::LeftHand]), 0.5)).value().bone,
                 forearm);
        QVERIFY(!pick({0.8, 0.5, 0}));
    }

    void cameraKeepsTheActionInThePicture_data() {
        QTest::addColumn<bool>("follows");
        QTest::addColumn<int>("count");
        QTest::newRow("one, followed") << true << 1;
        QTest::newRow("one, still") << false << 1;
        QTest::newRow("crowd, followed") << true << 12;
    }

    void cameraKeepsTheActionInThePicture() {
        QFETCH(bool, follows);
        QFETCH(int, count);
        const Project project = mannequin::demoProject();
        const eval::Evaluator evaluator(project, project.characters[0]);
        const render::Body body(evaluator.skeleton());
        const auto subjectsAt = [&](Frame frame) {
            std::vector<render::Subject> subjects(
                count, render::subjectOf(evaluator.skeleton(), body, evaluator.worldAt(frame)));
            for (int index = 0; index < count; ++index) {
                const Vec3 apart{(index % 4) * 3.0, 0, index * 0.01 * frame};
                subjects[index].bounds = {subjects[index].bounds.low + apart, subjects[index].bounds.high + apart};
            }
            return subjects;
        };
        render::ShotOptions options;
        options.follows = follows;
        const render::CameraPath path(subjectsAt, project.range, project.fps, options);
        for (int frame = 0; frame <= project.range.last; ++frame) {
            for (const render::Subject& subject : subjectsAt(frame)) {
                for (const Vec3& corner : {subject.bounds.low, subject.bounds.high}) {
                    QVERIFY2(render::Lens(path.at(frame), 1280, 720).mayShow(corner, 0),
                             qPrintable(QString::number(frame)));
                }
            }
        }
        QCOMPARE(path.at(0) == path.at(project.range.last), !follows);
    }

    void fadesAreFoundInOverlapsOnly() {
        const Project project = mannequin::demoProject();
        const Character& character = *project.characters[0];
        const StripRow& row = character.tracks[0]->strips;
        QVERIFY(render::fadesAt(character, 1).empty());
        const auto fades = render::fadesAt(character, row[1]->get<ClipStrip>().start + 1);
        QCOMPARE(fades.size(), 1U);
        QCOMPARE(fades[0].earlier, row[0].get());
        QCOMPARE(fades[0].later, row[1].get());
    }
};

QTEST_GUILESS_MAIN(RenderingTest)
#include "rendering_test.moc"
