#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/posing/pose_edits.h"
#include "core/posing/strip_placing.h"
#include "tests/support/expect.h"

#include <QTest>

#include <random>

using namespace clipweave;
using Limit = posing::GizmoHandle::Limit;

class PosingTest : public QObject {
    Q_OBJECT

    Project project_ = mannequin::demoProject();
    eval::Evaluator evaluator_{project_, project_.characters[0]};
    const Skeleton& skeleton_ = evaluator_.skeleton();
    render::Lens lens_{{}, 900, 600};
    posing::GizmoFrame frame_{{0.1, 1, 0}, fromAxisAngle(normalised(Vec3{1, 2, 3}), 0.4)};

    render::ScreenPoint pixelOf(const Vec3& point) const { return lens_.project(point).value(); }
    Transform inWorld(const pose::Pose& pose, Role role) const {
        return pose::boneInWorld(skeleton_, pose, skeleton_.roles[role]);
    }

    pose::Pose moved(const pose::Pose& pose, Role role, const Vec3& move, bool usesIk) const {
        posing::GizmoChange change;
        change.move = move;
        return posing::changeBones(skeleton_, pose, std::array{skeleton_.roles[role]}, change, {}, usesIk);
    }

private slots:
    void everyHandleCanBeGrabbed() {
        for (const posing::GizmoKind kind :
             {posing::GizmoKind::Move, posing::GizmoKind::Rotate, posing::GizmoKind::Scale}) {
            const auto outlines = posing::layOutGizmo(kind, frame_, lens_);
            QVERIFY(outlines.size() >= 4);
            for (const posing::HandleOutline& outline : outlines) {
                QVERIFY(std::ranges::any_of(outline.points, [&](const render::ScreenPoint& point) {
                    return posing::handleAt(outlines, point) == outline.handle;
                }));
            }
            QVERIFY(!posing::handleAt(outlines, {5, 5}));
        }
    }

