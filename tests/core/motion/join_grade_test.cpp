// Joins that look bad, each in a way of its own, and that the grade has to find out.

#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/strips.h"
#include "core/motion/join/limb_measures.h"
#include "tests/core/motion/join_scenes.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;
using enum mannequin::MannequinClip;
using motion::JoinGrade;
using motion::Measure;

namespace {

/// The later strip is dragged back over the earlier.
Project overlapped(const std::vector<io::ImportedMotion>& motions, Frame overlap, FadeShape kind) {
    const Project cut = sequenced(motions, 0);
    const StripId later = stripNumber(cut, 1).id;
    return valueOf(edit::changeStripsOf<ClipStrip>(valueOf(edit::moveStrips(cut, {later}, {-overlap})), {later},
                                                   [&](ClipStrip& strip) { strip.join.fade = kind; }));
}

} // namespace

class JoinGradeTest : public QObject {
    Q_OBJECT

private slots:
    void aFadeThatGlidesIsFoundOut() {
        const std::vector motions{mannequinMotion(Idle), mannequinMotion(Walk, 3.4)};
        QCOMPARE_GT(gradingOf(sequenced(motions, 45)).share(motion::Measure::Glide), 1);
        QCOMPARE_LT(gradingOf(joined(motions)).share(motion::Measure::Glide), 0.5);
    }

    void risingFromTheFloorInAJoinIsNeverGood() {
        const Project project = joined({mannequinMotion(DeathBackward), mannequinMotion(Run, 4.4)});
        QCOMPARE(gradingOf(project).grade(), motion::JoinGrade::Poor);
        QCOMPARE_GT(gradingOf(project).share(motion::Measure::Posture), 1);
        QCOMPARE(gradingOf(project).remedy, motion::JoinRemedy::Bridge);
    }

    void aGaitDoesNotWalkIntoAChair() {
        io::ImportedMotion seated = mannequinMotion(Idle);
        for (const Side side : {Side::Left, Side::Right}) {
            turnBone(seated, onSide(Role::LeftThigh, side), [](double) { return Vec3{-1.4, 0, 0}; });
            turnBone(seated, onSide(Role::LeftShin, side), [](double) { return Vec3{1.4, 0, 0}; });
        }
        std::ranges::for_each(hipsCurve(seated, Property::Location, 1), [](float& height) { height -= 0.35F; });
        const Project project = joined({mannequinMotion(Walk, 3.4), seated, mannequinMotion(Idle)});
        QCOMPARE(gradingOf(project).grade(), JoinGrade::Poor);
        QCOMPARE(gradingOf(project).remedy, motion::JoinRemedy::Bridge);
        QCOMPARE_LT(gradingOf(project, 2).share(Measure::Posture), 1);
    }

    void aBodyThatSwivelsOnTheFloorIsFoundOutAndItsOffsetBlamed() {
        const Project project = sequenced({lying(0), lying(0)}, 30);
        QCOMPARE(gradingOf(project).grade(), JoinGrade::Good);
        const motion::JoinGrading turned = gradingOf(valueOf(edit::changeStripsOf<ClipStrip>(
            project, {stripNumber(project, 1).id}, [](ClipStrip& strip) { strip.placement.turn = 1.2; })));
        QCOMPARE_GT(turned.share(Measure::Swivel), 1.5);
        QCOMPARE(turned.remedy, motion::JoinRemedy::CloseOffset);
    }

    void aSplitIsAGoodJoinWhereverItFalls() {
        for (const mannequin::MannequinClip which : {Jump, Kick, DeathBackward}) {
            const Project project = joined({mannequinMotion(which)});
            for (int frame = 2; frame < project.range.last - 1; frame += 3) {
                const Project split = valueOf(edit::splitStrip(project, stripNumber(project, 0).id, frame));
                QVERIFY2(faultsOf(split).isEmpty(), qPrintable(QString::number(frame) + faultsOf(split)));
            }
        }
    }

    void aStrayKeyIsNoExcuseForItself() {
        io::ImportedMotion spiked = mannequinMotion(Idle);
        hipsCurve(spiked, Property::Location, 1)[25] -= 0.9F;
        QCOMPARE(gradingOf(sequenced({mannequinMotion(Idle), spiked}, 30)).grade(), JoinGrade::Poor);
    }

    void aHurriedStartIsNotGoodThoughNoPushIsTooHard() {
        const std::vector motions{mannequinMotion(Idle), mannequinMotion(Run, 4.4)};
        const motion::JoinGrading hurried = gradingOf(overlapped(motions, 15, FadeShape::Natural));
        QCOMPARE_LT(hurried.share(Measure::Surge), 1);
        QCOMPARE_GT(hurried.share(Measure::Rush), 1);
        QCOMPARE_LT(gradingOf(joined(motions)).share(Measure::Rush), 0.8);
    }

    void gaitsInPlaceAreGradedOnTheirTreadmill() {
        // The stride has 32 frames.
        const std::vector motions{inPlace(Walk, 3), inPlace(Walk, 3)};
        const motion::JoinGrading inStep = gradingOf(sequenced(motions, 32));
        QCOMPARE(inStep.grade(), JoinGrade::Good);
        QCOMPARE_LT(inStep.limits[Measure::Skate], 0.07);
        QCOMPARE_GT(gradingOf(sequenced(motions, 48)).share(Measure::Skate), 1.5);
        QCOMPARE(faultsOf(joined({inPlace(Walk), mannequinMotion(Idle), inPlace(Run)}, {.inPlace = true})), "");
    }

