#include "core/constraints/reach.h"
#include "tests/support/random_stacks.h"
#include "tests/support/rig_cases.h"

#include <QTest>

using namespace clipweave;
using constraints::ReachGoal;

namespace {

constexpr double stepsPerSecond = 60;
constexpr int stepCount = 240;

/// A target that eases in, moves for two seconds between a place in reach and one that may be far past it, and eases
/// out. It goes anywhere but through the body and behind the other shoulder.
struct MovingPin {
    rig::Limb limb;
    Side side = Side::Left;
    bool isLeg = false;
    Vec3 first; ///< Two angles, and the distance from the limb's first joint in lengths of the limb.
    Vec3 last;
    Quat rotation;
    bool holdsRotation = false;
    double start = 0; ///< In seconds.

    static MovingPin drawn(stacks::Dice& dice, const Skeleton& skeleton, Side side, bool isLeg) {
        const auto place = [&](double nearest, double furthest) {
            return isLeg ? Vec3{dice.between(-0.3, 0.9), dice.between(-0.8, 1.5), dice.between(nearest, furthest)}
                         : Vec3{dice.between(-1, 2.3), dice.between(-1.3, 1.3), dice.between(nearest, furthest)};
        };
        MovingPin pin{rig::limbFrom(skeleton, onSide(isLeg ? Role::LeftThigh : Role::LeftUpperArm, side)).value(),
                      side,
                      isLeg,
                      place(0.5, 1),
                      place(0.8, isLeg ? 1.6 : 2.2),
                      dice.rotation(1),
                      dice.chance(0.5),
                      dice.between(0, 0.5)};
        if (dice.chance(0.5)) {
            std::swap(pin.first, pin.last);
        }
        return pin;
    }

    Vec3 polarAt(double seconds) const { return lerp(first, last, smoothStep((seconds - 1) / 2)); }

    ReachGoal goalAt(double seconds, const rig::FigurePose& own) const {
        constexpr double ease = 0.6;
        const auto [aside, up, span] = polarAt(seconds);
        const Vec3 out = rig::outwards(side) * std::sin(aside);
        const Vec3 way = isLeg ? out + Vec3{0, -std::cos(up), std::sin(up)} * std::cos(aside)
                               : (out + Vec3{0, 0, std::cos(aside)}) * std::cos(up) + rig::upwards * std::sin(up);
        const double size = length(own.way(limb.upper, limb.lower)) + length(own.way(limb.lower, limb.end));
        // A wrist that could be: turned from where the arm's swing takes it.
        const Quat swing = isLeg ? Quat{} : rotationBetween({0, 0, 1}, way) * fromAxisAngle({1, 0, 0}, -pi / 2);
        return {limb.end,
                {own[limb.upper].translation + way * (span * size), swing * rotation * own[limb.end].rotation},
                smoothStep((seconds - start) / ease) * smoothStep((3.45 + start - seconds) / ease),
                holdsRotation};
    }

