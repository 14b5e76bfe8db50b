#include "core/io/formats.h"
#include "core/keys/falloff.h"
#include "core/keys/keying_set.h"
#include "core/keys/layers.h"
#include "core/keys/poses.h"
#include "core/model/validate.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"

#include <QTest>

using namespace clipweave;

namespace {

Quat turnOf(const Project& project, int bone, Frame frame) {
    return pose::asQuat(playedPose(project, frame).get(bone, Property::Rotation));
}

solve::KeyRequest thirtyDegrees(const Project& project, StripId strip, int bone, Frame frame, Frame falloff) {
    const Quat wanted = turnOf(project, bone, frame) * fromAxisAngle({0, 0, 1}, toRadians(30));
    return {{project.characters[0]->id, strip, true},
            frame,
            {{{bone, Property::Rotation}, pose::asValue(wanted)}},
            falloff};
}

double degreesMissed(const Project& project, const solve::KeyRequest& request) {
    const solve::KeyTarget& target = request.targets[0];
    return toDegrees(angleBetween(turnOf(project, target.slot.owner, request.frame), pose::asQuat(target.value)));
}

} // namespace

class KeyLayersTest : public QObject {
    Q_OBJECT

private slots:
    void keyingSetsPickTheirChannels() {
        const LayeredScene scene;
        const Skeleton& skeleton = *scene.project.skeletons[0];
        const pose::Pose played = playedPose(scene.project, 5);
        pose::Pose posed = played;
        posed.setRotation(skeleton, scene.arm, fromHeading(1));
        posed.setLocation(0, {1, 0, 0});
        const auto channels = [&](keys::KeyingSet set, const pose::Pose& pose) {
            std::vector<std::pair<int, Property>> found;
            for (const solve::KeyTarget& target : keys::keyTargets(skeleton, set, pose, played, {2})) {
                found.emplace_back(target.slot.owner, target.slot.property);
            }
            return found;
        };
        using Channels = std::vector<std::pair<int, Property>>;
        QCOMPARE(channels(keys::KeyingSet::Changed, posed),
                 (Channels{{0, Property::Location}, {scene.arm, Property::Rotation}}));
        QCOMPARE(channels(keys::KeyingSet::Changed, played),
                 (Channels{{2, Property::Location}, {2, Property::Rotation}, {2, Property::Scale}}));
        QCOMPARE(channels(keys::KeyingSet::Rotation, posed),
                 (Channels{{2, Property::Rotation}, {scene.arm, Property::Rotation}}));
        QCOMPARE(channels(keys::KeyingSet::Location, posed),
                 (Channels{{0, Property::Location}, {2, Property::Location}}));
        QCOMPARE(channels(keys::KeyingSet::Scale, posed), (Channels{{2, Property::Scale}}));
        QCOMPARE(channels(keys::KeyingSet::WholeCharacter, played).size(), skeleton.bones.size() * 3);
    }

    void aCorrectiveLayerEndsWhereItEnds() {
        const LayeredScene scene;
        const keys::AddedLayer layer = valueOf(keys::addLayer(scene.project, scene.character, {10, 30}));
        valueOf(validateProject(layer.project));
        QCOMPARE(stripAt(layer.project, findStrip(layer.project, layer.strip).value()).get<ClipStrip>().blend,
                 BlendMode::Combine);
        QCOMPARE(furthestMove(scene.project, layer.project, {0, 64}), 0.0);
        QCOMPARE(keys::defaultFalloff(layer.project, {scene.character, layer.strip, true}), 0.0);

        const solve::KeyRequest request = thirtyDegrees(layer.project, layer.strip, scene.arm, 20, 0);
        const Project keyed = valueOf(solve::keyThroughStack(layer.project, request));
        QVERIFY(degreesMissed(keyed, request) < 0.02);
        QVERIFY(furthestMove(scene.project, keyed, {30, 30}) > 0.1);
        QVERIFY(furthestMove(scene.project, keyed, {-20, 9}) < 1e-6);
        QVERIFY(furthestMove(scene.project, keyed, {31, 200}) < 1e-6);
        QVERIFY(!keys::addLayer(scene.project, scene.character, {30, 30}));
    }

