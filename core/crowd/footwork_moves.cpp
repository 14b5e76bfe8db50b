#include "core/crowd/move_maker.h"

// Which manoeuvres a fighter needs. The travel solver works out how to make them.
namespace clipweave::crowd {
namespace {

std::string sideName(Side side) {
    return side == Side::Left ? "Left" : "Right";
}

} // namespace

void MoveMaker::addStart(Footing gait, const std::string& name) {
    // The rear foot steps out.
    const Footing to = footingOn(gait, otherFoot(leadingFoot()));
    addManoeuvre({MoveKind::Start, name, {}, Footing::Stand, to}, {{0, 0, 0.9 * stepLength(to)}, 0});
}

void MoveMaker::addStop(Side planted) {
    const Footing from = footingOn(Footing::WalkLeft, planted);
    addManoeuvre({MoveKind::Stop, "Stop " + sideName(planted), {}, from}, {{0, 0, 0.85 * stepLength(from)}, 0});
}

void MoveMaker::addHalts(Side planted) {
    const Footing from = footingOn(Footing::RunLeft, planted);
    // In hundredths of a step. They are spaced unevenly, so that the halts of two fighters add up to many lengths.
    for (const int share : planted == Side::Left ? std::array{66, 76, 104, 122} : std::array{70, 88, 98, 126}) {
        addManoeuvre({MoveKind::Stop, "Halt " + sideName(planted) + " " + std::to_string(share), {}, from},
                     {{0, 0, stepLength(from) * share / 100}, 0});
    }
}

void MoveMaker::addGaitChanges(Side planted) {
    for (const bool speedsUp : {true, false}) {
        const Footing from = footingOn(speedsUp ? Footing::WalkLeft : Footing::RunLeft, planted);
        const Footing to = footingOn(speedsUp ? Footing::RunLeft : Footing::WalkLeft, otherFoot(planted));
        const std::string name = (speedsUp ? "Speed Up " : "Slow Down ") + sideName(planted);
        addManoeuvre({speedsUp ? MoveKind::SpeedUp : MoveKind::SlowDown, name, {}, from, to},
                     {{0, 0, (stepLength(from) + stepLength(to)) / 2}, 0});
    }
}

void MoveMaker::addTurns() {
    for (const int degrees : {20, 45, 75, 110, 140, 168}) {
        addManoeuvre({MoveKind::Turn, "Turn Left " + std::to_string(degrees)}, {{}, toRadians(degrees)});
        addManoeuvre({MoveKind::Turn, "Turn Right " + std::to_string(degrees)}, {{}, -toRadians(degrees)});
    }
}

/// Steps in and back, named by their centimetres, from the shortest that helps a blow to land up to a skip.
void MoveMaker::addShuffles() {
    const Move* stride = made_.set.find(MoveKind::Stride, Footing::RunLeft);
    const double longest = stride ? std::clamp(0.85 * stride->travel.move.z, 0.7 * leg_, 4 * leg_) : 0.7 * leg_;
    const double shortest = std::clamp(0.09 * recipe_.distances.fight, 0.08 * leg_, 0.3 * leg_);
    double way = shortest;
    while (way < longest) {
        const std::string size = std::to_string(std::lround(100 * way));
        addManoeuvre({MoveKind::Shuffle, "Step In " + size}, {{0, 0, way}, 0});
        if (way < 0.55 * longest) {
            addManoeuvre({MoveKind::Shuffle, "Step Back " + size}, {{0, 0, -way}, 0});
        }
        way = std::max(way + shortest, 1.3 * way);
    }
    // Round a point that is two fighting distances ahead.
    const double radius = 2 * recipe_.distances.fight;
    const double arc = std::min(0.42 * longest / radius, toRadians(20));
    for (const Side side : {Side::Left, Side::Right}) {
        const Placement end =
            Placement{{0, 0, radius}, side == Side::Left ? -arc : arc} * Placement{{0, 0, -radius}, 0};
        addManoeuvre({MoveKind::Circle, "Circle " + sideName(side)}, end, 0.8);
    }
}

travel::ManoeuvreEnd MoveMaker::endAt(Footing footing) const {
    if (footing == Footing::Stand) {
        return {nullptr, 0, margin(footing)};
    }
    const bool isOnLeft = footing == Footing::WalkLeft || footing == Footing::RunLeft;
    return {&gaits_[isRunning(footing) ? 1 : 0], rig::indexOf(isOnLeft ? Side::Right : Side::Left), margin(footing)};
}

void MoveMaker::addManoeuvre(Move move, const Placement& end, double pace) {
    travel::SolvedManoeuvre solved =
        travel::solveManoeuvre(walker_, standTake_, {endAt(move.from), endAt(move.to), end, pace});
    move.first = solved.frames.first;
    move.duration = solved.frames.length();
    move.travel = end;
    const Shared<Clip> clip = keep(std::move(solved.clip), "Footwork " + move.name);
    add(std::move(move), clip);
}

} // namespace clipweave::crowd