    /// The way that the elbow or knee points, in the upper bone's axes.
    Vec3 bendIn(const rig::FigurePose& pose) const {
        const Vec3 upper = normalised(pose.way(limb.upper, limb.lower));
        const Vec3 lower = pose.way(limb.lower, limb.end);
        return inverse(pose[limb.upper].rotation) * normalised(upper * dot(upper, lower) - lower);
    }
};

/// The worst of a reach.
struct Faults {
    double jerk = 0;       ///< The change of a joint's velocity from one step to the next, in m/s.
    double heldJerk = 0;   ///< The same, while every pin holds.
    double spin = 0;       ///< Of a limb's bone in one step, in radians.
    double miss = 0;       ///< Of a single target within the limb's length, in metres.
    double slip = 0;       ///< Of a foot without a pin.
    double turnOfBend = 0; ///< Radians by which an elbow or knee has changed its side.
};

Faults faultsOf(const eval::Evaluator& player, Frame last, std::span<const MovingPin> pins) {
    const Skeleton& skeleton = player.skeleton();
    const constraints::Reach reach(skeleton);
    rig::FigurePose own(skeleton);
    std::vector<rig::FigurePose> poses;
    Faults worst;
    const auto note = [](double& most, double value) { most = std::isnan(value) ? 1e9 : std::max(most, value); };
    for (int step = 0; step < stepCount; ++step) {
        const double seconds = step / stepsPerSecond;
        pose::Pose pose = player.poseAt(last * step / stepCount);
        own.assign([&](int bone) { return pose.local(skeleton, bone); });
        std::vector<ReachGoal> goals;
        for (const MovingPin& pin : pins) {
            goals.push_back(pin.goalAt(seconds, own));
        }
        reach.solve(goals, pose);
        rig::FigurePose& now = poses.emplace_back(own);
        now.assign([&](int bone) { return pose.local(skeleton, bone); });
        for (const Role foot : {Role::LeftFoot, Role::RightFoot}) {
            if (std::ranges::count(goals, skeleton.roles[foot], &ReachGoal::end) == 0) {
                note(worst.slip, distance(now.at(foot), own.at(foot)));
            }
        }
        if (pins.size() == 1 && goals[0].weight == 1 && pins[0].polarAt(seconds).z < 1) {
            note(worst.miss, distance(now[goals[0].end].translation, goals[0].target.translation));
        }
        if (step < 2) {
            continue;
        }
        const rig::FigurePose& before = poses[step - 1];
        for (const MovingPin& pin : pins) {
            note(worst.turnOfBend, angleBetween(pin.bendIn(now), pin.bendIn(own)));
            for (const int bone : {pin.limb.upper, pin.limb.lower, pin.limb.end}) {
                note(worst.spin, angleBetween(now[bone].rotation, before[bone].rotation));
            }
        }
        for (const Role role : {Role::Hips, Role::Head, Role::LeftUpperArm, Role::RightUpperArm, Role::LeftForearm,
                                Role::RightForearm, Role::LeftHand, Role::RightHand, Role::LeftShin, Role::RightShin}) {
            const double jerk = length(now.at(role) - before.at(role) * 2 + poses[step - 2].at(role)) * stepsPerSecond;
            note(worst.jerk, jerk);
            note(worst.heldJerk, seconds > 1.15 && seconds < 2.85 ? jerk : 0);
        }
    }
    return worst;
}

Project idling() {
    return scenes::sequenced({scenes::mannequinMotion(mannequin::MannequinClip::Idle)}, 0);
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void noJointPops_data() {
        QTest::addColumn<bool>("isLeg");
        QTest::addColumn<int>("count");
        QTest::newRow("a hand") << false << 1;
        QTest::newRow("two hands") << false << 2;
        QTest::newRow("a foot") << true << 1;
        QTest::newRow("two feet") << true << 2;
    }

    /// Joints go at up to 4 m/s in an ease and 2 m/s in a hold. The ease itself has jerks of up to 0.7 m/s.
    void noJointPops() {
        QFETCH(bool, isLeg);
        QFETCH(int, count);
        const std::array figures{idling(), scenes::playedOn(scenes::mannequinMotion(mannequin::MannequinClip::Idle),
                                                            scenes::rigCase("rig_feet_under_root").skeleton)};
        const int cases = 24 * std::max(1, qEnvironmentVariableIntValue("CLIPWEAVE_MORE_CASES"));
        std::vector<double> jerks;
        for (int seed = 0; seed < cases; ++seed) {
            stacks::Dice dice(seed);
            const Project& project = figures[seed / 2 % 2];
            const eval::Evaluator player = scenes::playerOf(project);
            std::vector<MovingPin> pins;
            pins.reserve(count);
            for (int index = 0; index < count; ++index) {
                pins.push_back(MovingPin::drawn(dice, player.skeleton(), rig::bothSides[(seed + index) % 2], isLeg));
            }
            const Faults faults = faultsOf(player, project.range.last, pins);
            QVERIFY2(faults.jerk < 1.1 && faults.spin < toRadians(12) && faults.miss < 1e-3 && faults.slip < 1e-3 &&
                         faults.turnOfBend < toRadians(1),
                     qPrintable(QString::asprintf(
                         "Seed %d: jerk %.2f, spin %.2f, miss %.4f, slip %.4f, turn of the bend %.3f", seed,
                         faults.jerk, faults.spin, faults.miss, faults.slip, faults.turnOfBend)));
            jerks.push_back(faults.heldJerk);
        }
        std::ranges::sort(jerks);
        QCOMPARE_LT(jerks[jerks.size() / 2], 0.25);
    }

    void aGoalAtTheLimbsOwnPlaceChangesNothing() {
        const Project project = scenes::sequenced({scenes::mannequinMotion(mannequin::MannequinClip::Walk)}, 0);
        const eval::Evaluator player = scenes::playerOf(project);
        const Skeleton& skeleton = player.skeleton();
        for (int frame = 0; frame < project.range.last; frame += 3) {
            const pose::Pose own = player.poseAt(frame);
            std::vector<ReachGoal> goals;
            for (const Role role : {Role::LeftHand, Role::RightHand, Role::LeftFoot, Role::RightFoot}) {
                goals.push_back(
                    {skeleton.roles[role], pose::boneInWorld(skeleton, own, skeleton.roles[role]), 1, true});
            }
            pose::Pose held = own;
            constraints::Reach(skeleton).solve(goals, held);
            for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
                QCOMPARE_LT(distance(pose::boneInWorld(skeleton, held, bone).translation,
                                     pose::boneInWorld(skeleton, own, bone).translation),
                            1e-5);
            }
        }
    }

