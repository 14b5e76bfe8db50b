#include "core/ops/operation.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"

#include <QTest>

using namespace clipweave;

class ResetPoseTest : public QObject {
    Q_OBJECT

    static double turnOf(const Project& project, int bone, Frame frame) {
        return angleBetween(pose::asQuat(playedPose(project, frame).get(bone, Property::Rotation)), Quat{});
    }

    static Result<ops::Outcome> resetArm(const LayeredScene& scene) {
        return ops::run(
            "reset-pose", scene.project,
            {{"bones", schema::Names{"RightArm"}}, {"strip", scene.walk}, {"frame", 12.0}, {"falloff", 4.0}});
    }

private slots:
    void theBonesRestThroughTheStackAndNothingElseMoves() {
        LayeredScene scene;
        scene.stack("Wave", BlendMode::Combine, 0.5);
        const Project reset = valueOf(resetArm(scene)).project;
        QVERIFY(turnOf(scene.project, scene.arm, 12) > 0.1);
        QVERIFY(turnOf(reset, scene.arm, 12) < 1e-3);
        QVERIFY(furthestMove(scene.project, reset, {17, 30}) < 1e-5);
        const int leg = scene.project.skeletons.front()->findBone("LeftUpLeg");
        QCOMPARE(turnOf(reset, leg, 12), turnOf(scene.project, leg, 12));
    }

    void aStripThatHidesTheBoneIsNamed() {
        LayeredScene scene;
        scene.stack("Wave", BlendMode::Replace, 1);
        const Result<ops::Outcome> refused = resetArm(scene);
        QVERIFY(!refused && refused.error().kind == ErrorKind::Unreachable);
        QVERIFY(QString::fromStdString(refused.error().message.text).contains("Wave"));
    }
};

QTEST_GUILESS_MAIN(ResetPoseTest)
#include "reset_pose_test.moc"
