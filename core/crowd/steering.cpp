#include "core/crowd/steering.h"

#include "core/crowd/approach.h"
#include "core/crowd/bulk.h"
#include "core/crowd/detour.h"
#include "core/crowd/random.h"
#include "core/crowd/room.h"
#include "core/math/line_segment.h"

namespace clipweave::crowd::steering {
namespace {

constexpr double straightEnough = toRadians(7); ///< A smaller turn is not worth a new strip.

/// In fighting distances: where spare fighters circle, and from where they start to.
constexpr double ringRadius = 2.2;
constexpr double ringReach = 3.2;
/// One who has come no nearer to the enemy for so long leaps wherever it can, and at last walks over the dead.
constexpr double secondsBeforeLeaping = 8;
constexpr double secondsBeforeTrampling = 30;

/// Tries the move with the wanted turn, then with others.
bool tryOnTheMove(Field& field, Fighter& fighter, const Move* move, double turn) {
    const double most = field.moves().at(fighter.footing).maxTurn;
    const double first = std::abs(turn) < straightEnough ? 0 : std::clamp(turn, -most, most);
    const double side = turn < 0 ? -most : most;
    return move &&
           std::ranges::any_of(std::array{first, first + side / 2, first - side / 2, first - side}, [&](double tried) {
               Intent intent = field.intentOf(fighter);
               field.extend(intent, fighter, *move, tried);
               return std::abs(tried) <= most && takeIfRoom(field, fighter, intent);
           });
}

bool keepGoing(Field& field, Fighter& fighter, const Vec3& point, bool runs) {
    const MoveSet& moves = field.moves();
    const Footing footing = fighter.footing;
    const double turn = turnTo(fighter.at, {point});
    const auto tries = [&](MoveKind kind) { return tryOnTheMove(field, fighter, moves.find(kind, footing), turn); };
    if (runs && std::abs(turn) < toRadians(55) && tries(isRunning(footing) ? MoveKind::Stride : MoveKind::SpeedUp)) {
        return true;
    }
    return (std::abs(turn) < toRadians(65) && tries(isRunning(footing) ? MoveKind::SlowDown : MoveKind::Stride)) ||
           tries(MoveKind::Stop);
}

/// It turns only if it can then go somewhere.
bool setOff(Field& field, Fighter& fighter, const Vec3& point, bool runs) {
    const MoveSet& moves = field.moves();
    const Vec3 way = point - fighter.at.move;
    const double fight = field.recipe().distances.fight;
    const Move* walk = moves.find(MoveKind::Start, Footing::Stand);
    const std::array choices{runs ? findCharge(moves) : nullptr, length(way) > 2 * walk->travel.move.z ? walk : nullptr,
                             &shuffleNearest(moves, std::max(length(way), 0.4 * fight)),
                             &shuffleNearest(moves, 0.35 * fight)};
    for (const int degrees : {0, 30, -30, 65, -65}) {
        const Mark mark{fighter.at.move + Placement{{}, toRadians(degrees)} * (normalised(way) * 100 * fight), 0,
                        toRadians(10)};
        for (const Move* move : choices) {
            if (move && takeIfRoom(field, fighter, follow(field, fighter, {move}, mark))) {
                return true;
            }
        }
    }
    return false;
}

bool trySidestep(Field& field, Fighter& fighter, double turn) {
    for (const bool turnsBack : {false, true}) {
        for (const Move& move : field.moves().moves) {
            if (move.kind != MoveKind::Circle || (move.travel.move.x > 0) != (fighter.circlesLeft != turnsBack)) {
                continue;
            }
            Intent intent = field.intentOf(fighter);
            field.extend(intent, fighter, move, turn);
            if (takeIfRoom(field, fighter, intent)) {
                fighter.circlesLeft = fighter.circlesLeft != turnsBack;
                return true;
            }
        }
    }
    return false;
}

/// Only over one of the dead.
bool tryLeap(Field& field, Fighter& fighter, const Vec3& point) {
    const Vec3 here = fighter.at.move;
    for (const int degrees : {0, 18, -18, 40, -40}) {
        const Vec3 ahead = directionOf(bearingOf(point - here) + toRadians(degrees));
        for (const Move& move : field.moves().moves) {
            const Footprint line{here, here + ahead * move.travel.move.z};
            const auto isUnder = [&](const Fighter* other) {
                return !other->survives && gapBetween(line, other->trajectory.bodies.back()) < 0;
            };
            if (move.kind == MoveKind::Leap && std::ranges::any_of(field.neighbours(), isUnder) &&
                takeIfRoom(field, fighter, follow(field, fighter, {&move}, {line.to + ahead * 100, 0, toRadians(8)}))) {
                return true;
            }
        }
    }
    return false;
}

/// False if it has not moved. One that has long been stuck tries any way out.
bool makeFor(Field& field, Fighter& fighter, const Vec3& goal, bool runs) {
    fighter.isHemmedIn = field.now() > fighter.nearestAt + field.seconds(secondsBeforeTrampling);
    Stretch stretch = findWay(field, fighter, goal);
    const Vec3 here = fighter.at.move;
    const double fight = field.recipe().distances.fight;
    if (fighter.setbacks > 2) {
        Random random{static_cast<std::uint64_t>(&fighter - field.fighters().data()),
                      static_cast<std::uint64_t>(field.tick())};
        stretch.end = here + directionOf(random.between(-pi, pi)) * fight;
    }
    const bool isStalled =
        fighter.setbacks > 1 ||
        (stretch.end != goal && field.now() > fighter.nearestAt + field.seconds(secondsBeforeLeaping));
    if ((stretch.landing || isStalled) && fighter.footing == Footing::Stand &&
        tryLeap(field, fighter, stretch.landing.value_or(goal))) {
        fighter.isHemmedIn = false;
        fighter.setbacks = 0;
        return true;
    }
    runs = runs && distance(here, stretch.end) > 2 * fight;
    const bool moved = fighter.footing == Footing::Stand ? setOff(field, fighter, stretch.end, runs)
                                                         : keepGoing(field, fighter, stretch.end, runs);
    fighter.isHemmedIn = false;
    fighter.setbacks = moved ? 0 : fighter.setbacks + 1;
    return moved;
}

/// The place nearby that is furthest from the dead and from other duels, for two who have no room where they are.
Vec3 openGround(const Field& field, const Fighter& fighter, const Vec3& enemy) {
    const double fight = field.recipe().distances.fight;
    const Vec3 between = lerp(fighter.at.move, enemy, 0.5);
    Vec3 best = between;
    double mostRoom = -HUGE_VAL;
    for (int index = 0; index < 12; ++index) {
        const Vec3 place = between + directionOf(pi * index / 6) * (3.5 * fight);
        double room = 2 * fight;
        for (const Fighter* other : field.neighbours()) {
            if (const Footprint& body = other->trajectory.bodies.back(); !other->survives || other->duel) {
                room = std::min(room, distanceToSegment(place, body.from, body.to));
            }
        }
        room -= 0.1 * fight * std::abs(turnTo(fighter.at, {place}));
        if (room > mostRoom) {
            mostRoom = room;
            best = place;
        }
    }
    return best;
}

} // namespace

void circle(Field& field, Fighter& fighter, const Vec3& point, double radius) {
    const double turn = turnTo(fighter.at, {point});
    if (fighter.footing != Footing::Stand) {
        if (!tryOnTheMove(field, fighter, field.stoppingMove(fighter.footing), turn)) {
            field.halt(fighter);
        }
        return;
    }
    const Mark mark{point, 0, toRadians(25)};
    const double gap = distance(fighter.at.move, point) - radius;
    const auto steps = [&](double way) {
        return takeIfRoom(field, fighter, follow(field, fighter, {&shuffleNearest(field.moves(), way)}, mark));
    };
    const bool moved = (std::abs(gap) > 0.25 * radius && steps(gap)) ||
                       (std::abs(turn) > mark.slack && takeIfRoom(field, fighter, follow(field, fighter, {}, mark))) ||
                       trySidestep(field, fighter, turn) || steps(-0.15 * radius) || steps(0.15 * radius);
    if (!moved) {
        field.halt(fighter);
    }
}

void advance(Field& field, Fighter& fighter) {
    const BattleDistances& distances = field.recipe().distances;
    const Vec3 here = fighter.at.move;
    const auto nearest = field.nearestEnemy(fighter, false);
    if (!nearest) {
        field.halt(fighter);
        return;
    }
    const auto free = field.nearestEnemy(fighter, true);
    const bool isSpare = !free || distance(*free, here) > distance(*nearest, here) + 2 * distances.engage;
    const Vec3 enemy = isSpare ? *nearest : *free;
    const double range = distance(enemy, here);
    const double ring = ringReach * distances.fight;
    if (isSpare || range < fighter.nearest - 1.5 * distances.fight || range > fighter.nearest + 2 * distances.engage) {
        fighter.nearest = range;
        fighter.nearestAt = field.now();
    }
    Vec3 goal = enemy;
    if (isSpare && range < ring * (isRunning(fighter.footing) ? 1.25 : 1)) {
        circle(field, fighter, enemy, ringRadius * distances.fight);
        return;
    }
    if (!isSpare && range < ring && fighter.thwarted % 6 >= 3) {
        goal = openGround(field, fighter, enemy);
    } else if (!isSpare && range < 1.6 * distances.fight) {
        circle(field, fighter, enemy, 1.2 * distances.fight);
        return;
    } else if (range > distances.engage) {
        const Vec3 pull = normalised(enemy - here) * field.recipe().flocking.seek + field.flockPull(fighter);
        goal = here + (length(pull) > 1e-6 ? normalised(pull) : directionOf(fighter.at.turn)) * range;
    }
    if (makeFor(field, fighter, goal, !isSpare || range > distances.run || isRunning(fighter.footing))) {
        return;
    }
    if (distance(*nearest, here) < distances.engage) {
        circle(field, fighter, *nearest, distance(*nearest, here));
    } else {
        field.halt(fighter);
    }
}

} // namespace clipweave::crowd::steering
