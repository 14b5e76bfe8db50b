#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/eval/timing.h"
#include "core/motion/additive.h"
#include "core/motion/masks.h"
#include "core/motion/place_clip.h"
#include "core/motion/time_warp.h"
#include "tests/support/expect.h"
#include "tests/support/furthest_apart.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// Puts a motion on the second track, which it adds if need be.
motion::PlacedClip layered(Project project, const io::ImportedMotion& motion,
                           const motion::PlaceOptions& options = {}) {
    if (project.characters.front()->tracks.size() < 2) {
        project = valueOf(edit::addTrack(project, project.characters.front()->id, {}));
    }
    const ClipId clip = motion::addClips(project, motion.skeleton, motion.clips).clips.front();
    return valueOf(motion::placeClip(project, project.characters.front()->tracks.back()->id, clip, options));
}

void checkWaveOverWalk(const io::ImportedMotion& walk, const io::ImportedMotion& wave) {
    const Project base = sequenced({walk}, 0);
    const motion::PlacedClip over = layered(base, wave);
    const eval::Evaluator masked =
        playerOf(valueOf(motion::setMaskPreset(over.project, std::array{over.strip}, motion::MaskPreset::RightArm)));
    const eval::Evaluator plain = playerOf(base);
    double raised = -1;
    for (int frame = 0; frame < base.range.last; ++frame) {
        for (const Role role :
             {Role::Hips, Role::LeftShin, Role::LeftToe, Role::RightShin, Role::RightToe, Role::LeftHand}) {
            QVERIFY(distance(jointAt(masked, role, frame), jointAt(plain, role, frame)) < 1e-6);
        }
        raised =
            std::max(raised, jointAt(masked, Role::RightHand, frame).y - jointAt(masked, Role::RightUpperArm, frame).y);
    }
    qInfo("the hand rises %.2f m above the shoulder", raised);
    QCOMPARE_GT(raised, 0.05);
}

} // namespace

class StripLayersTest : public QObject {
    Q_OBJECT

private slots:
    void aWavePlaysOverAWalk() {
        checkWaveOverWalk(mannequinMotion(mannequin::MannequinClip::Walk, 3),
                          mannequinMotion(mannequin::MannequinClip::Wave));
    }