    void movesFollowThePointer() {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 along = frame_.axis(axis) * 0.27;
            posing::GizmoDrag drag({posing::GizmoKind::Move, Limit::Axis, axis}, frame_, lens_, pixelOf(frame_.origin));
            drag.moveTo(pixelOf(frame_.origin + along));
            QVERIFY(distance(drag.change(false).move, along) < 1e-9);
            QVERIFY(distance(drag.change(true).move, frame_.axis(axis) * 0.25) < 1e-9);
            QVERIFY(distance(drag.changeBy(-2).move, frame_.axis(axis) * -2) < 1e-9);
            drag.constrain({posing::GizmoKind::Move, Limit::Plane, (axis + 1) % 3}, frame_.axes);
            QVERIFY(distance(drag.change(false).move, along) < 1e-9);
        }
    }

    void ringsCountWholeTurns() {
        const posing::GizmoFrame upright{frame_.origin, {}};
        const auto onRing = [&](double degrees) {
            return pixelOf(upright.origin + fromAxisAngle({0, 0, 1}, toRadians(degrees)) * Vec3{0.2, 0, 0});
        };
        posing::GizmoDrag drag({posing::GizmoKind::Rotate, Limit::Axis, 2}, upright, lens_, onRing(0));
        for (int degrees = 0; degrees <= 402; degrees += 6) {
            drag.moveTo(onRing(degrees));
        }
        QVERIFY(std::abs(toDegrees(drag.change(false).angle) - 402) < 1e-6);
        QVERIFY(std::abs(toDegrees(drag.change(true).angle) - 400) < 1e-6);
    }

    void ringSeenFromItsEdgeRolls() {
        const posing::GizmoFrame upright{frame_.origin, {}};
        const render::ScreenPoint centre = pixelOf(upright.origin);
        posing::GizmoDrag drag({posing::GizmoKind::Rotate, Limit::Axis, 1}, upright, lens_, centre);
        drag.moveTo({centre.x + posing::gizmoRadius / 2, centre.y});
        QVERIFY(std::abs(drag.change(false).angle - 0.5) < 0.02);
    }

    void bonesMoveTurnAndScaleInTheWorld() {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> any(-1, 1);
        for (int round = 0; round < 100; ++round) {
            Skeleton skeleton = skeleton_;
            for (Bone& bone : skeleton.bones) {
                bone.rest.rotation = normalised(Quat{any(random), any(random), any(random), any(random)});
                bone.rotationMode = static_cast<RotationMode>(random() % 7);
            }
            skeleton.bones[0].rest.scale = {0.5, 0.5, 0.5};
            const pose::Pose pose = evaluator_.poseAt(round);
            const std::array bone{static_cast<int>(random() % skeleton.bones.size())};
            const Transform before = pose::boneInWorld(skeleton, pose, bone[0]);
            posing::GizmoChange change{posing::GizmoKind::Move,
                                       {any(random), any(random), any(random)},
                                       normalised(Vec3{any(random), 1, any(random)}),
                                       any(random),
                                       {1, 2, 1}};
            const auto after = [&](posing::GizmoKind kind) {
                change.kind = kind;
                return pose::boneInWorld(
                    skeleton, posing::changeBones(skeleton, pose, bone, change, before.rotation, false), bone[0]);
            };
            QVERIFY(distance(after(posing::GizmoKind::Move).translation, before.translation + change.move) < 1e-5);
            QVERIFY(angleBetween(after(posing::GizmoKind::Rotate).rotation,
                                 fromAxisAngle(change.axis, change.angle) * before.rotation) < 1e-3);
            QVERIFY(distance(after(posing::GizmoKind::Scale).scale, scaled(before.scale, change.scale)) < 1e-5);
        }
    }

    void limbsFollowHandsAndFeet() {
        const pose::Pose pose = evaluator_.poseAt(10);
        for (const Role end : {Role::LeftHand, Role::RightFoot}) {
            const Vec3 move{0.02, 0.25, 0.08};
            const pose::Pose reached = moved(pose, end, move, true);
            QVERIFY(distance(inWorld(reached, end).translation, inWorld(pose, end).translation + move) < 1e-4);
            QCOMPARE(reached.location(skeleton_.roles[end]), pose.location(skeleton_.roles[end]));
        }
    }

    void elbowSwingsAndTheHandStays() {
        const pose::Pose pose = moved(evaluator_.poseAt(10), Role::LeftHand, {0, 0.25, 0.1}, true);
        const pose::Pose swung = moved(pose, Role::LeftForearm, {0.1, 0, 0}, true);
        QVERIFY(inWorld(swung, Role::LeftForearm).translation.x >
                inWorld(pose, Role::LeftForearm).translation.x + 0.03);
        QVERIFY(distance(inWorld(swung, Role::LeftHand).translation, inWorld(pose, Role::LeftHand).translation) < 1e-5);
        QVERIFY(angleBetween(inWorld(swung, Role::LeftHand).rotation, inWorld(pose, Role::LeftHand).rotation) < 1e-3);
    }

    void wholePosesStayWhereTheFigureStands() {
        const pose::Pose source = evaluator_.poseAt(8);
        const pose::Pose target = evaluator_.poseAt(90);
        const int shin = skeleton_.roles[Role::LeftShin];
        const pose::Pose pasted = posing::pastePose(skeleton_, target, posing::copyPose(skeleton_, source, {}));
        const pose::Pose reset = posing::resetPose(skeleton_, target, {});
        QVERIFY(angleBetween(pasted.rotation(skeleton_, shin), source.rotation(skeleton_, shin)) < 1e-3);
        QCOMPARE(reset.rotation(skeleton_, shin), Quat{});
        for (const pose::Pose& pose : {pasted, reset}) {
            QVERIFY(length(onFloor(inWorld(pose, Role::Root).translation - inWorld(target, Role::Root).translation)) <
                    1e-5);
        }
        const pose::Pose partly =
            posing::pastePose(skeleton_, target, posing::copyPose(skeleton_, source, std::array{shin}));
        QCOMPARE(inWorld(partly, Role::Head), inWorld(target, Role::Head));
        QVERIFY(partly != target);
    }

    void stripsMoveAndTurnAboutTheirFooting() {
        const StripRow& row = project_.characters[0]->tracks[0]->strips;
        for (const auto& strip : {row[0], row[1]}) {
            const Frame middle = strip->get<ClipStrip>().start + strip->span().length() / 2;
            const posing::GizmoFrame before = posing::stripFooting(project_, evaluator_, strip->id, middle).value();
            posing::GizmoChange change;
            change.move = {0.5, 0, -0.25};
            change.angle = 0.7;
            Project placed = project_;
            editStripAt(placed, findStrip(placed, strip->id).value()).get<TimedStrip>().placement =
                posing::placementAfter(evaluator_, strip->id, change, before.origin).value();
            const posing::GizmoFrame after =
                posing::stripFooting(placed, eval::Evaluator(placed, placed.characters[0]), strip->id, middle).value();
            QVERIFY(distance(after.origin, before.origin + change.move) < 1e-4);
            QVERIFY(angleBetween(after.axes, fromHeading(0.7) * before.axes) < 1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(PosingTest)
#include "posing_test.moc"
