#include "core/crowd/room.h"

#include "core/crowd/bulk.h"

namespace clipweave::crowd {
namespace {

/// After this many failures in a row, a fighter no longer minds the dead. Else it might never fight again.
constexpr int mostSetbacks = 12;
constexpr int mostThwarts = 30;
constexpr int thwartsWithLanes = 2;

} // namespace

bool bodiesKeepApart(const Trajectory& mine, const Trajectory& theirs, long firstTick, double margin) {
    const Footprint& body = mine.bodyAt(firstTick);
    const double gap = gapBetween(body, theirs.bodyAt(firstTick));
    // A footprint changes its shape with every step, so those who touch need some play to get away.
    const double least = std::min(margin, gap - 0.2 * body.radius);
    if (gapBetween(mine.bodies.back(), theirs.bodies.back()) < std::min(margin, gap) - 1e-9) {
        return false; // Or they could creep further in with each step.
    }
    for (long tick = firstTick + 1; tick < std::max(mine.endTick(), theirs.endTick()); ++tick) {
        if (gapBetween(mine.bodyAt(tick), theirs.bodyAt(tick)) < least) {
            return false;
        }
    }
    return true;
}

bool hasRoom(const Field& field, const Fighter& fighter, const Intent& intent, const Fighter* partner) {
    const Trajectory mine = field.trajectoryOf(fighter, field.stopped(intent, fighter));
    const bool mindsTheDead = partner ? std::max(fighter.thwarted, partner->thwarted) <= mostThwarts
                                      : !fighter.isHemmedIn && fighter.setbacks <= mostSetbacks;
    const double clearance = field.recipe().distances.clearance;
    // The dead leave lanes between them, or they would soon wall the teams off from each other.
    const bool leavesALane =
        partner && intent.footing == Footing::Dead && std::max(fighter.thwarted, partner->thwarted) < thwartsWithLanes;
    const double lane = leavesALane ? 1.2 * clearance : 0;
    return std::ranges::all_of(field.neighbours(), [&](const Fighter* other) {
        const Trajectory& theirs = other->trajectory;
        const double apart = mine.radius + theirs.radius + (other->survives ? clearance / 2 : lane);
        const Vec3 offset = mine.centre - theirs.centre;
        if (dot(offset, offset) > apart * apart || other == &fighter || other == partner) {
            return true;
        }
        if (leavesALane && !other->survives && gapBetween(mine.bodies.back(), theirs.bodies.back()) < lane) {
            return false;
        }
        if (!other->survives && other->time <= field.now()) {
            const Footprint& body = mine.bodies.front();
            if (intent.steps.back().move->kind == MoveKind::Leap) {
                return gapBetween(mine.bodies.back(), theirs.bodies.back()) > 0;
            }
            const bool isAstride = !partner && gapBetween(body, theirs.bodies.back()) < -body.radius;
            // The footprint of the dead has room to spare at the height of a shin.
            return !mindsTheDead || isAstride || bodiesKeepApart(mine, theirs, field.tick(), -0.3 * body.radius);
        }
        const bool wantsClearance = !partner && other->survives && fighter.setbacks <= mostSetbacks;
        return (!wantsClearance || field.keepsApart(mine, theirs)) && bodiesKeepApart(mine, theirs, field.tick());
    });
}

bool takeIfRoom(Field& field, Fighter& fighter, const Intent& intent) {
    const bool fits = hasRoom(field, fighter, intent);
    if (fits) {
        field.commit(fighter, intent);
    }
    return fits;
}

} // namespace clipweave::crowd
