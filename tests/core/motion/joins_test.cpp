#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/eval/foot_lock_legs.h"
#include "core/model/validate.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/rig/roles.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

namespace {

FrameRange fadeInto(const Project& project, size_t later) {
    return motion::joinFrames(project, stripNumber(project, later).id).value_or(FrameRange{});
}

motion::JoinQuality qualityOf(const Project& project, size_t later = 1) {
    return motion::measureJoin(playerOf(project), fadeInto(project, later), project.fps);
}

motion::JoinGrade gradeOf(const Project& project) {
    return motion::gradeJoin(project, playerOf(project), stripNumber(project, 1).id).value().grade();
}

/// The furthest that a knee, ankle or toe moves in one frame, and the lowest that a foot and the hips go.
struct LegExtremes {
    double step = 0;
    double lowest = 1e9;
    double lowestHips = 1e9;
};

LegExtremes extremesOf(const eval::Evaluator& evaluator, FrameRange frames) {
    LegExtremes found;
    for (auto frame = static_cast<int>(frames.first); frame < frames.last; ++frame) {
        const pose::WorldPose now = evaluator.worldAt(frame);
        const pose::WorldPose next = evaluator.worldAt(frame + 1);
        for (const Side side : rig::bothSides) {
            for (const Role role : {Role::LeftShin, Role::LeftFoot, Role::LeftToe}) {
                const int bone = evaluator.skeleton().roles[onSide(role, side)];
                found.step = std::max(found.step, distance(now.position(bone), next.position(bone)));
            }
        }
        found.lowestHips = std::min(found.lowestHips, jointAt(evaluator, Role::Hips, frame).y);
        found.lowest = std::min(found.lowest, lowestFoot(evaluator, frame));
    }
    return found;
}

void checkLockedJoin(const Project& project) {
    const motion::JoinQuality quality = qualityOf(project);
    QCOMPARE_LE(quality.slip, 0.01);
    QCOMPARE_LE(quality.pop, 0.025);
    const Project unlocked = valueOf(motion::setFootLock(project, allStrips(project), false));
    const FrameRange fade = fadeInto(project, 1);
    const LegExtremes own = extremesOf(playerOf(unlocked), project.range);
    const LegExtremes locked = extremesOf(playerOf(project), {fade.first - 12, fade.last + 12});
    QCOMPARE_LE(locked.step, 1.3 * own.step);
    QCOMPARE_GE(locked.lowestHips, own.lowestHips - 0.05);
    QCOMPARE_GE(locked.lowest, std::max(0.0, own.lowest - 0.005));
}

/// Two walks that fade while the first is `frames` into its cycle.
Project twoWalks(int frames, bool bestJoin, bool footLock) {
    return sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2 + (frames + 12) / 32.0),
                      otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 3, {{1, 0, 1}, 2}), 0.9)},
                     12, bestJoin, footLock);
}

} // namespace

class JoinsTest : public QObject {
    Q_OBJECT

private slots:
    void contactsAreFoundWhereFeetStand() {
        for (const mannequin::MannequinClip which : {mannequin::MannequinClip::Walk, mannequin::MannequinClip::Run,
                                                     mannequin::MannequinClip::Idle, mannequin::MannequinClip::Kick}) {
            const Shared<Skeleton> skeleton = mannequin::mannequinSkeleton();
            const Shared<Clip> clip = mannequin::mannequinClip(which, skeleton->id);
            const auto isPlanted = [](const std::vector<Contact>& contacts, Side foot, Frame frame) {
                return std::ranges::any_of(
                    contacts, [&](const Contact& c) { return c.foot == foot && c.frames.contains(frame); });
            };
            const std::vector<Contact> known = motion::contactsOf(skeleton, clip, 30);
            const std::vector<Contact> found = motion::detectContacts(skeleton, clip, 30);
            int wrong = 0;
            for (int frame = 0; frame < clip->span().last; ++frame) {
                for (const Side foot : rig::bothSides) {
                    wrong += isPlanted(known, foot, frame + 0.5) != isPlanted(found, foot, frame + 0.5) ? 1 : 0;
                }
            }
            QCOMPARE_LE(wrong, 0.3 * clip->span().last);
        }
    }

    void contactsCanBeCorrected() {
        const Project project = sequenced({mannequinMotion(mannequin::MannequinClip::Idle)}, 0);
        const ClipStrip& strip = stripNumber(project, 0);
        const auto contactsIn = [&](const Project& version) {
            return motion::contactsOf(version.skeletons.front(), version.clips.front(), 30);
        };
        const Project lifted = valueOf(motion::markContact(project, strip.id, Side::Left, {10, 20}, false));
        QCOMPARE(contactsIn(lifted).size(), 3U);
        QVERIFY((contactsIn(lifted)[0] == Contact{Side::Left, {0, 10}}));
        QVERIFY(contactsIn(valueOf(motion::markContact(lifted, strip.id, Side::Left, {9, 21}, true))) ==
                contactsIn(project));
        QVERIFY(contactsIn(valueOf(motion::redetectContacts(lifted, strip.id))) == contactsIn(project));
        QVERIFY(!motion::markContact(project, strip.id, Side::Left, {5000, 5001}, true));
    }