    void aKeyOnMotionCaptureIsNoSpike_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("01_01") << "/usr/share/assimp/models/BVH/01_01.bvh";
        QTest::newRow("02_01") << QString::fromStdString(samplePath("bvh/cmu/02_01.bvh").string());
    }

    void aKeyOnMotionCaptureIsNoSpike() {
        QFETCH(QString, file);
        if (file.isEmpty()) {
            QSKIP("The sample is missing");
        }
        io::ImportOptions options;
        options.fps = 30;
        const Project project = valueOf(io::openAsProject(file.toStdString(), options)).project;
        const StripId strip = project.characters[0]->tracks[0]->strips[0]->id;
        const int arm = project.skeletons[0]->roles[Role::RightUpperArm];
        const solve::KeyRequest request = thirtyDegrees(
            project, strip, arm, 40, keys::defaultFalloff(project, {project.characters[0]->id, strip, true}));
        QCOMPARE(request.falloff, 10.0);
        const Project keyed = valueOf(solve::keyThroughStack(project, request));
        double steepest = 0;
        const auto editAt = [&](Frame frame) {
            return inverse(turnOf(project, arm, frame)) * turnOf(keyed, arm, frame);
        };
        for (int frame = 25; frame < 55; ++frame) {
            steepest = std::max(steepest, toDegrees(angleBetween(editAt(frame), editAt(frame + 1))));
        }
        qInfo("Missed by %g degrees; at most %g degrees a frame", degreesMissed(keyed, request), steepest);
        QVERIFY(degreesMissed(keyed, request) < 0.02);
        QVERIFY(steepest < 7);
        QVERIFY(furthestMove(project, keyed, {0, 30}) < 1e-6);
        QVERIFY(furthestMove(project, keyed, {50, project.range.last}) < 1e-6);
    }

    void aRefusedKeyLandsOnANewLayer_data() {
        QTest::addColumn<QString>("obstacle");
        for (const char* obstacle : {"strip", "solo track", "action"}) {
            QTest::newRow(obstacle) << obstacle;
        }
    }

    void aRefusedKeyLandsOnANewLayer() {
        QFETCH(QString, obstacle);
        LayeredScene scene;
        if (obstacle == "action") {
            scene.project.characters[0].edit().action.emplace().clip = findByName(scene.project.clips, "Wave")->id;
        } else {
            scene.stack("Wave", BlendMode::Replace, 1);
            scene.project.characters[0].edit().tracks[1].edit().solo = obstacle == "solo track";
        }
        const solve::KeyRequest request = thirtyDegrees(scene.project, scene.walk, scene.arm, 20, 5);
        QCOMPARE(solve::keyThroughStack(scene.project, request).error().kind, ErrorKind::Unreachable);
        const Project keyed = valueOf(keys::keyOnNewLayer(scene.project, request, scene.project.range)).project;
        QVERIFY(degreesMissed(keyed, request) < 0.02);
        QVERIFY(furthestMove(scene.project, keyed, {0, 15}) < 1e-5);
        QVERIFY(furthestMove(scene.project, keyed, {25, 64}) < 1e-5);
    }

    void aSavedPoseIsAOneFrameClip() {
        const LayeredScene scene;
        const pose::Pose pose = playedPose(scene.project, 9);
        const keys::SavedPose whole = valueOf(keys::savePose(scene.project, scene.character, pose, {}, "Walk"));
        valueOf(validateProject(whole.project));
        const Shared<Clip>& clip = findById(whole.project.clips, whole.clip);
        QCOMPARE(clip->name, "Walk 2");
        QCOMPARE(clip->span().length(), 1.0);
        QVERIFY(keys::changedTargets(*scene.project.skeletons[0],
                                     eval::Evaluator(scene.project.skeletons[0], clip).poseAt(0), pose)
                    .empty());
        QCOMPARE(valueOf(keys::savePose(scene.project, scene.character, pose, {scene.arm}, {}))
                     .project.clips.back()
                     ->curves.size(),
                 10U);
    }
};

QTEST_GUILESS_MAIN(KeyLayersTest)
#include "key_layers_test.moc"
