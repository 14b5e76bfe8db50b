#include "core/mannequin/figure.h"
#include "core/mannequin/pose_clip.h"
#include "core/model/names.h"
#include "core/travel/manoeuvre.h"
#include "tests/core/travel/travel_checks.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::scenes;

class ManoeuvreTest : public QObject {
    Q_OBJECT

    Project cast_ = mannequin::mannequinProject();
    travel::Walker walker_ = travel::Walker::of(cast_.skeletons[0], 30).value();

    Shared<Clip> clip(const char* name) const {
        return mannequin::mannequinClip(fromWord<mannequin::MannequinClip>(name).value(), cast_.skeletons[0]->id, 30);
    }
    eval::Evaluator playerOfClip(const Shared<Clip>& played) const { return {walker_.skeleton(), played}; }

    static double apart(const pose::WorldPose& a, const pose::WorldPose& b, const Placement& placeOfB) {
        double most = 0;
        for (int bone = 0; bone < a.boneCount(); ++bone) {
            most = std::max(most, distance(a.position(bone), placeOfB * b.position(bone)));
        }
        return most;
    }

private slots:
    void aStrideIsCutFromATakeThatStartsAndStops() {
        Project walked = withPath(cast_, "0,0 5,4");
        walked = valueOf(ops::edited("merge", walked, {{"all", true}}));
        const ClipId take = walked.characters[0]->tracks.back()->strips[0]->get<ClipStrip>().clip;
        const travel::Gait cycle = travel::gaitOf(walker_, clip("Walk")).value();
        const travel::Gait cut = travel::gaitOf(walker_, findById(walked.clips, take)).value();
        QCOMPARE(cut.period, cycle.period);
        QCOMPARE_LT(std::abs(cut.speed() / cycle.speed() - 1), 0.08);
        const eval::Evaluator player = playerOfClip(travel::recordGait(walker_, cut));
        QCOMPARE_LT(apart(player.worldAt(3 * cut.period + 5), player.worldAt(5), cut.take.at(3 * cut.period).path),
                    1e-3);
        QVERIFY(!travel::gaitOf(walker_, clip("Idle")) && !travel::gaitOf(walker_, clip("Punch")));
    }

    void aTakeOfLittleMoreThanAStrideIsEnough() {
        const travel::Gait run = travel::gaitOf(walker_, clip("Run")).value();
        const eval::Evaluator player = playerOfClip(travel::recordGait(walker_, run));
        for (int first = 0; first < run.period; first += 4) {
            std::vector<pose::Pose> poses;
            for (int frame = 0; frame < 1.7 * run.period; ++frame) {
                poses.push_back(player.poseAt(first + frame));
            }
            const Clip take = mannequin::clipFromPoses(*walker_.skeleton(), poses, 0, 1);
            QCOMPARE(travel::gaitOf(walker_, take).value().period, run.period);
        }
    }

    void feetThatSlideInACycleAreHeld() {
        const travel::Gait walk = travel::gaitOf(walker_, clip("Walk")).value();
        const eval::Evaluator even = playerOfClip(travel::recordGait(walker_, walk));
        std::vector<pose::Pose> poses;
        for (int frame = 0; frame <= walk.period; ++frame) {
            const double surge = 0.025 * std::sin(4 * pi * frame / walk.period);
            mannequin::placePose(*walker_.skeleton(), {{0, 0, surge}, 0}, poses.emplace_back(even.poseAt(frame)));
        }
        const Shared<Clip> sliding = mannequin::clipFromPoses(*walker_.skeleton(), poses, 0, 1);
        const auto skateOf = [&](const Shared<Clip>& played) {
            return motion::measureMotion(playerOfClip(played), played->span(), played->span(),
                                         30)[motion::Measure::Skate];
        };
        const travel::Gait held = travel::gaitOf(walker_, sliding).value();
        QCOMPARE_LT(skateOf(travel::recordGait(walker_, held)), skateOf(sliding) / 4);
        QCOMPARE_LT(std::abs(held.speed() / walk.speed() - 1), 0.01);
    }

    void itMeetsBothEndsOnPlantedFeet() {
        const travel::Take stand = travel::standOf(walker_, clip("Guard"), {});
        const travel::Gait walk = travel::gaitOf(walker_, clip("Walk")).value();
        const travel::Gait run = travel::gaitOf(walker_, clip("Run")).value();
        const travel::ManoeuvreEnd still{nullptr, 0, 3};
        const std::vector<travel::Manoeuvre> all{
            {still, {&walk, 0, 3}, {{0, 0, 0.6}, 0}},  {still, {&run, 0, 3}, {{0, 0, 0.9}, 0}},
            {{&walk, 1, 3}, still, {{0, 0, 0.55}, 0}}, {{&run, 0, 3}, still, {{0, 0, 0.75}, 0}},
            {{&run, 1, 3}, still, {{0, 0, 1.3}, 0}},   {{&walk, 0, 3}, {&run, 1, 3}, {{0, 0, 0.85}, 0}},
            {still, still, {{0, 0, -0.1}, 0}},         {still, still, {{0, 0, 0.8}, 0}},
            {still, still, {{0.35, 0, 0}, -0.2}},      {still, still, {{}, 2.9}}};
        for (const travel::Manoeuvre& wanted : all) {
            const travel::SolvedManoeuvre solved = travel::solveManoeuvre(walker_, stand, wanted);
            const eval::Evaluator player = playerOfClip(solved.clip);
            const auto missAt = [&](const travel::ManoeuvreEnd& end, Frame frame, int beyond, const Placement& place) {
                const int sample = end.gait ? end.gait->swings[end.swinging] : 0;
                const pose::WorldPose own =
                    end.gait ? playerOfClip(travel::recordGait(walker_, *end.gait)).worldAt(sample + beyond)
                             : playerOfClip(clip("Guard")).worldAt(0);
                return apart(player.worldAt(frame + beyond), own,
                             place * inverse(end.gait ? end.gait->take.at(sample).path : Placement{}));
            };
            QCOMPARE_LT(missAt(wanted.from, solved.frames.first, -3, {}), 0.04);
            QCOMPARE_LT(missAt(wanted.to, solved.frames.last, 3, wanted.end), 0.04);
            for (int frame = 0; frame < solved.frames.last; ++frame) {
                for (const Role toe : {Role::LeftToe, Role::RightToe}) {
                    const Vec3 from = jointAt(player, toe, frame);
                    const Vec3 to = jointAt(player, toe, frame + 1);
                    QVERIFY(std::max(from.y, to.y) > 0.04 || length(onFloor(to - from)) < 0.01);
                }
            }
            const FrameRange whole = solved.clip.span();
            QCOMPARE_LT(motion::measureMotion(player, whole, whole, 30)[motion::Measure::Surge], 13.5);
        }
    }
};

QTEST_GUILESS_MAIN(ManoeuvreTest)
#include "manoeuvre_test.moc"