    void aCapturedWavePlaysOverAWalk() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        checkWaveOverWalk(sampleMotion("bvh/cmu/16_11.bvh"), sampleMotion("bvh/cmu/141_16.bvh"));
    }

    void upperAndLowerBodyMakeTheWhole() {
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        Mask upper = valueOf(motion::presetMask(skeleton, motion::MaskPreset::UpperBody));
        const Mask lower = valueOf(motion::presetMask(skeleton, motion::MaskPreset::LowerBody));
        for (const Bone& bone : skeleton.bones) {
            QVERIFY(upper.weights.contains(bone.name) != lower.weights.contains(bone.name));
        }
        QVERIFY(lower.weights.contains(skeleton.bones[skeleton.rootBone()].name));
        QVERIFY(motion::presetOf(skeleton, upper) == motion::MaskPreset::UpperBody);
        motion::setMaskWeight(upper, skeleton, skeleton.roles[Role::Neck], 0.5, true);
        QCOMPARE(upper.weights.at(skeleton.bones[skeleton.roles[Role::Head]].name), 0.5);
        QVERIFY(!motion::presetOf(skeleton, upper));
    }

    void aBadMaskIsRefused() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Walk)}, 0);
        QVERIFY(!motion::setMask(project, allStrips(project), Mask{"", {{"Tail", 1}}}));
        QVERIFY(
            !motion::setMask(project, allStrips(project), Mask{"", {{project.skeletons.front()->bones[0].name, 2}}}));
    }

    void aBoneInOneMaskFadesToTheLayerBelow() {
        const Project base = sequenced({mannequinMotion(mannequin::MannequinClip::Idle, 2)}, 0);
        const motion::PlacedClip first = layered(base, mannequinMotion(mannequin::MannequinClip::Run, 3));
        const motion::PlacedClip second =
            layered(first.project, mannequinMotion(mannequin::MannequinClip::Run, 3), {std::nullopt, 16});
        Project project =
            valueOf(motion::setMaskPreset(second.project, std::array{first.strip}, motion::MaskPreset::UpperBody));
        project = valueOf(motion::setMaskPreset(project, std::array{second.strip}, motion::MaskPreset::LeftArm));
        const eval::Evaluator evaluator = playerOf(project);
        const eval::Evaluator below = playerOf(base);
        const int forearm = evaluator.skeleton().roles[Role::RightForearm];
        const auto bend = [&](Frame frame) {
            return angleBetween(evaluator.poseAt(frame).rotation(evaluator.skeleton(), forearm),
                                below.poseAt(frame).rotation(below.skeleton(), forearm));
        };
        QCOMPARE_GT(bend(50), toRadians(30));
        for (int frame = 49; frame < 68; ++frame) {
            QCOMPARE_LT(std::abs(bend(frame + 1) - bend(frame)), bend(50) / 5);
        }
        QCOMPARE_LT(bend(66), 1e-3);
    }

    void anAdditiveStripChangesNothingAtItsReference() {
        const Project base = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 5)}, 0);
        const motion::PlacedClip over =
            layered(base, mannequinMotion(mannequin::MannequinClip::Punch, 1, {{3, 0, 2}, 0}), {20});
        const eval::Evaluator plain = playerOf(base);
        const Project project = valueOf(motion::makeAdditive(over.project, over.strip));
        QCOMPARE_LT(furthestApart(playerOf(project), 20, plain, 20), 1e-4);
        QCOMPARE_GT(furthestApart(playerOf(project), 30, plain, 30), 0.1);
        QCOMPARE_LT(furthestApart(playerOf(project), 150, plain, 150), 1e-6);
        const Project later = valueOf(motion::makeAdditive(over.project, over.strip, {{}, 10}));
        QCOMPARE_LT(furthestApart(playerOf(later), 30, plain, 30), 1e-4);
        const Project againstWalk =
            valueOf(motion::makeAdditive(over.project, over.strip, {stripNumber(base, 0).clip, {}}));
        QCOMPARE_LT(distance(jointAt(playerOf(againstWalk), Role::Hips, 20), jointAt(plain, Role::Hips, 20)), 0.15);
        QVERIFY(!motion::makeAdditive(over.project, over.strip, {{}, 900}));
        QCOMPARE_LT(furthestApart(playerOf(valueOf(motion::removeAdditive(project, over.strip))), 30,
                                  playerOf(over.project), 30),
                    1e-6);
    }

    void aMirroredStripSwapsSides() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Wave)}, 0);
        const eval::Evaluator mirrored = playerOf(valueOf(edit::changeStripsOf<ClipStrip>(
            project, allStrips(project), [](ClipStrip& strip) { strip.mirror = true; })));
        const Vec3 right = jointAt(playerOf(project), Role::RightHand, 25);
        QCOMPARE_LT(distance(jointAt(mirrored, Role::LeftHand, 25), {-right.x, right.y, right.z}), 1e-4);
    }

    void slowMotionEasesAndKeepsTheRest() {
        const io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2);
        const Project project = sequenced({walk, walk}, 10);
        const Project slowed = valueOf(motion::changePace(project, stripNumber(project, 0).id, {20, 40}, 0.25));
        const ClipStrip& strip = stripNumber(slowed, 0);
        const Frame added = strip.span().last - 64;
        QVERIFY(added > 40 && std::abs(added - std::round(added)) < frameEpsilon);
        QVERIFY(std::abs(stripNumber(slowed, 1).start - (54 + added)) < frameEpsilon);
        const auto paceAt = [&](Frame frame) {
            return eval::clipTimeAt(strip, frame + 1).frame - eval::clipTimeAt(strip, frame).frame;
        };
        QVERIFY(std::abs(paceAt(50) - 0.25) < 0.005);
        for (int frame = 0; frame + 2 < strip.span().last; ++frame) {
            QVERIFY(paceAt(frame) > 0 && std::abs(paceAt(frame + 1) - paceAt(frame)) < 0.2);
        }
        QCOMPARE_LT(furthestApart(playerOf(slowed), 15, playerOf(project), 15), 1e-4);
        QCOMPARE_LT(furthestApart(playerOf(slowed), 90 + added, playerOf(project), 90), 1e-3);
        QVERIFY(std::abs(stripNumber(valueOf(motion::removeTimeWarp(slowed, strip.id)), 1).start - 54) < frameEpsilon);
    }

    void aHoldStaysOnItsPose() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0);
        const StripId id = stripNumber(project, 0).id;
        const Project held = valueOf(motion::holdPose(valueOf(motion::holdPose(project, id, 50, 5)), id, 20, 15));
        for (const Frame frame : {22, 30, 37}) {
            QVERIFY(std::abs(eval::clipTimeAt(stripNumber(held, 0), frame).frame - 20) < 1e-3);
        }
        QVERIFY(std::abs(eval::clipTimeAt(stripNumber(held, 0), 73).frame - 50) < 1e-3);
        QVERIFY(std::abs(eval::clipTimeAt(stripNumber(held, 0), 1000).frame - 64) < 1e-3);
        QVERIFY(std::abs(eval::clipTimeAt(stripNumber(valueOf(motion::holdPose(project, id, 0, 10)), 0), 9).frame) <
                1e-3);
        QVERIFY(!motion::holdPose(project, id, 70, 5));
        QVERIFY(!motion::changePace(project, id, {10, 20}, 0));
    }
};

QTEST_GUILESS_MAIN(StripLayersTest)
#include "strip_layers_test.moc"
