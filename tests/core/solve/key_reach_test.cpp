#include "core/edit/characters.h"
#include "core/edit/copies.h"
#include "core/edit/metas.h"
#include "core/edit/split.h"
#include "core/edit/tracks.h"
#include "core/io/project/project_file.h"
#include "core/keys/key_edits.h"
#include "core/motion/retarget.h"
#include "core/rig/roles.h"
#include "core/solve/stack_solver.h"
#include "tests/support/edited.h"
#include "tests/support/expect.h"
#include "tests/support/layered_scene.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

/// Moves or turns a bone of the first character from where it is.
solve::KeyRequest nudge(const Project& project, StripId strip, Role role, Property property, const Vec3& by,
                        Frame frame, Frame falloff) {
    const int bone = playerOf(project).skeleton().roles[role];
    return {{project.characters[0]->id, strip},
            frame,
            {{{bone, property}, solve::nudged(property, playedPose(project, frame).get(bone, property), by)}},
            falloff};
}

solve::KeyRequest raiseArm(const Project& project, StripId strip, Frame frame, Frame falloff = 10) {
    return nudge(project, strip, Role::RightUpperArm, Property::Rotation, {0, 0, 1}, frame, falloff);
}

Project walks(bool footLock) {
    return sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2),
                      otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 2, {{2, 0, 1}, 1}), 1.1)},
                     10, false, footLock);
}

ClipId clipOf(const Project& project, StripId strip) {
    return stripAt(project, findStrip(project, strip).value()).get<ClipStrip>().clip;
}

} // namespace

class KeyReachTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyChangesItsOwnStripUnlessAllUsersAreChosen() {
        const LayeredScene scene;
        Project two = valueOf(edit::duplicateCharacter(scene.project, scene.character));
        const auto twinMoves = [&](Project keyed) {
            Project was = two;
            was.characters.erase(was.characters.begin());
            keyed.characters.erase(keyed.characters.begin());
            return furthestMove(was, keyed, was.range) > 0;
        };
        solve::KeyRequest request = raiseArm(two, scene.walk, 15);
        const Project keyed = valueOf(solve::keyThroughStack(two, request));
        QVERIFY(!twinMoves(keyed));
        QCOMPARE(valueOf(solve::keyThroughStack(keyed, raiseArm(keyed, scene.walk, 5))).clips.size(),
                 two.clips.size() + 1);
        const keys::CurveRef curve{keys::CurveKind::Clip, {"Head", Property::Rotation}, 1};
        QVERIFY(!twinMoves(valueOf(keys::insertKeys(two, {scene.walk}, {curve}, 9, 0.3)).project));
        request.destination.scope = edit::KeyScope::AllUsers;
        QVERIFY(twinMoves(valueOf(solve::keyThroughStack(two, request))));
        two = valueOf(edit::switchTrack(two, two.characters[1]->tracks[0]->id, edit::TrackSwitch::Lock, true));
        QVERIFY(!solve::keyThroughStack(two, request));
    }

    void linkedStripsStayLinkedThroughAFile() {
        const LayeredScene scene;
        const Project linked = valueOf(edit::duplicateStrips(scene.project, {scene.walk}, edit::ClipLink::Linked));
        const Project project = valueOf(io::project_file::projectFromText(
            io::project_file::projectToText(valueOf(edit::duplicateCharacter(linked, scene.character))), "a"));
        const std::vector<StripId> strips = allStrips(project);
        const Project keyed = valueOf(solve::keyThroughStack(project, raiseArm(project, strips[0], 15)));
        QVERIFY(clipOf(keyed, strips[0]) != clipOf(project, strips[0]));
        QCOMPARE(clipOf(keyed, strips[1]), clipOf(keyed, strips[0]));
        QCOMPARE(keyed.characters[1], project.characters[1]);
    }

    void aKeyOnTheHipsKeepsToItsFalloff() {
        for (const bool footLock : {false, true}) {
            const Project project = walks(footLock);
            const Frame join = std::round(stripNumber(project, 1).start);
            for (const Frame frame : {Frame(16), join - 3, join + 4}) {
                for (const Property property : {Property::Location, Property::Rotation}) {
                    const Project keyed = valueOf(solve::keyThroughStack(
                        project, nudge(project, allStrips(project)[0], Role::Hips, property, {0.1, 0.1, 0}, frame, 5)));
                    QVERIFY(furthestMove(project, keyed, {0, frame - 5}) < 1e-5);
                    QVERIFY(furthestMove(project, keyed, {frame + 5, project.range.last}) < 1e-5);
                }
            }
        }
    }

    void aLockedFootStaysPlantedUnderKeyedHips() {
        const Project project = walks(true);
        const ClipStrip& strip = stripNumber(project, 0);
        const Contact planted = std::ranges::max(findById(project.clips, strip.clip)->contacts.value(), {},
                                                 [](const Contact& each) { return each.frames.length(); });
        const Frame frame = std::round((planted.frames.first + planted.frames.last) / 2);
        const Project keyed = valueOf(solve::keyThroughStack(
            project, nudge(project, strip.id, Role::Hips, Property::Location, {0.05, -0.05, 0}, frame, 5)));
        const Role toe = onSide(Role::LeftToe, planted.foot);
        for (int away = -4; away <= 4; ++away) {
            QVERIFY(distance(jointAt(playerOf(keyed), toe, frame + away),
                             jointAt(playerOf(project), toe, frame + away)) < 1e-3);
        }
    }

    void aFalloffWrapsRoundASeam() {
        const LayeredScene scene;
        const Frame seam = scene.project.range.last / 2;
        for (const Frame frame : {Frame(3), seam - 2, seam, seam + 3}) {
            const Project keyed =
                valueOf(solve::keyThroughStack(scene.project, raiseArm(scene.project, scene.walk, frame)));
            const auto armAt = [&](Frame at) {
                return pose::asQuat(playedPose(keyed, at).get(scene.arm, Property::Rotation));
            };
            QVERIFY(toDegrees(angleBetween(armAt(seam - 0.01), armAt(seam))) < 0.2);
        }
    }

    void aFalloffCarriesOnPastASplit() {
        const Project whole = walks(true);
        const StripId first = allStrips(whole)[0];
        StripId later;
        const Project split = valueOf(edit::splitStrip(whole, first, 24, &later));
        const Project parted = valueOf(edit::makeClipPrivate(valueOf(edit::groupStrips(split, {later})), later));
        for (const Project& project : {split, parted}) {
            for (const auto& [strip, frame] : {std::pair{first, 21.0}, {later, 27.0}, {first, 24.0}, {later, 24.0}}) {
                const Project wanted = valueOf(solve::keyThroughStack(whole, raiseArm(whole, first, frame)));
                QVERIFY(furthestMove(wanted, valueOf(solve::keyThroughStack(project, raiseArm(project, strip, frame))),
                                     whole.range) < 1e-4);
            }
        }
    }

    void aFalloffEndsWhereAStripPlaysPastItsClip() {
        const Project walk = sequenced({mannequinMotion(mannequin::MannequinClip::Walk)}, 0);
        const Project project = valueOf(edit::changeStripsOf<ClipStrip>(
            walk, allStrips(walk), [](ClipStrip& strip) { strip.clipRange.last += 20; }));
        const Project keyed = valueOf(solve::keyThroughStack(project, raiseArm(project, allStrips(project)[0], 29, 6)));
        QCOMPARE_GT(furthestMove(project, keyed, {29, 29}), 0.1);
        QCOMPARE_LT(furthestMove(project, keyed, {35, 52}), 1e-5);
    }

    void aKeyOnASourceStaysOutOfWhatWasRetargetedFromIt() {
        Project project = walks(false);
        const ClipId retargeted = stripNumber(project, 1).clip;
        const motion::RetargetOrigin origin = valueOf(motion::originOf(project, retargeted));
        const ClipStrip first = stripNumber(project, 0);
        project = valueOf(edit::changeStripsOf<ClipStrip>(project, {first.id},
                                                          [&](ClipStrip& strip) { strip.clip = origin.clip->id; }));
        const Project keyed = valueOf(solve::keyThroughStack(project, raiseArm(project, first.id, 20)));
        QCOMPARE(
            furthestMove(keyed, valueOf(motion::remapClips(keyed, std::array{retargeted}, origin.map)), keyed.range),
            0.0);
    }

    void theFirstKeyOnARootLeavesMatchedStripsWhereTheyAre() {
        Project project = walks(false);
        const ClipStrip first = stripNumber(project, 0);
        std::erase_if(editById(project.clips, first.clip)->curves,
                      [](const ClipCurve& curve) { return curve.channel == Channel{"Hips", Property::Rotation}; });
        const Project keyed = valueOf(solve::keyThroughStack(
            project, nudge(project, first.id, Role::Hips, Property::Rotation, {0, 0.5, 0}, 56, 5)));
        QCOMPARE_LT(furthestMove(project, keyed, {62, keyed.range.last}), 1e-6);
    }

    void aNewCurveFollowsTheStackFarFromTheOrigin() {
        LayeredScene scene;
        const auto stripOf = [&](StripId id) -> ClipStrip& {
            return editStripAt(scene.project, findStrip(scene.project, id).value()).get<ClipStrip>();
        };
        stripOf(scene.walk).placement.move = {40, 0, 40};
        ClipStrip& fading = stripOf(scene.stack("Run", BlendMode::Replace, 1));
        fading.placement.move = {50, 0, 40};
        fading.blendIn = 3;
        const StripId upper = scene.stack("Wave", BlendMode::Replace, 1);
        std::erase_if(editById(scene.project.clips, stripOf(upper).clip)->curves,
                      [](const ClipCurve& entry) { return entry.channel.bone == "Hips"; });
        const Project keyed = valueOf(solve::keyThroughStack(
            scene.project, nudge(scene.project, upper, Role::Hips, Property::Location, {0, 0.1, 0}, 50, 4)));
        for (int step = 0; step < 100; ++step) {
            QCOMPARE_LT(distance(jointAt(playerOf(keyed), Role::Hips, step * 0.037),
                                 jointAt(playerOf(scene.project), Role::Hips, step * 0.037)),
                        1e-4);
        }
    }

    void aSplitIsRefusedWhereUnmergingWouldShowIt() {
        Project project = walks(true);
        const StripId first = stripNumber(project, 0).id;
        const ClipStrip second = stripNumber(project, 1);
        project = valueOf(edit::groupStrips(project, {second.id}));
        QVERIFY(!edit::splitStrip(project, second.id, second.start + 5));
        project = edited("merge", project, {{"strips", edit::StripIds{first}}});
        QVERIFY(!edit::splitStrip(project, second.id, second.start + 5));
        valueOf(edit::splitStrip(project, second.id, second.start + 30));
    }

    void aCorrectedRollShowsInRetargetedClips() {
        const Project project = walks(false);
        const Skeleton& source = *valueOf(motion::originOf(project, stripNumber(project, 1).clip)).source;
        const Project rolled = valueOf(motion::correctRoll(project, source.id, source.roles[Role::LeftUpperArm], 0.5));
        const auto armIn = [&](const Project& version) {
            const int arm = playerOf(version).skeleton().roles[Role::LeftUpperArm];
            return pose::asQuat(playedPose(version, 90).get(arm, Property::Rotation));
        };
        QCOMPARE_LT(std::abs(angleBetween(armIn(project), armIn(rolled)) - 0.5), 0.1);
    }

    void aCorrectedRoleRemakesClipsAndKeepsTheUsersBindings() {
        const Project walking = walks(false);
        const ClipId clip = stripNumber(walking, 1).clip;
        motion::BoneMap map = valueOf(motion::originOf(walking, clip)).map;
        motion::bindBone(map, "LeftHand", "");
        const Project project = valueOf(motion::remapClips(walking, std::array{clip}, map));
        const motion::RetargetOrigin was = valueOf(motion::originOf(project, clip));
        const SkeletonId source = was.source->id;
        const Project changed =
            valueOf(rig::setRole(project, source, Role::RightHand, was.source->roles[Role::RightForearm]));
        const motion::RetargetOrigin now =
            valueOf(motion::originOf(valueOf(motion::followRoles(project, changed, source)), clip));
        const std::vector<int> sources = motion::sourcesOfBones(now.map, *now.source, *now.target);
        QCOMPARE(sources[now.target->roles[Role::RightHand]], now.source->roles[Role::RightForearm]);
        QCOMPARE(sources[now.target->roles[Role::LeftHand]], noBone);
    }

    void aNewBoneMapKeepsTheKeys() {
        const Project project = walks(false);
        const ClipStrip& strip = stripNumber(project, 1);
        const Frame frame = std::round(strip.start) + 30;
        const Project keyed = valueOf(solve::keyThroughStack(project, raiseArm(project, strip.id, frame)));
        motion::BoneMap map = valueOf(motion::originOf(keyed, strip.clip)).map;
        QCOMPARE(furthestMove(keyed, valueOf(motion::remapClips(keyed, std::array{strip.clip}, map)), keyed.range),
                 0.0);

        motion::bindBone(map, "RightArm", "RightForeArm");
        const Project plain = valueOf(motion::remapClips(project, std::array{strip.clip}, map));
        const Project carried = valueOf(motion::remapClips(keyed, std::array{strip.clip}, map));
        const int arm = playerOf(project).skeleton().roles[Role::RightUpperArm];
        const auto editAt = [&](Frame at) {
            return angleBetween(pose::asQuat(playedPose(plain, at).get(arm, Property::Rotation)),
                                pose::asQuat(playedPose(carried, at).get(arm, Property::Rotation)));
        };
        QVERIFY(std::abs(editAt(frame) - 1) < 1e-3 && editAt(frame - 11) < 1e-3);
    }
};

QTEST_GUILESS_MAIN(KeyReachTest)
#include "key_reach_test.moc"