    void aHeldKneeKeepsItsSideAsItsOwnMotionPassesStraight() {
        const Skeleton skeleton = mannequin::mannequinSkeleton();
        const constraints::Reach reach(skeleton);
        const int shin = skeleton.roles[Role::LeftShin];
        const int foot = skeleton.roles[Role::LeftFoot];
        const pose::Pose rest(skeleton.boneCount());
        const Vec3 place = pose::boneInWorld(skeleton, rest, foot).translation + Vec3{0, 0.25, 0};
        for (int degrees = 20; degrees >= -10; --degrees) {
            pose::Pose pose = rest;
            pose.setRotation(skeleton, shin, fromRotationVector({toRadians(degrees), 0, toRadians(3)}));
            reach.solve(std::array{ReachGoal{foot, {place}}}, pose);
            const Vec3 knee = onFloor(pose::boneInWorld(skeleton, pose, shin).translation - place);
            QCOMPARE_LT(angleBetween(knee, {0, 0, 1}), toRadians(20));
        }
    }

    void aHandStaysOnTheOtherAsThatReachesOut() {
        const Project project = idling();
        const eval::Evaluator player = scenes::playerOf(project);
        const Skeleton& skeleton = player.skeleton();
        const constraints::Reach reach(skeleton);
        const int left = skeleton.roles[Role::LeftHand];
        const int right = skeleton.roles[Role::RightHand];
        for (int step = 0; step <= 40; ++step) {
            const Transform place{{-0.05, 1.2, 0.25 + 0.01 * step}};
            const Transform grip{{0.08, 0, 0}};
            pose::Pose pose = player.poseAt(0);
            reach.solve(std::array{ReachGoal{left, grip, 1, false, right}, ReachGoal{right, place, 1, true}}, pose);
            QCOMPARE_LT(distance(pose::boneInWorld(skeleton, pose, right).translation, place.translation), 1e-3);
            QCOMPARE_LT(distance(pose::boneInWorld(skeleton, pose, left).translation, place * grip.translation), 1e-3);
        }
    }

    void bothHandsReachWhatTheTrunkCanBringThemTo() {
        const Project project = idling();
        const eval::Evaluator player = scenes::playerOf(project);
        const Skeleton& skeleton = player.skeleton();
        // A table, a box at the thighs, a shelf, and the ends of a pole.
        for (const auto& [left, right] : {std::pair<Vec3, Vec3>{{0.2, 0.95, 0.65}, {-0.2, 0.95, 0.65}},
                                          {{0.2, 0.75, 0.4}, {-0.2, 0.75, 0.4}},
                                          {{0.2, 1.85, 0.3}, {-0.2, 1.85, 0.3}},
                                          {{0.15, 1.6, 0.45}, {-0.1, 0.95, 0.45}}}) {
            const std::array goals{ReachGoal{skeleton.roles[Role::LeftHand], {left}},
                                   ReachGoal{skeleton.roles[Role::RightHand], {right}}};
            pose::Pose pose = player.poseAt(0);
            constraints::Reach(skeleton).solve(goals, pose);
            for (const ReachGoal& goal : goals) {
                QCOMPARE_LT(distance(pose::boneInWorld(skeleton, pose, goal.end).translation, goal.target.translation),
                            1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReachTest)
#include "reach_test.moc"
