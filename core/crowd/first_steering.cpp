#include "core/crowd/first_steering.h"

#include "core/crowd/random.h"

namespace clipweave::crowd::first_steering {
namespace {

constexpr double squareEnough = toRadians(5);
constexpr double straightEnough = toRadians(5); ///< A smaller turn is not worth a new strip.
constexpr double sharpestOnTheMove = toRadians(80);

struct Goal {
    double bearing = 0;
    bool run = false;
    const Fighter* partner = nullptr; ///< If set, the walk must be able to stop short of it.
};

double turnTowards(const Fighter& fighter, const Vec3& point) {
    return wrapAngle(bearingOf(point - fighter.at.move) - fighter.at.turn);
}

/// How much further than fighting distance.
double gapBetween(const Field& field, const Vec3& a, const Vec3& b) {
    return distance(a, b) - field.recipe().distances.fight;
}

/// Wide enough that the shortest shuffle can land inside it.
double gapTolerance(const Field& field) {
    return std::max(0.1 * field.recipe().distances.fight,
                    0.55 * field.moves().find(MoveKind::Shuffle, Footing::Stand)->travel.move.z);
}

struct Obstacle {
    Vec3 offset;
    double radius = 0;
};

/// The standing and the dead within `range`, as seen from the fighter.
std::vector<Obstacle> obstaclesAround(const Field& field, const Fighter& fighter, const Fighter* except, double range) {
    const double clearance = field.recipe().distances.clearance;
    std::vector<Obstacle> obstacles;
    const auto add = [&](const Vec3& point, double radius) {
        const Vec3 offset = point - fighter.at.move;
        if (dot(offset, offset) < (range + radius) * (range + radius)) {
            obstacles.push_back({offset, radius});
        }
    };
    for (const Fighter* other : field.neighbours()) {
        if (other == &fighter || other == except) {
            continue;
        }
        if (other->survives && (other->duel || other->footing == Footing::Stand)) {
            add(other->rest.move, 1.15 * clearance);
        } else if (!Field::ignoresTheDead(fighter)) {
            for (const Vec3& part : other->remains) {
                add(part, 1.2 * field.roomForTheDead());
            }
        }
    }
    return obstacles;
}

double freeWay(const std::vector<Obstacle>& obstacles, double bearing, double range) {
    const Vec3 direction = directionOf(bearing);
    for (const Obstacle& obstacle : obstacles) {
        const double along = dot(obstacle.offset, direction);
        const double inside = obstacle.radius * obstacle.radius - dot(obstacle.offset, obstacle.offset) + along * along;
        if (along > 0 && inside > 0) {
            range = std::clamp(along - std::sqrt(inside), 0.0, range);
        }
    }
    return range;
}

/// The open bearing that is nearest to the wanted one, with a liking for the way that the fighter already faces.
double openBearing(const Field& field, const Fighter& fighter, double wanted, const Fighter* except, double range) {
    const auto obstacles = obstaclesAround(field, fighter, except, range);
    double best = wanted;
    double leastCost = HUGE_VAL;
    for (const int degrees : {0, 15, -15, 30, -30, 50, -50, 70, -70, 95, -95, 125, -125}) {
        const double bearing = wanted + toRadians(degrees);
        const double blocked = 1 - freeWay(obstacles, bearing, range) / range;
        const double cost =
            toRadians(std::abs(degrees)) + 0.5 * std::abs(wrapAngle(bearing - fighter.at.turn)) + 4 * blocked;
        if (cost < leastCost) {
            leastCost = cost;
            best = bearing;
        }
        if (degrees == 0 && blocked == 0) {
            break;
        }
    }
    return best;
}

bool tryMove(Field& field, Fighter& fighter, const Move& move, double turn, const Fighter* partner = nullptr) {
    Intent intent = field.intentOf(fighter);
    field.extend(intent, fighter, move, turn);
    if (partner &&
        gapBetween(field, field.stopped(intent, fighter).at.move, partner->rest.move) < -gapTolerance(field)) {
        return false;
    }
    return field.commitIfClear(fighter, intent);
}

/// The move of a kind whose `measure` is nearest to `wanted`.
template <class Measure>
const Move& closestMove(const Field& field, MoveKind kind, double wanted, Measure measure) {
    return *std::ranges::min_element(field.moves().moves, {}, [&](const Move& move) {
        return move.kind == kind ? std::abs(measure(move) - wanted) : HUGE_VAL;
    });
}

bool turnOnTheSpot(Field& field, Fighter& fighter, double turn) {
    if (std::abs(turn) < toRadians(12)) {
        Intent intent = field.intentOf(fighter);
        field.extendWaiting(intent, fighter, fighter.time + field.recipe().overlap, turn);
        return field.commitIfClear(fighter, intent);
    }
    const Move& move = closestMove(field, MoveKind::Turn, turn, [](const Move& one) { return one.travel.turn; });
    return tryMove(field, fighter, move, turn - move.travel.turn);
}

/// Tries the move with the wanted turn, then with others.
bool tryStride(Field& field, Fighter& fighter, const Move* move, double turn, const Fighter* partner) {
    const double most = field.moves().at(fighter.footing).maxTurn;
    const double first = std::abs(turn) < straightEnough ? 0 : std::clamp(turn, -most, most);
    const double side = turn < 0 ? -most : most;
    return move &&
           std::ranges::any_of(std::array{first, first + side / 2, first - side / 2, first - side}, [&](double tried) {
               return std::abs(tried) <= most && tryMove(field, fighter, *move, tried, partner);
           });
}

/// False if it has not moved.
bool advance(Field& field, Fighter& fighter, const Goal& goal) {
    const MoveSet& moves = field.moves();
    const Footing footing = fighter.footing;
    const double turn = wrapAngle(goal.bearing - fighter.at.turn);
    if (footing == Footing::Stand) {
        return std::abs(turn) > toRadians(18)
                   ? turnOnTheSpot(field, fighter, turn)
                   : tryStride(field, fighter, moves.find(MoveKind::Start, footing), turn, goal.partner);
    }
    const bool run = goal.run && std::abs(turn) < toRadians(40);
    if (run && tryStride(field, fighter, moves.find(isRunning(footing) ? MoveKind::Stride : MoveKind::SpeedUp, footing),
                         turn, goal.partner)) {
        return true;
    }
    if (!isRunning(footing) && std::abs(turn) < sharpestOnTheMove &&
        tryStride(field, fighter, moves.find(MoveKind::Stride, footing), turn, goal.partner)) {
        return true;
    }
    return tryMove(field, fighter, *field.stoppingMove(footing), turn);
}

/// Advances, or halts and counts the setback. One that has long been stuck tries any way out.
void pressOn(Field& field, Fighter& fighter, Goal goal) {
    if (fighter.setbacks > 6) {
        Random random{static_cast<std::uint64_t>(&fighter - field.fighters().data()),
                      static_cast<std::uint64_t>(fighter.setbacks / 3)};
        goal.bearing += random.between(-pi, pi);
    }
    const bool wasMoving = fighter.footing != Footing::Stand;
    if (!advance(field, fighter, goal)) {
        ++fighter.setbacks;
        field.halt(fighter);
    } else if (fighter.footing != Footing::Stand && wasMoving) {
        fighter.setbacks = 0;
    } else if (fighter.steps.back().move->kind == MoveKind::Turn) {
        ++fighter.setbacks;
    }
}

/// Stands and watches a duel, or leaves it room.
void lookOn(Field& field, Fighter& fighter, const Vec3& enemy) {
    const double fight = field.recipe().distances.fight;
    const double turn = turnTowards(fighter, enemy);
    if (distance(enemy, fighter.at.move) < 1.3 * fight) {
        pressOn(field, fighter, {openBearing(field, fighter, bearingOf(fighter.at.move - enemy), nullptr, 2 * fight)});
    } else if (fighter.footing != Footing::Stand || std::abs(turn) < toRadians(40) ||
               !turnOnTheSpot(field, fighter, turn)) {
        field.halt(fighter);
    }
}

} // namespace

void flock(Field& field, Fighter& fighter) {
    const BattleDistances& distances = field.recipe().distances;
    const auto free = field.nearestEnemy(fighter, true);
    const auto enemy = free ? free : field.nearestEnemy(fighter, false);
    if (!enemy) {
        field.halt(fighter);
        return;
    }
    const double range = distance(*enemy, fighter.at.move);
    if (!free && range < distances.engage) {
        lookOn(field, fighter, *enemy);
        return;
    }
    const Vec3 pull = normalised(*enemy - fighter.at.move) * field.recipe().flocking.seek + field.flockPull(fighter);
    const double wanted = length(pull) > 1e-6 ? bearingOf(pull) : fighter.at.turn;
    const double runFrom = (distances.run + (free ? 0 : distances.engage)) * (isRunning(fighter.footing) ? 1 : 1.3);
    pressOn(field, fighter, {openBearing(field, fighter, wanted, nullptr, 2.5 * distances.fight), range > runFrom});
}

void closeIn(Field& field, Fighter& fighter, const Fighter& partner) {
    const double gap = gapBetween(field, fighter.at.move, partner.rest.move);
    const double turn = turnTowards(fighter, partner.rest.move);
    const Move& start = *field.moves().find(MoveKind::Start, Footing::Stand);
    const double shortestWalk = start.travel.move.z + field.stoppingMove(start.to)->travel.move.z;
    if (fighter.footing != Footing::Stand || gap > shortestWalk) {
        const double range = std::clamp(gap, 0.01, 2.5 * field.recipe().distances.fight);
        pressOn(field, fighter,
                {openBearing(field, fighter, fighter.at.turn + turn, &partner, range), false, &partner});
        return;
    }
    const bool partnerStands = partner.footing == Footing::Stand;
    const bool needsStep = partnerStands && std::abs(gap) > gapTolerance(field);
    bool moved = true;
    if (std::abs(turn) > (partnerStands && !needsStep ? squareEnough : toRadians(15))) {
        moved = turnOnTheSpot(field, fighter, turn);
    } else if (needsStep) {
        moved = tryMove(field, fighter,
                        closestMove(field, MoveKind::Shuffle, gap, [](const Move& one) { return one.travel.move.z; }),
                        turn);
    } else {
        field.halt(fighter);
    }
    if (!moved) {
        ++fighter.setbacks;
        field.halt(fighter);
    }
}

bool isSquaredUp(const Field& field, const Fighter& fighter, const Fighter& partner) {
    return fighter.footing == Footing::Stand && std::abs(turnTowards(fighter, partner.at.move)) <= squareEnough &&
           std::abs(gapBetween(field, fighter.at.move, partner.at.move)) <= gapTolerance(field);
}

bool canDuel(const Field& field, const Fighter& fighter, const Fighter& other) {
    const Vec3 offset = field.positionOf(other) - fighter.at.move;
    const Vec3 meeting = fighter.at.move + offset / 2;
    const double room = 1.6 * field.recipe().distances.fight;
    const auto crowdsIt = [&](const Fighter* one) {
        if (one->duel) {
            return distance(one->duel->place, meeting) < room;
        }
        // Two who are already face to face fight where they are.
        return !one->survives && length(offset) > room && !Field::ignoresTheDead(fighter) &&
               distance(one->trajectory.points.back(), meeting) < room / 2;
    };
    if (std::ranges::any_of(field.neighbours(), crowdsIt)) {
        return false;
    }
    auto obstacles = obstaclesAround(field, fighter, &other, length(offset));
    std::erase_if(obstacles,
                  [&](const Obstacle& obstacle) { return obstacle.radius < field.recipe().distances.clearance; });
    return freeWay(obstacles, bearingOf(offset), length(offset)) >= length(offset) - field.recipe().distances.clearance;
}

} // namespace clipweave::crowd::first_steering
