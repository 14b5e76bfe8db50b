#include "core/crowd/move_maker.h"

namespace clipweave::crowd {
namespace {

/// Time that runs at full speed for `steady` frames, then slows to a halt, having covered `covered` by `total`.
Frame slowingTime(Frame time, Frame steady, Frame covered, Frame total) {
    if (time <= steady) {
        return time;
    }
    const double left = std::max(0.0, (total - time) / (total - steady));
    return covered - (covered - steady) * std::pow(left, (total - steady) / (covered - steady));
}

} // namespace

/// The swinging foot lands where the walk puts it, and the other draws up beside it.
void MoveMaker::addStop(const BoundGait& walk, Side planted) {
    const Frame from = walk.strides.passing(planted);
    const Frame step = walk.stepLength(planted);
    const Frame steady = margin(walk.footing(planted));
    const Frame halt = steady + 1.6 * (step - steady);
    const Role landing = onSide(Role::LeftFoot, otherFoot(planted));
    const Placement end{onFloor(joint(walk.poseAt(from + step, from), landing) - joint(stand_, landing)), 0};
    Footwork work;
    work.from = [=, &walk](Frame time) { return walk.poseAt(from + slowingTime(time, steady, step, halt), from); };
    work.to = standingAt(end);
    work.body = {steady, halt};
    work.foot(otherFoot(planted)) = {{std::lerp(steady, halt, 0.4), halt}, 0};
    work.foot(planted) = {{std::lerp(steady, halt, 0.4), halt}, 0.09 * leg_};
    addFootwork(
        {MoveKind::Stop, planted == Side::Left ? "Stop Left" : "Stop Right", {}, walk.footing(planted), Footing::Stand},
        work, end);
}

/// The run slows to a stand with no foot bound to its stride, so that there can be halts of several lengths.
void MoveMaker::addHalts(const BoundGait& run, Side planted) {
    const Frame from = run.strides.passing(planted);
    const Frame steady = margin(run.footing(planted));
    const bool isLeft = planted == Side::Left;
    // In hundredths of a step. They are spaced unevenly, so that the halts of two fighters add up to many lengths.
    for (const int share : isLeft ? std::array{66, 76, 104, 122} : std::array{70, 88, 98, 126}) {
        const Frame covered = run.stepLength(planted) * share / 100;
        const Frame halt = steady + std::max(1.7 * (covered - steady), 8 * beat_);
        const Placement end = inverse(run.anchorAt(from)) * run.anchorAt(from + covered);
        Footwork work;
        work.from = [=, &run](Frame time) { return run.poseAt(from + slowingTime(time, steady, covered, halt), from); };
        work.to = standingAt(end);
        work.body = {steady, halt};
        work.foot(otherFoot(planted)) = {{steady, std::lerp(steady, halt, 0.6)}, 0.09 * leg_};
        work.foot(planted) = {{steady, halt}, 0.09 * leg_};
        const std::string name = (isLeft ? "Halt Left " : "Halt Right ") + std::to_string(share);
        addFootwork({MoveKind::Stop, name, {}, run.footing(planted), Footing::Stand}, work, end);
    }
}

/// A stop played backwards: the rear foot steps out.
void MoveMaker::addStart(const BoundGait& gait, const std::string& name) {
    const Side first = otherFoot(leadingFoot());
    const Frame step = gait.stepLength(otherFoot(first));
    const Frame arrival = gait.strides.nextPassing(otherFoot(first));
    const Frame steady = margin(gait.footing(first));
    const Frame ramp = steady + 1.6 * (step - steady);
    const Frame begin = margin(Footing::Stand);
    const Frame duration = begin + ramp;
    const Role pushing = onSide(Role::LeftFoot, otherFoot(first));
    const Placement end{onFloor(joint(stand_, pushing) - joint(gait.poseAt(arrival - step, arrival), pushing)), 0};
    Footwork work;
    work.from = standingAt({});
    work.to = [=, &gait](Frame time) {
        return gait.poseAt(arrival - slowingTime(duration - time, steady, step, ramp), arrival, end);
    };
    work.body = {begin, duration - steady};
    work.foot(first) = {{begin, std::lerp(begin, work.body.last, 0.55)}, 0.09 * leg_};
    work.foot(otherFoot(first)) = {{begin, std::lerp(begin, work.body.last, 0.45)}, 0};
    addFootwork({MoveKind::Start, name, {}, Footing::Stand, gait.footing(first)}, work, end);
}

/// One step that leaves the one gait and lands in the other.
void MoveMaker::addGaitChange(MoveKind kind, const BoundGait& a, const BoundGait& b, Side planted) {
    const Frame from = a.strides.passing(planted);
    const Frame arrival = b.strides.nextPassing(planted);
    const Frame begin = margin(a.footing(planted));
    const Frame after = margin(b.footing(otherFoot(planted)));
    const Frame duration = std::max((a.stepLength(planted) + b.stepLength(planted)) / 2, begin + after + 2 * beat_);
    const double stepA = made_.set.find(MoveKind::Stride, a.footing(planted))->travel.move.z;
    const double stepB = made_.set.find(MoveKind::Stride, b.footing(planted))->travel.move.z;
    const Placement end{{0, 0, (stepA + stepB) / 2}, 0};
    Footwork work;
    work.from = [=, &a](Frame time) { return a.poseAt(from + time, from); };
    work.to = [=, &b](Frame time) { return b.poseAt(arrival + time - duration, arrival, end); };
    work.body = {begin, duration - after};
    work.foot(otherFoot(planted)) = {{begin, std::lerp(begin, work.body.last, 0.8)}, 0.09 * leg_};
    work.foot(planted) = {{std::lerp(begin, work.body.last, 0.2), work.body.last}, 0.09 * leg_};
    const std::string name = std::string(kind == MoveKind::SpeedUp ? "Speed Up" : "Slow Down") +
                             (planted == Side::Left ? " Left" : " Right");
    addFootwork({kind, name, {}, a.footing(planted), b.footing(otherFoot(planted))}, work, end);
}

void MoveMaker::addTurns(std::initializer_list<int> angles) {
    for (const int degrees : angles) {
        addTwoSteps(MoveKind::Turn, "Turn Left " + std::to_string(degrees), {{}, toRadians(degrees)}, Side::Left);
        addTwoSteps(MoveKind::Turn, "Turn Right " + std::to_string(degrees), {{}, -toRadians(degrees)}, Side::Right);
    }
}

void MoveMaker::addFirstShuffles() {
    addTwoSteps(MoveKind::Shuffle, "Step In", {{0, 0, 0.25 * leg_}, 0}, leadingFoot());
    addTwoSteps(MoveKind::Shuffle, "Long Step In", {{0, 0, 0.5 * leg_}, 0}, leadingFoot());
    addTwoSteps(MoveKind::Shuffle, "Step Back", {{0, 0, -0.25 * leg_}, 0}, otherFoot(leadingFoot()));
}

/// Steps in and back, named by their centimetres, from the shortest that helps a blow to land up to a skip.
void MoveMaker::addShuffles() {
    const Move* stride = made_.set.find(MoveKind::Stride, Footing::RunLeft);
    const double longest = stride ? std::clamp(0.85 * stride->travel.move.z, 0.7 * leg_, 4 * leg_) : 0.7 * leg_;
    const double shortest = std::clamp(0.09 * recipe_.distances.fight, 0.08 * leg_, 0.3 * leg_);
    double way = shortest;
    while (way < longest) {
        const std::string size = std::to_string(std::lround(100 * way));
        addTwoSteps(MoveKind::Shuffle, "Step In " + size, {{0, 0, way}, 0}, leadingFoot());
        if (way < 0.55 * longest) {
            addTwoSteps(MoveKind::Shuffle, "Step Back " + size, {{0, 0, -way}, 0}, otherFoot(leadingFoot()));
        }
        way = std::max(way + shortest, 1.3 * way);
    }
    // Round a point that is two fighting distances ahead.
    const double radius = 2 * recipe_.distances.fight;
    const double arc = std::min(0.42 * longest / radius, toRadians(20));
    for (const Side side : {Side::Left, Side::Right}) {
        const Placement end =
            Placement{{0, 0, radius}, side == Side::Left ? -arc : arc} * Placement{{0, 0, -radius}, 0};
        addTwoSteps(MoveKind::Circle, side == Side::Left ? "Circle Left" : "Circle Right", end, side);
    }
}

void MoveMaker::addLeaps() {
    constexpr double gravity = 9.81;
    const auto death = std::ranges::find(made_.set.moves, Footing::Dead, &Move::to);
    if (death == made_.set.moves.end()) {
        return;
    }
    const Footprint dead = death->bodies.back();
    const Footprint own = made_.set.moves.front().bodies.front();
    const double across = 2 * (dead.radius + own.radius) + distance(own.from, own.to) + 0.3 * recipe_.distances.fight;
    const double tuck = std::min(0.3 * leg_, 0.6 * heightOfTheDead_);
    for (const double share : {0.0, 0.35, 0.7}) {
        const double way = across + share * distance(dead.from, dead.to);
        const double arc = std::max(1.25 * heightOfTheDead_ - tuck, way / 6);
        const Frame bend = 8 * beat_;
        const Frame takeOff = margin(Footing::Stand) + bend;
        const FrameRange air{takeOff, takeOff + 2 * std::sqrt(2 * arc / gravity) * project_.fps};
        Footwork work;
        work.from = work.to = [=, this](Frame time) {
            const double u = std::clamp((time - air.first) / air.length(), 0.0, 1.0);
            return standingAt({{0, 4 * arc * u * (1 - u), way * smoothStep(u)}, 0})(time);
        };
        work.body = {takeOff - bend, air.last + bend};
        work.left = work.right = {air, tuck};
        work.crouch = [=, this](Frame time) {
            const double u = std::clamp(std::max(air.first - time, time - air.last) / bend, 0.0, 1.0);
            return 0.2 * leg_ * 6.75 * u * (1 - u) * (1 - u); // Deepest a third of the way from the air.
        };
        addFootwork({MoveKind::Leap, "Leap " + std::to_string(std::lround(100 * way))}, work, {{0, 0, way}, 0});
    }
}

/// `work` is timed from the move's start, and all of it happens between the two fades.
void MoveMaker::addFootwork(Move move, Footwork work, const Placement& end) {
    move.duration = std::max({work.body.last + margin(move.to), 2 * margin(move.from), 2 * margin(move.to)});
    move.first = std::ceil(margin(move.from));
    move.travel = end;
    work.frames = {-move.first, move.duration + margin(move.to)};
    const Shared<Clip> clip = keep(bakeFootwork(*skeleton_, work, std::min(beat_, 1.0)), "Footwork " + move.name);
    add(std::move(move), clip);
}

/// Where one foot could not span the way while the other stands, the second leaves before the first lands.
void MoveMaker::addTwoSteps(MoveKind kind, const std::string& name, const Placement& end, Side first) {
    const Frame begin = margin(Footing::Stand);
    const bool isBrisk = recipe_.rules != BattleRules::First;
    const double legs = length(end.move) / leg_;
    const double amble = kind == MoveKind::Circle ? 8 : 4 + 3 * std::min(legs, 0.8) + 1.2 * std::abs(end.turn);
    const Frame step = (isBrisk ? amble : 7 + std::abs(end.turn)) * beat_;
    const Frame together = isBrisk ? step * std::clamp(1 - 0.5 / std::max(legs, 0.5), 0.0, 0.85) : 0;
    const double lift = (isBrisk ? 0.1 + 0.05 * legs : 0.085) * leg_;
    Footwork work{standingAt({}), standingAt(end), {}, {begin, begin + 2 * step}, {}, {}};
    work.foot(first) = {{begin, begin + step + together}, lift};
    work.foot(otherFoot(first)) = {{begin + step - together, begin + 2 * step}, lift};
    addFootwork({kind, name}, work, end);
}

} // namespace clipweave::crowd
