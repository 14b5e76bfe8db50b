#include "core/crowd/field.h"

#include "core/crowd/opening.h"
#include "core/crowd/random.h"

namespace clipweave::crowd {
namespace {

constexpr double ticksPerSecond = 15;
constexpr double secondsBetweenSorts = 0.25;
// Fighters share a natural join only if its tempo and its turn are the same, so both have few values to each side.
constexpr size_t tempoSteps = 2;
constexpr double turnSteps = 3;
constexpr double tightestShare = 0.72; ///< Of the clearance: nobody ever comes closer.

double floorDistanceSquared(const Vec3& a, const Vec3& b) {
    return dot(a - b, a - b);
}

} // namespace

Vec3 Step::hipsAt(Frame frame) const {
    const std::vector<Vec3>& path = move->path;
    const double along = std::clamp((frame - start) / duration, 0.0, 1.0) * static_cast<double>(path.size() - 1);
    const size_t index = std::min(static_cast<size_t>(along), path.size() - 2);
    return at * lerp(path[index], path[index + 1], along - static_cast<double>(index));
}

Footprint Step::bodyAt(Frame frame) const {
    const std::vector<Footprint>& bodies = move->bodies;
    const double along = std::clamp((frame - start) / duration, 0.0, 1.0) * static_cast<double>(bodies.size() - 1);
    const Footprint& body = bodies[std::lround(along)];
    return {at * body.from, at * body.to, body.radius};
}

Field::Field(const Battle& battle)
    : recipe_(battle.recipe), moves_(battle.moves), tickLength_(moves_.fps / ticksPerSecond),
      now_(battle.opening ? battle.opening->until.value_or(0) : 0), tick_(tickAt(now_)) {
    for (size_t team = 0; team < recipe_.teams.size(); ++team) {
        for (const Placement& place : startPlaces(recipe_, team)) {
            const size_t number = fighters_.size();
            Random random{recipe_.seed, number};
            Fighter& fighter = fighters_.emplace_back();
            fighter.team = team;
            fighter.tempo = 1 + tempoSpread * (static_cast<double>(random.below(2 * tempoSteps + 1)) / tempoSteps - 1);
            fighter.at = place;
            if (battle.opening) {
                takeUp(fighter, *battle.opening, number);
                continue;
            }
            Intent intent = intentOf(fighter);
            extendWaiting(intent, fighter, recipe_.overlap + seconds(random.between(0, 0.7)));
            commit(fighter, intent);
            if (std::ranges::binary_search(battle.direction.absent, number)) {
                fighter.survives = false;
                fighter.steps.clear();
            }
        }
    }
    double reach = 0;
    double speed = 0;
    for (const Move& move : moves_.moves) {
        double way = length(std::ranges::max(move.path, {}, [](const Vec3& point) { return length(point); }));
        speed = std::max(speed, length(move.travel.move) / std::max(move.duration, 1.0));
        for (const Move* stop = stoppingMove(move.to); stop; stop = stoppingMove(stop->to)) {
            way += length(stop->travel.move);
        }
        reach = std::max(reach, way);
    }
    const BattleDistances& distances = recipe_.distances;
    const double meeting = 2 * reach + speed * seconds(secondsBetweenSorts) + distances.clearance;
    // A charge and the fall that may end it are planned at once.
    sight_ = std::max(std::max(meeting, distances.engage) + 4 * distances.fight, distances.flock);
    sortIntoGrids();
}

void Field::takeUp(Fighter& fighter, const Opening& opening, size_t number) {
    Intent intent{recordedSteps(opening, number)};
    fighter.nearestAt = now_;
    fighter.survives = !intent.steps.empty() && intent.steps.back().move->to != Footing::Dead;
    if (intent.steps.empty()) {
        return;
    }
    const Step last = intent.steps.back();
    intent.time = last.end();
    intent.footing = last.move->to;
    // The planted foot stays where the recorded gait has it.
    const Vec3 shift = opening.moves.at(intent.footing).pivot - moves_.at(intent.footing).pivot;
    intent.at = last.at * last.move->travel * Placement{shift, 0};
    commit(fighter, intent);
}

void Field::sortIntoGrids() {
    std::vector<FloorGrid::Entry> all;
    std::vector<std::vector<FloorGrid::Entry>> living(recipe_.teams.size());
    auto free = living;
    for (size_t index = 0; index < fighters_.size(); ++index) {
        const Fighter& fighter = fighters_[index];
        if (fighter.steps.empty()) {
            continue;
        }
        all.push_back({positionOf(fighter), index});
        if (fighter.survives) {
            living[fighter.team].push_back(all.back());
        }
        if (isFree(fighter)) {
            free[fighter.team].push_back(all.back());
        }
    }
    everyone_ = FloorGrid(all, sight_ / 3);
    living_.clear();
    free_.clear();
    for (size_t team = 0; team < living.size(); ++team) {
        living_.emplace_back(living[team], sight_ / 3);
        free_.emplace_back(free[team], sight_ / 3);
    }
    sortedAt_ = now_;
}

void Field::attendTo(const Fighter& fighter) {
    now_ = fighter.time;
    tick_ = static_cast<long>(now_ / tickLength_);
    if (now_ > sortedAt_ + seconds(secondsBetweenSorts)) {
        sortIntoGrids();
    }
    everyone_.gather(positionOf(fighter), sight_, found_);
    neighbours_.clear();
    for (const size_t index : found_) {
        neighbours_.push_back(&fighters_[index]);
    }
}

std::optional<Vec3> Field::nearestEnemy(const Fighter& fighter, bool onlyFree) const {
    const Vec3 here = positionOf(fighter);
    std::optional<Vec3> best;
    for (size_t team = 0; team < living_.size(); ++team) {
        const auto found = team == fighter.team ? std::nullopt : (onlyFree ? free_ : living_)[team].nearest(here);
        if (found && (!best || distance(found->point, here) < distance(*best, here))) {
            best = found->point;
        }
    }
    return best;
}

void Field::extend(Intent& intent, const Fighter& fighter, const Move& move, double turn) const {
    const Handover& handover = moves_.at(intent.footing);
    turn = std::clamp(turn, -handover.maxTurn, handover.maxTurn);
    if (intent.footing != Footing::Stand && turn != 0) {
        turn = std::round(turn / handover.maxTurn * turnSteps) * handover.maxTurn / turnSteps;
    }
    const Placement at =
        turn == 0 ? intent.at : intent.at * Placement{handover.pivot, turn} * Placement{-handover.pivot, 0};
    // Blows keep their own time, so that attack and reaction stay in step.
    const double tempo = move.kind == MoveKind::Action ? 1 : fighter.tempo;
    intent.steps.push_back({&move, intent.time, move.duration / tempo, at, tempo, turn != 0});
    intent.time = intent.steps.back().end();
    intent.at = at * move.travel;
    intent.footing = move.to;
}

void Field::extendWaiting(Intent& intent, const Fighter& fighter, Frame until, double turn) const {
    if (until > intent.time + frameEpsilon) {
        extend(intent, fighter, moves_.moves.front(), turn);
        intent.steps.back().duration = until - intent.time;
    }
    intent.time = until;
}

const Move* Field::stoppingMove(Footing footing) const {
    if (footing == Footing::Stand || footing == Footing::Dead) {
        return nullptr;
    }
    const Move* stop = moves_.find(MoveKind::Stop, footing);
    return stop ? stop : moves_.find(MoveKind::SlowDown, footing);
}

Intent Field::stopped(Intent intent, const Fighter& fighter) const {
    while (const Move* stop = stoppingMove(intent.footing)) {
        extend(intent, fighter, *stop);
    }
    return intent;
}

Trajectory Field::trajectoryOf(const Fighter& fighter, const Intent& whole) const {
    Trajectory trajectory;
    trajectory.firstTick = tick_;
    const long lastTick = std::max(tick_, tickAt(whole.time)) + 1;
    trajectory.points.reserve(lastTick - tick_ + 1);
    trajectory.bodies.reserve(trajectory.points.capacity());
    size_t step = 0;
    for (long tick = tick_; tick <= lastTick; ++tick) {
        const Frame frame = static_cast<double>(tick) * tickLength_;
        while (step + 1 < whole.steps.size() && frame > whole.steps[step].end()) {
            ++step;
        }
        trajectory.points.push_back(frame < fighter.time ? fighter.trajectory.at(tick)
                                                         : whole.steps[step].hipsAt(frame));
        trajectory.bodies.push_back(frame < fighter.time ? fighter.trajectory.bodyAt(tick)
                                                         : whole.steps[step].bodyAt(frame));
    }
    trajectory.centre = lerp(trajectory.points.front(), trajectory.points.back(), 0.5);
    for (const Vec3& point : trajectory.points) {
        trajectory.radius = std::max(trajectory.radius, distance(point, trajectory.centre));
    }
    for (const Footprint& body : trajectory.bodies) {
        const double squared = std::max(floorDistanceSquared(body.from, trajectory.centre),
                                        floorDistanceSquared(body.to, trajectory.centre));
        trajectory.radius = std::max(trajectory.radius, std::sqrt(squared) + body.radius);
    }
    return trajectory;
}

bool Field::keepsApart(const Trajectory& mine, const Trajectory& theirs) const {
    const double clearance = recipe_.distances.clearance;
    // Those who are too close already may stay as close, and so get away.
    const double allowed = distance(mine.at(tick_), theirs.at(tick_)) - 0.08 * clearance;
    const double least = std::clamp(allowed, tightestShare * clearance, clearance);
    const long last = std::max(mine.firstTick + std::ssize(mine.points), theirs.firstTick + std::ssize(theirs.points));
    for (long tick = tick_ + 1; tick < last; ++tick) {
        if (floorDistanceSquared(mine.at(tick), theirs.at(tick)) < least * least) {
            return false;
        }
    }
    return true;
}

void Field::commit(Fighter& fighter, const Intent& intent) {
    const Intent whole = stopped(intent, fighter);
    fighter.trajectory = trajectoryOf(fighter, whole);
    fighter.rest = whole.at;
    for (const Step& step : intent.steps) {
        if (step.move->kind == MoveKind::Wait && !step.turned && !fighter.steps.empty() &&
            fighter.steps.back().move == step.move) {
            fighter.steps.back().duration = step.end() - fighter.steps.back().start;
        } else {
            fighter.steps.push_back(step);
            stripCount_ += step.turned || step.move->kind != MoveKind::Stride ? 1 : 0;
        }
    }
    fighter.time = intent.time;
    fighter.at = intent.at;
    fighter.footing = intent.footing;
}

void Field::halt(Fighter& fighter) {
    Intent intent = intentOf(fighter);
    if (const Move* stop = stoppingMove(fighter.footing)) {
        extend(intent, fighter, *stop);
    } else {
        extendWaiting(intent, fighter, fighter.time + std::max(recipe_.overlap, seconds(fighter.duel ? 0.2 : 0.4)));
    }
    commit(fighter, intent);
}

Vec3 Field::flockPull(const Fighter& fighter) const {
    const Vec3 here = positionOf(fighter);
    const double personal = 3.2 * recipe_.distances.clearance;
    Vec3 away;
    Vec3 heading;
    Vec3 middle;
    int mates = 0;
    for (const Fighter* other : neighbours_) {
        const Vec3 offset = positionOf(*other) - here;
        const double squared = dot(offset, offset);
        if (other == &fighter || !other->survives) {
            continue;
        }
        if (squared < personal * personal) {
            away -= normalised(offset) * (1 - std::sqrt(squared) / personal) * (other->duel ? 2 : 1);
        }
        if (other->team == fighter.team && !other->duel &&
            squared < recipe_.distances.flock * recipe_.distances.flock) {
            heading += directionOf(other->at.turn);
            middle += offset / recipe_.distances.flock;
            ++mates;
        }
    }
    const FlockWeights& weights = recipe_.flocking;
    return away * weights.separation + (heading * weights.alignment + middle * weights.cohesion) / std::max(mates, 1);
}

} // namespace clipweave::crowd
