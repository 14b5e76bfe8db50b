#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/io/project/project_file.h"
#include "core/motion/masks.h"
#include "core/motion/place_clip.h"
#include "core/pose/two_bone_ik.h"
#include "core/solve/keying.h"
#include "core/solve/merge.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

motion::PlacedClip withUpperBody(Project project, const io::ImportedMotion& motion) {
    project = valueOf(edit::addTrack(project, project.characters.front()->id, {}));
    const ClipId clip = motion::addClips(project, motion.skeleton, motion.clips).clips.front();
    motion::PlacedClip placed =
        valueOf(motion::placeClip(project, project.characters.front()->tracks.back()->id, clip, {0}));
    placed.project =
        valueOf(motion::setMaskPreset(placed.project, std::array{placed.strip}, motion::MaskPreset::UpperBody));
    return placed;
}

Quat chestOf(const Project& project, Frame frame) {
    const eval::Evaluator player = playerOf(project);
    return pose::boneInWorld(player.skeleton(), player.poseAt(frame), player.skeleton().roles[Role::Chest]).rotation;
}

Project runIntoWalk() {
    return sequenced(
        {mannequinMotion(mannequin::MannequinClip::Run, 2), mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 10);
}

} // namespace

class CharacterSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void theUpperBodyKeepsTheLeanAndSwingOfItsOwnHips() {
        const Project own = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2)}, 0);
        Project run = sequenced({mannequinMotion(mannequin::MannequinClip::Run, 4)}, 0);
        run = valueOf(
            edit::changeStripsOf<ClipStrip>(run, allStrips(run), [](ClipStrip& strip) { strip.placement.turn = 2; }));
        // It was captured in another place and direction, which does not count.
        const motion::PlacedClip over =
            withUpperBody(run, mannequinMotion(mannequin::MannequinClip::Walk, 2, {{3, 0, 1}, 0.2}));
        const Project local = valueOf(motion::setMaskSpace(over.project, std::array{over.strip}, false));
        double worst = 0;
        double worstIfLocal = 0;
        for (int frame = 0; frame <= 60; ++frame) {
            const Quat wanted = fromHeading(2) * chestOf(own, frame);
            worst = std::max(worst, toDegrees(angleBetween(chestOf(over.project, frame), wanted)));
            worstIfLocal = std::max(worstIfLocal, toDegrees(angleBetween(chestOf(local, frame), wanted)));
        }
        qInfo("The chest is off by %.2f degrees, and by %.2f with a plain mask", worst, worstIfLocal);
        QCOMPARE_LT(worst, 1.0);
        QCOMPARE_GT(worstIfLocal, 5.0);
    }

    void aClipOverItselfChangesNothing() {
        const Project base = sequenced({mannequinMotion(mannequin::MannequinClip::Run, 3)}, 0);
        QCOMPARE_LT(
            furthestMove(base, withUpperBody(base, mannequinMotion(mannequin::MannequinClip::Run, 3)).project, {0, 60}),
            1e-5);
    }

    void keysLandOnItAndUnderIt() {
        motion::PlacedClip over = withUpperBody(runIntoWalk(), mannequinMotion(mannequin::MannequinClip::Kick));
        const Project project = valueOf(edit::changeStripsOf<ClipStrip>(
            over.project, {over.strip}, [](ClipStrip& strip) { strip.influence = 0.6; }));
        const pose::Slot spine{playerOf(project).skeleton().roles[Role::Spine], Property::Rotation};
        const Quat wanted = pose::asQuat(playerOf(project).poseAt(12).get(spine)) * fromAxisAngle({1, 0, 0}, 0.2);
        for (const StripId strip : {over.strip, stripNumber(project, 0).id}) {
            const Project keyed = valueOf(solve::keyThroughStack(
                project, {{project.characters[0]->id, strip}, 12, {{spine, pose::asValue(wanted)}}, 5}));
            QCOMPARE_LT(angleBetween(pose::asQuat(playerOf(keyed).poseAt(12).get(spine)), wanted), 1e-3);
        }
    }

    void mergesAndTheFileKeepTheResult() {
        const Project base = runIntoWalk();
        const motion::PlacedClip over = withUpperBody(base, mannequinMotion(mannequin::MannequinClip::Walk, 3));
        for (const edit::StripIds& strips :
             {allStrips(base), edit::StripIds{stripNumber(base, 0).id}, edit::StripIds{over.strip}}) {
            const Project merged = valueOf(solve::mergeStrips(over.project, {strips})).project;
            const Project opened =
                valueOf(io::project_file::projectFromText(io::project_file::projectToText(merged), "merged"));
            QCOMPARE_LE(furthestMove(over.project, opened, over.project.range), 1e-3);
        }
    }
};

QTEST_GUILESS_MAIN(CharacterSpaceTest)
#include "character_space_test.moc"
