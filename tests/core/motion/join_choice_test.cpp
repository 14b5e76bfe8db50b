// What the search for a natural join has to leave of its clips.

#include "core/edit/strips.h"
#include "core/motion/join/strip_pair.h"
#include "core/rig/reference_pose.h"
#include "tests/core/motion/join_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;
using enum mannequin::MannequinClip;

namespace {

std::vector<eval::Seconds> leapsOf(const io::ImportedMotion& motion) {
    const Project project = joined({motion});
    return motion::stepsOver(*eval::SupportRig::of(project.skeletons.front()), playerOf(project), project.range, 30)
        .leaps;
}

} // namespace

class JoinChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnNearTheJoinIsKept() {
        const auto endHeading = [](const Project& project) {
            const eval::Evaluator player = playerOf(project);
            const Vec3 way =
                jointAt(player, Role::Hips, project.range.last) - jointAt(player, Role::Hips, project.range.last - 16);
            return toDegrees(std::atan2(way.x, way.z));
        };
        const io::ImportedMotion run = mannequinMotion(Run, 4.4);
        QCOMPARE_GT(endHeading(joined({turningWalk({55, 80}), run})), 75);
        QCOMPARE_GT(endHeading(joined({run, turningWalk({16, 41})})), 75);
        QCOMPARE_GT(endHeading(joined({mannequinMotion(Idle), turningWalk({2, 32})})), 70);
    }

    void aWalkThereAndBackEndsWhereItBegan() {
        const Project cut = sequenced({mannequinMotion(Walk, 2), mannequinMotion(Walk, 2)}, 0);
        const Project back = valueOf(edit::changeStripsOf<ClipStrip>(cut, {stripNumber(cut, 1).id},
                                                                     [](ClipStrip& strip) { strip.reverse = true; }));
        const Project project = valueOf(motion::joinStrips(back, allStrips(back), motion::naturalJoins));
        const eval::Evaluator player = playerOf(project);
        QCOMPARE_LT(
            distance(jointAt(player, Role::Hips, 0), jointAt(player, Role::Hips, stripNumber(project, 1).span().last)),
            0.4);
    }

    void aJumpIsFoundThoughItsHipsLeaveTheArc() {
        io::ImportedMotion jump = mannequinMotion(Jump);
        const std::vector<eval::Seconds> plain = leapsOf(jump);
        QCOMPARE(plain.size(), 1U);
        // As when a character with long feet points them in the air.
        std::vector<float>& heights = hipsCurve(jump, Property::Location, 1);
        const auto top = static_cast<double>(std::ranges::max_element(heights) - heights.begin());
        for (size_t frame = 0; frame < heights.size(); ++frame) {
            heights[frame] -= static_cast<float>(0.05 * eval::bump((static_cast<double>(frame) - top) / 8 + 0.5));
        }
        const std::vector<eval::Seconds> bent = leapsOf(jump);
        QCOMPARE(bent.size(), 1U);
        QCOMPARE_LT(std::abs(bent.front().length() - plain.front().length()), 0.1);
        QVERIFY(leapsOf(mannequinMotion(Run, 4)).empty());
    }

    void aGaitStopsBeforeABlowSetsIn() {
        const Project project = joined({mannequinMotion(Run, 4.4), mannequinMotion(Kick)});
        QCOMPARE(gradingOf(project).grade(), motion::JoinGrade::Good);
        const ClipStrip& kick = stripNumber(project, 1);
        const Frame setsIn = kick.start - kick.clipRange.first;
        QCOMPARE_GT(setsIn, framesOfJoin(project).first + framesOfJoin(project).length() / 2);
        QCOMPARE_LE(setsIn, framesOfJoin(project).last);
        QCOMPARE_GE(stripNumber(joined({mannequinMotion(Guard), mannequinMotion(Kick)}), 1).clipRange.first, 0);
    }

    void aClipThatEndsInItsLandingIsHeldThere() {
        io::ImportedMotion jump = mannequinMotion(Jump);
        const std::vector<float>& heights = hipsCurve(jump, Property::Location, 1);
        const auto bottom = std::min_element(std::ranges::max_element(heights), heights.end()) - heights.begin();
        const Project project = joined({cutAfter(jump, static_cast<size_t>(bottom)), mannequinMotion(Walk, 3.4)});
        QCOMPARE(faultsOf(project), "");
        QCOMPARE_GT(stripNumber(project, 0).span().last, bottom + 5);
    }

    void aRunningJumpThatEndsAsItBeganIsPlayedOnce() {
        io::ImportedMotion jump = mannequinMotion(Run, 2);
        std::vector<float>& heights = hipsCurve(jump, Property::Location, 1);
        for (size_t frame = 0; frame < heights.size(); ++frame) {
            const double fromTop = (static_cast<double>(frame) - 17) / 30;
            heights[frame] += static_cast<float>(std::max(0.0, 0.7 - 9.81 / 2 * fromTop * fromTop));
        }
        const auto framesAloft = [](const Project& project) {
            const eval::Evaluator player = playerOf(project);
            int count = 0;
            for (int frame = 0; frame < project.range.last; ++frame) {
                count += lowestFoot(player, frame) > 0.35 ? 1 : 0;
            }
            return count;
        };
        const Project running = joined({mannequinMotion(Run), jump, mannequinMotion(Run)});
        QCOMPARE(faultsOf(running), "");
        QCOMPARE(framesAloft(running), framesAloft(joined({jump})));
        const Project standing = joined({mannequinMotion(Idle), jump, mannequinMotion(Idle)});
        QCOMPARE(framesAloft(standing), framesAloft(running));
    }

    void aSlowBowIsNoIdleToRepeat() {
        io::ImportedMotion bow = mannequinMotion(Idle);
        const Frame frames = bow.clips.front()->span().last;
        turnBone(bow, Role::Spine, [&](double frame) { return Vec3{0.4 * eval::bump(frame / frames), 0, 0}; });
        QCOMPARE(stripNumber(joined({mannequinMotion(Walk), bow, mannequinMotion(Walk)}), 1).repeat, 1);
    }

    void aLyingBodyKeepsItsHeadWhereItWas() {
        const Project project = joined({lying(0), lying(1.3)});
        const auto trunkAt = [player = playerOf(project)](Frame frame) {
            return onFloor(jointAt(player, Role::Head, frame) - jointAt(player, Role::Hips, frame));
        };
        QCOMPARE_LT(angleBetween(trunkAt(0), trunkAt(project.range.last)), toRadians(2));
    }

    void aBriefClipIsHeldWhileARunStopsAndStarts() {
        const io::ImportedMotion run = mannequinMotion(Run, 4.4);
        const Project project = joined({run, mannequinMotion(Idle, 0.08), run});
        QCOMPARE(gradingOf(project).grade(), motion::JoinGrade::Good);
        QCOMPARE(gradingOf(project, 2).grade(), motion::JoinGrade::Good);
    }

    void aCycleBetweenTwoJoinsIsSeenWhole() {
        const Project project = joined({mannequinMotion(Idle), mannequinMotion(Walk), mannequinMotion(Run)});
        QCOMPARE_GT(stripNumber(project, 2).start - framesOfJoin(project).last, 28);
        QCOMPARE(gradingOf(project, 2).grade(), motion::JoinGrade::Good);
    }

    void aRetargetedCycleStillCloses() {
        for (const double size : {0.5, 0.7, 1.3}) {
            // Other arms make the hands touch the body elsewhere.
            Skeleton performer = mannequin::mannequinSkeleton();
            for (const Role role : {Role::LeftForearm, Role::RightForearm, Role::LeftUpperArm, Role::RightUpperArm}) {
                Vec3& offset = performer.bones[performer.roles[role]].rest.translation;
                offset = offset * size;
            }
            rig::findReferencePose(performer, {});
            const Project project = joined({mannequinMotion(Run)}, {.onto = performer});
            const eval::Evaluator player = playerOf(project);
            const auto handAt = [&](Role hand, Frame frame) {
                return jointAt(player, hand, frame) - jointAt(player, Role::Hips, frame);
            };
            for (const Role hand : {Role::LeftHand, Role::RightHand}) {
                QCOMPARE_LT(distance(handAt(hand, 0), handAt(hand, project.range.last)), 1e-3);
            }
        }
    }

    void cutsOfAStandAreNotOfferedTwice() {
        const Project project = joined({mannequinMotion(Idle), mannequinMotion(Walk, 3.4)});
        const std::vector<motion::JoinCandidate> offers =
            valueOf(motion::findJoins(project, stripNumber(project, 1).id));
        QCOMPARE_GT(offers.size(), 1U);
        for (const motion::JoinCandidate& offer : std::span(offers).subspan(1)) {
            QVERIFY(offer.laterSkip != offers.front().laterSkip || offer.overlap != offers.front().overlap);
        }
    }

    void unequalLegsStandOnOneFloor() {
        Skeleton performer = mannequin::mannequinSkeleton();
        performer.bones[performer.roles[Role::RightFoot]].rest.translation.y -= 0.03;
        rig::findReferencePose(performer, {});
        const Project project = joined({mannequinMotion(Walk, 3)}, {.onto = performer});
        const eval::Evaluator player = playerOf(project);
        std::array lowest{HUGE_VAL, HUGE_VAL};
        for (int frame = 0; frame < project.range.last; ++frame) {
            lowest = {std::min(lowest[0], jointAt(player, Role::LeftToe, frame).y),
                      std::min(lowest[1], jointAt(player, Role::RightToe, frame).y)};
        }
        QCOMPARE_LT(std::abs(lowest[0] - lowest[1]), 0.01);
    }
};

QTEST_GUILESS_MAIN(JoinChoiceTest)
#include "join_choice_test.moc"