    void contactsFollowTheStrip() {
        ClipStrip strip;
        strip.start = 100;
        strip.clipRange = {0, 10};
        strip.scale = 2;
        strip.repeat = 1.5;
        strip.reverse = true;
        strip.mirror = true;
        const std::vector<Contact> expected{{Side::Right, {104, 112}}, {Side::Right, {124, 130}}};
        QVERIFY(motion::contactsInScene(strip, std::array{Contact{Side::Left, {4, 8}}}) == expected);
    }

    void footLockHoldsAtEveryPhase() {
        for (int frames = 0; frames < 32; ++frames) {
            const Project project = twoWalks(frames, false, true);
            const motion::JoinQuality quality = qualityOf(project);
            const Project unlocked = twoWalks(frames, false, false);
            const double sunk = extremesOf(playerOf(unlocked), project.range).lowestHips -
                                extremesOf(playerOf(project), project.range).lowestHips;
            qInfo("%2d frames out of step: slip %5.2f cm, locked %4.2f cm, pop %4.2f cm, hips down %4.2f cm", frames,
                  qualityOf(unlocked).slip * 100, quality.slip * 100, quality.pop * 100, sunk * 100);
            checkLockedJoin(project);
        }
        QCOMPARE_GT(qualityOf(twoWalks(16, false, false)).slip, 0.1);
        QCOMPARE(gradeOf(twoWalks(16, false, false)), motion::JoinGrade::Poor);
    }

    void footLockIsTheSameInMetasAndAtAnyRate() {
        for (int frames = 0; frames < 32; frames += 3) {
            const Project plain = sequenced({mannequinMotion(mannequin::MannequinClip::Walk, 2 + frames / 32.0),
                                             otherPerformer(mannequinMotion(mannequin::MannequinClip::Walk, 2.3), 0.9),
                                             mannequinMotion(mannequin::MannequinClip::Run, 3)},
                                            10, false, true);
            const edit::StripIds strips = allStrips(plain);
            const eval::Evaluator before = playerOf(plain);
            Project project = plain;
            const auto changeBy = [&](Result<Project> edited) {
                project = valueOf(std::move(edited));
                const eval::Evaluator after = playerOf(project);
                double largest = 0;
                for (int step = 0; step * 0.4 < plain.range.last; ++step) {
                    for (const Role role : {Role::LeftShin, Role::RightShin, Role::LeftToe, Role::RightToe}) {
                        largest = std::max(largest, distance(jointAt(before, role, step * 0.4),
                                                             jointAt(after, role, step * 0.4 * project.fps / 30)));
                    }
                }
                return largest;
            };
            StripId inner;
            StripId outer;
            QCOMPARE_LT(changeBy(edit::groupStrips(project, {strips[frames / 3 % 3]}, &inner)), 1e-4);
            const StripRow row = project.characters[0]->tracks[0]->strips;
            QCOMPARE_LT(changeBy(edit::groupStrips(project, {row[1]->id, row[2]->id}, &outer)), 1e-4);
            QCOMPARE_LT(changeBy(edit::splitStrip(project, outer, stripNumber(plain, 1).start + 30.5)), 1e-4);
            QCOMPARE_LT(changeBy(edit::setProjectRate(project, frames % 2 == 0 ? 24 : 60)), 1e-4);
            QCOMPARE_LT(changeBy(edit::ungroupStrip(project, outer)), 1e-4);
            QCOMPARE_LT(changeBy(edit::setProjectRate(project, 25)), 1e-4);
        }
    }

    void footLockHoldsThroughATurn() {
        Project project = twoWalks(0, false, true);
        project = valueOf(edit::changeStripsOf<ClipStrip>(project, {stripNumber(project, 1).id},
                                                          [](ClipStrip& strip) { strip.placement.turn = 0.8; }));
        checkLockedJoin(project);
    }