    void aJoltAwayFromTheJoinIsNoExcuseForOneInIt() {
        io::ImportedMotion twitching = mannequinMotion(Idle);
        const Frame twitch = twitching.clips.front()->span().last - 30;
        turnBone(twitching, Role::LeftUpperArm, [&](double frame) { return Vec3{frame == twitch ? 1.0 : 0.0, 0, 0}; });
        io::ImportedMotion reaching = mannequinMotion(Idle);
        turnBone(reaching, Role::LeftUpperArm, [](double) { return Vec3{0.6, 0, 0}; });
        QCOMPARE_GT(gradingOf(sequenced({twitching, reaching}, 2)).share(Measure::Hand), 1.5);
    }

    void legsThatChangeSidesPassThroughEachOther() {
        io::ImportedMotion crossed = mannequinMotion(Idle);
        const double inwards =
            crossed.skeleton->restInWorld(crossed.skeleton->roles[Role::LeftThigh]).translation.x > 0 ? -1 : 1;
        turnBone(crossed, Role::LeftThigh, [&](double) { return Vec3{0, 0, 0.9 * inwards}; });
        turnBone(crossed, Role::RightThigh, [&](double) { return Vec3{0, 0, -0.1 * inwards}; });
        const motion::JoinGrading grading = gradingOf(sequenced({mannequinMotion(Idle), crossed}, 30));
        QCOMPARE_GT(grading.share(Measure::Clash), 1);
        QCOMPARE(gradingOf(sequenced({mannequinMotion(Idle), mannequinMotion(Idle)}, 30)).measures[Measure::Clash], 0);
    }

    void anArmDoesNotPassThroughTheBodyUnseen() {
        // It hangs across the front, and then across the back.
        const auto across = [](double swing) {
            io::ImportedMotion motion = mannequinMotion(Idle);
            const double inwards =
                motion.skeleton->restInWorld(motion.skeleton->roles[Role::LeftUpperArm]).translation.x > 0 ? -1 : 1;
            turnBone(motion, Role::LeftUpperArm, [&](double) { return Vec3{0, 0, 0.6 * inwards}; });
            turnBone(motion, Role::LeftUpperArm, [&](double) { return Vec3{swing, 0, 0}; });
            return motion;
        };
        QCOMPARE(gradingOf(sequenced({across(-0.9), across(0.9)}, 40)).faults(), std::vector{Measure::Clash});
    }

    void aJumpIsNoExcuseForAFlightThatDoesNotFall() {
        const auto lifted = [](const std::function<double(double)>& heightAt) {
            io::ImportedMotion motion = mannequinMotion(Idle);
            std::vector<float>& heights = hipsCurve(motion, Property::Location, 1);
            for (size_t frame = 0; frame < heights.size(); ++frame) {
                heights[frame] += static_cast<float>(std::max(0.0, heightAt(static_cast<double>(frame) / 30 - 1)));
            }
            const Project project = joined({motion});
            return motion::measureMotion(playerOf(project), project.range, project.range, 30);
        };
        const motion::MotionMeasures jump = lifted([](double seconds) { return 0.45 - 9.81 / 2 * seconds * seconds; });
        const motion::JoinGrading floating{
            lifted([](double seconds) { return 0.1 - seconds * seconds; }),
            motion::naturalLimits(playerOf(joined({mannequinMotion(Idle)})), jump, jump)};
        QCOMPARE_LT(jump[Measure::Hover], 0.07);
        QCOMPARE(floating.faults(), std::vector{Measure::Hover});
    }

    void aJumpThatBrakesInTheAirIsFoundOut() {
        const auto hoverOf = [](double braking) {
            io::ImportedMotion motion = mannequinMotion(Idle);
            for (size_t frame = 0; frame < 60; ++frame) {
                const double fromTop = static_cast<double>(frame) / 30 - 1;
                hipsCurve(motion, Property::Location, 1)[frame] +=
                    static_cast<float>(std::max(0.0, 0.45 - 9.81 / 2 * fromTop * fromTop));
                hipsCurve(motion, Property::Location, 2)[frame] +=
                    static_cast<float>(fromTop * (3 - braking / 2 * fromTop));
            }
            return motion::measureMotion(playerOf(joined({motion})), {15, 45}, {0, 59}, 30)[Measure::Hover];
        };
        QCOMPARE_LT(hoverOf(0), 0.07);
        QCOMPARE_GT(hoverOf(4), 0.4);
    }

    void aScuffInEachSwingDoesNotHideASkate() {
        // The feet never leave the floor: one stays, or slides along at `skate` of the body's speed, while the other
        // swings.
        const auto shuffle = [](double skate) {
            motion::MeasuredPaths paths{0, 59, 60};
            paths.legs.resize(2);
            std::array<Vec3, 2> feet;
            for (int sample = 0; sample < paths.count; ++sample) {
                constexpr double step = 0.05;
                paths.hips.push_back({0, 1, step * sample});
                for (size_t foot = 0; foot < 2; ++foot) {
                    const int phase = (sample + 10 * static_cast<int>(foot)) % 20;
                    feet[foot].z += step * (phase < 7 ? skate : 1.5);
                    paths.legs[foot].ankle.push_back(feet[foot]);
                    paths.legs[foot].ball.push_back(feet[foot]);
                }
            }
            motion::MotionMeasures measures;
            motion::measureFeet(paths, 1, measures);
            return measures;
        };
        const eval::Evaluator player = playerOf(joined({mannequinMotion(Idle)}));
        const motion::JoinGrading grading{shuffle(0.3), motion::naturalLimits(player, shuffle(0), shuffle(0))};
        QCOMPARE_LT(grading.measures[Measure::Skate], 1.5 * shuffle(0)[Measure::Skate]);
        QCOMPARE(grading.faults().front(), Measure::Slide);
        QCOMPARE(grading.grade(), JoinGrade::Poor);
    }
};

QTEST_GUILESS_MAIN(JoinGradeTest)
#include "join_grade_test.moc"