    void footLockStepsBetweenTwoStances() {
        const Project project = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Idle), mannequinMotion(mannequin::MannequinClip::Guard, 2)}, 12,
            false, true);
        QCOMPARE_LE(qualityOf(project).slip, 0.01);
        const eval::Evaluator plain = playerOf(valueOf(motion::setFootLock(project, allStrips(project), false)));
        for (const Role toe : {Role::LeftToe, Role::RightToe}) {
            const Frame end = project.range.last;
            QCOMPARE_LT(distance(jointAt(playerOf(project), toe, end), jointAt(plain, toe, end)), 0.09);
        }
    }

    void footLockWorksOnEulerBones() {
        io::ImportedMotion walk = mannequinMotion(mannequin::MannequinClip::Walk, 2.8);
        const Project quaternions = sequenced({walk, walk}, 12);
        io::SequenceOptions options;
        options.overlap = 12;
        options.footLock = true;
        options.onto = mannequin::mannequinSkeleton();
        for (const Role role : {Role::LeftThigh, Role::LeftShin, Role::RightFoot}) {
            options.onto.edit().bones[options.onto->roles[role]].rotationMode = RotationMode::Xzy;
        }
        QCOMPARE_GT(qualityOf(quaternions).slip, 0.05);
        QCOMPARE_LE(qualityOf(valueOf(io::sequenceMotions(std::array{walk, walk}, options))).slip, 0.01);
    }

    void footLockNeedsLegs() {
        Project project = twoWalks(0, false, false);
        project = valueOf(rig::setRole(project, project.characters.front()->skeleton, Role::LeftShin, noBone));
        const Result<Project> refused = motion::setFootLock(project, allStrips(project), true);
        QVERIFY(!refused && refused.error().message.text.find("two legs") != std::string::npos);
    }

    void bestJoinFindsTheStep() {
        const Project project = twoWalks(16, false, false);
        const StripId later = stripNumber(project, 1).id;
        const std::vector<motion::JoinCandidate> offers = valueOf(motion::findJoins(project, later));
        QCOMPARE(offers.size(), 4U);
        QVERIFY(std::ranges::is_sorted(offers, {}, &motion::JoinCandidate::cost));
        const Project joined = valueOf(motion::applyJoin(project, later, offers.front()));
        valueOf(validateProject(joined));
        QCOMPARE(fadeInto(joined, 1).length(), 12);
        QCOMPARE(std::fmod(stripNumber(joined, 1).start - stripNumber(joined, 1).clipRange.first, 32), 0);
        QCOMPARE_LT(qualityOf(joined).slip, 0.02);
    }

    void goodStartsAreInStep() {
        const Project project = twoWalks(16, false, false);
        const std::vector<Frame> starts =
            motion::goodStarts(project, stripNumber(project, 0).id, stripNumber(project, 1).id);
        QCOMPARE(starts, (std::vector<Frame>{32, 64}));
    }

    void aSelectionIsJoinedAtOnce() {
        const Project apart = sequenced(
            {mannequinMotion(mannequin::MannequinClip::Walk, 2.3), mannequinMotion(mannequin::MannequinClip::Walk, 2.7),
             mannequinMotion(mannequin::MannequinClip::Run, 3), mannequinMotion(mannequin::MannequinClip::Idle)},
            0);
        const Project joined = valueOf(motion::joinStrips(apart, allStrips(apart), {8, true, true, FadeShape::Smooth}));
        valueOf(validateProject(joined));
        for (size_t later = 1; later < 4; ++later) {
            QCOMPARE(fadeInto(joined, later).length(), 8);
            QVERIFY(stripNumber(joined, later).join.footLock);
        }
        QCOMPARE(gradeOf(joined), motion::JoinGrade::Good);
        QVERIFY(!motion::joinStrips(apart, std::array{stripNumber(apart, 0).id}, {}));
    }

    void twoPerformersJoinWithoutSlip() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        const std::vector motions{sampleMotion("bvh/cmu/16_11.bvh"), sampleMotion("bvh/cmu/07_01.bvh")};
        checkLockedJoin(sequenced(motions, 12, false, true));
        checkLockedJoin(sequenced(motions, 12, true, true));
    }

    /// Prints the table of docs/joins.md.
    void everyPairOfCaptures() {
        if (!hasSamples()) {
            QSKIP("The sample files are missing.");
        }
        std::vector<io::ImportedMotion> motions;
        for (const std::string name : {"02_01", "07_01", "16_11", "02_03", "09_01"}) {
            motions.push_back(sampleMotion("bvh/cmu/" + name + ".bvh"));
        }
        constexpr size_t walks = 3;
        QStringList failures;
        for (size_t pair = 0; pair < motions.size() * motions.size(); ++pair) {
            const size_t a = pair / motions.size();
            const size_t b = pair % motions.size();
            std::array<motion::JoinQuality, 4> found;
            QString row = QString("| %1 | %2 |").arg(motions[a].name.c_str(), motions[b].name.c_str());
            for (size_t tools = 0; tools < found.size(); ++tools) {
                found[tools] = qualityOf(sequenced({motions[a], motions[b]}, 12, tools % 2 == 1, tools >= 2));
                row += QString(" %1 (%2) |")
                           .arg(found[tools].slip * 100, 0, 'f', 1)
                           .arg(found[tools].pop * 100, 0, 'f', 1);
            }
            qInfo("%s", qPrintable(row));
            const double allowed = a < walks && b < walks ? 0.01 : found[0].slip;
            if (found[2].slip > allowed || (a < walks && b < walks && found[3].slip > allowed)) {
                failures << row;
            }
        }
        QCOMPARE(failures, QStringList{});
    }
};

QTEST_GUILESS_MAIN(JoinsTest)
#include "joins_test.moc"
