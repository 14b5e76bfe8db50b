#include "core/crowd/simulation.h"

#include "core/base/limits.h"
#include "core/crowd/random.h"
#include "core/crowd/steering.h"

#include <queue>

namespace clipweave::crowd {
namespace {

constexpr double secondsOfPatience = 8;
constexpr double secondsWhenBlocked = 1.5;

/// Each fighter chooses its next move when its last one ends, in order of time and then of number.
class Simulation {
public:
    Simulation(const Recipe& recipe, const MoveSet& moves, const Direction& direction)
        : recipe_(recipe), moves_(moves), direction_(direction), field_(recipe, moves), fighters_(field_.fighters()) {
        for (const Team& team : recipe.teams) {
            alive_.push_back(team.size);
        }
        for (const Outcome& outcome : recipe.outcomes) {
            weights_.push_back(outcome.weight);
        }
        for (const Fighter& fighter : fighters_) {
            schedule(fighter);
        }
    }

    Result<BattlePlan> run(const Progress& progress) {
        const Frame limit = field_.seconds(recipe_.timeLimit);
        for (size_t turns = 0; !queue_.empty(); ++turns) {
            const auto [time, index] = queue_.top();
            queue_.pop();
            Fighter& fighter = fighters_[index];
            if (time != fighter.time || !fighter.survives) {
                continue;
            }
            if (turns % 256 == 0 &&
                !progress.advance(
                    std::max(time / limit, static_cast<double>(deaths_) / static_cast<double>(fighters_.size())))) {
                return cancelled();
            }
            field_.attendTo(fighter);
            if (time >= limit || (decidedAt_ && time >= *decidedAt_)) {
                retire(fighter);
                continue;
            }
            if (!fighter.duel) {
                seekDuel(fighter);
            }
            takeTurn(fighter);
            schedule(fighter);
        }
        return finish();
    }

private:
    size_t numberOf(const Fighter& fighter) const { return static_cast<size_t>(&fighter - fighters_.data()); }
    void schedule(const Fighter& fighter) { queue_.emplace(fighter.time, numberOf(fighter)); }

    void record(Frame frame, EventKind kind, const Fighter& actor, const Fighter& target, size_t outcome = 0) {
        events_.push_back({std::ceil(frame - frameEpsilon), kind, numberOf(actor), numberOf(target), outcome});
    }

    void seekDuel(Fighter& fighter) {
        if (!field_.isFree(fighter)) {
            return;
        }
        const Fighter* best = nullptr;
        double nearest = recipe_.distances.engage;
        for (const Fighter* other : field_.neighbours()) {
            if (other->team == fighter.team || !field_.isFree(*other)) {
                continue;
            }
            const double range = distance(field_.positionOf(*other), fighter.at.move);
            if (range < nearest && steering::canDuel(field_, fighter, *other)) {
                nearest = range;
                best = other;
            }
        }
        if (best) {
            // Slow walkers and long approaches get the time that they need.
            const Move& stride = *moves_.find(MoveKind::Stride, Footing::WalkLeft);
            const Frame deadline =
                field_.now() + field_.seconds(secondsOfPatience) + nearest * stride.duration / stride.travel.move.z / 2;
            const Vec3 place = lerp(fighter.at.move, field_.positionOf(*best), 0.5);
            fighter.duel = Duel{numberOf(*best), field_.now(), deadline, place};
            fighters_[numberOf(*best)].duel = Duel{numberOf(fighter), field_.now(), deadline, place};
            record(field_.now(), EventKind::Engage, fighter, *best);
        }
    }

    void takeTurn(Fighter& fighter) {
        if (!fighter.duel) {
            steering::flock(field_, fighter);
            return;
        }
        const Duel duel = *fighter.duel;
        Fighter& partner = fighters_[duel.partner];
        if (field_.now() > duel.deadline) {
            part(fighter, partner, field_.now(), field_.seconds(2));
            steering::flock(field_, fighter);
        } else if (!steering::isSquaredUp(field_, fighter, partner) ||
                   !steering::isSquaredUp(field_, partner, fighter)) {
            steering::closeIn(field_, fighter, partner);
        } else if (partner.time > fighter.time + field_.seconds(0.5)) {
            steering::halt(field_, fighter);
        } else if (fighter.team < partner.team ? exchange(fighter, partner, duel) : exchange(partner, fighter, duel)) {
            schedule(partner);
        } else {
            // The bystander may be waiting for this very duel to end, so give it up soon.
            fighter.duel->deadline = std::min(duel.deadline, field_.now() + field_.seconds(secondsWhenBlocked));
            steering::halt(field_, fighter);
        }
    }

    void part(Fighter& fighter, Fighter& partner, Frame frame, Frame pause) {
        record(frame, EventKind::Disengage, fighter, partner);
        for (Fighter* one : {&fighter, &partner}) {
            one->duel.reset();
            one->freeFrom = frame + pause;
        }
    }

    std::uint64_t seedFor(size_t first, size_t second) const {
        std::uint64_t seed = recipe_.seed;
        for (const Reroll& reroll : direction_.rerolls) {
            const bool pinned =
                std::ranges::any_of(reroll.pinned, [&](size_t one) { return one == first || one == second; });
            // A choice shows from the start of its fade, which is half an overlap before it is made.
            if (field_.now() >= reroll.frame + recipe_.overlap / 2 && !pinned) {
                seed = reroll.seed;
            }
        }
        return seed;
    }

    bool mustWin(const Fighter& one, const Fighter& other) const {
        return std::ranges::any_of(direction_.winners, [&](const ChosenWinner& chosen) {
            return chosen.winner == numberOf(one) && chosen.loser == numberOf(other) && field_.now() >= chosen.frame;
        });
    }

    /// Whether it can stand until `frame`: a new strip must be long enough for the fades at both ends.
    bool canWaitUntil(const Fighter& fighter, Frame frame) const {
        const Frame wait = frame - fighter.time;
        return wait > -frameEpsilon &&
               (wait < frameEpsilon || wait >= recipe_.overlap || fighter.steps.back().move->kind == MoveKind::Wait);
    }

    Intent actionAt(const Fighter& fighter, const Move& move, Frame frame) const {
        Intent intent = field_.intentOf(fighter);
        field_.extendWaiting(intent, fighter, frame);
        field_.extend(intent, fighter, move);
        return intent;
    }

    /// Rolls, and plays the attack and its reaction. False if a bystander is in the way.
    bool exchange(Fighter& first, Fighter& second, Duel duel) {
        Random random{seedFor(numberOf(first), numberOf(second)), numberOf(first), numberOf(second),
                      static_cast<std::uint64_t>(duel.since), duel.rolls};
        const size_t row = random.weighted(weights_);
        const Outcome& outcome = recipe_.outcomes[row];
        const bool overruled = outcome.fatal && (outcome.bySecond ? mustWin(first, second) : mustWin(second, first));
        Fighter& attacker = outcome.bySecond != overruled ? second : first;
        Fighter& victim = outcome.bySecond != overruled ? first : second;
        const Move& attack = *moves_.findAction(outcome.attacks[random.below(outcome.attacks.size())], Footing::Stand);
        const Frame delay = std::max(attack.impact, 1.0);
        Frame start = std::ceil(std::max(first.time, second.time) - frameEpsilon);
        while (!canWaitUntil(attacker, start) || !canWaitUntil(victim, start + delay)) {
            ++start;
        }
        const Intent blow = actionAt(attacker, attack, start);
        const auto answer = reactionOf(victim, outcome, random.below(outcome.reactions.size()), start + delay);
        if (!answer || !field_.isClear(attacker, blow, true)) {
            return false;
        }
        field_.commit(attacker, blow);
        field_.commit(victim, *answer);
        record(start, EventKind::Attack, attacker, victim, row);
        for (Fighter* one : {&attacker, &victim}) {
            const size_t partner = numberOf(one == &attacker ? victim : attacker);
            one->duel = Duel{partner, duel.since, answer->time + field_.seconds(secondsOfPatience),
                             lerp(attacker.at.move, victim.at.move, 0.5), duel.rolls + 1};
            one->setbacks = 0;
        }
        if (outcome.fatal) {
            kill(victim, attacker, start + delay, row);
        }
        return true;
    }

    /// The drawn reaction or, if there is no room for it, another of the outcome's.
    std::optional<Intent> reactionOf(const Fighter& victim, const Outcome& outcome, size_t drawn, Frame frame) const {
        std::optional<Intent> intent;
        for (size_t offset = 0; offset < outcome.reactions.size(); ++offset) {
            const std::string& name = outcome.reactions[(drawn + offset) % outcome.reactions.size()];
            intent = actionAt(victim, *moves_.findAction(name, outcome.fatal ? Footing::Dead : Footing::Stand), frame);
            if (field_.isClear(victim, *intent, true)) {
                return intent;
            }
        }
        // Waiting for room to fall would make deaths rarer than the table says.
        return outcome.fatal ? intent : std::nullopt;
    }

    void kill(Fighter& victim, Fighter& killer, Frame frame, size_t row) {
        record(frame, EventKind::Death, victim, killer, row);
        part(killer, victim, std::max(killer.time, frame), 0);
        victim.survives = false;
        for (const Vec3& point : victim.steps.back().move->remains) {
            victim.remains.push_back(victim.steps.back().at * point);
        }
        ++deaths_;
        --alive_[victim.team];
        if (std::ranges::count_if(alive_, [](int count) { return count > 0; }) == 1) {
            decidedAt_ = frame + field_.seconds(0.7);
        }
    }

    /// Stops, and cheers if the battle was won.
    void retire(Fighter& fighter) {
        if (fighter.duel) {
            Fighter& partner = fighters_[fighter.duel->partner];
            part(fighter, partner, std::max(fighter.time, partner.time), 0);
        }
        if (fighter.footing != Footing::Stand) {
            steering::halt(field_, fighter);
            schedule(fighter);
        } else if (const Move* cheer = moves_.findAction(recipe_.cheer, Footing::Stand); cheer && decidedAt_) {
            const Frame delay =
                recipe_.overlap + field_.seconds(Random{recipe_.seed, numberOf(fighter), 1}.between(0, 0.6));
            field_.commitIfClear(fighter, actionAt(fighter, *cheer, fighter.time + delay));
        }
    }

    Result<BattlePlan> finish() {
        BattlePlan plan;
        plan.end = std::ceil(std::ranges::max_element(fighters_, {}, &Fighter::time)->time + recipe_.overlap +
                             field_.seconds(0.5));
        if (plan.end > limits::frames) {
            return badInput("time_limit gives a battle longer than the limit of %1 frames",
                            static_cast<long>(limits::frames));
        }
        for (Fighter& fighter : fighters_) {
            if (fighter.survives) {
                Intent intent = field_.intentOf(fighter);
                field_.extendWaiting(intent, fighter, plan.end);
                field_.commit(fighter, intent);
            }
            plan.fighters.push_back({fighter.team, std::move(fighter.steps), fighter.survives});
        }
        plan.events = std::move(events_);
        std::ranges::stable_sort(plan.events, {}, &BattleEvent::frame);
        return plan;
    }

    using Turn = std::pair<Frame, size_t>;

    const Recipe& recipe_;
    const MoveSet& moves_;
    const Direction& direction_;
    Field field_;
    std::vector<Fighter>& fighters_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> queue_;
    std::vector<BattleEvent> events_;
    std::vector<double> weights_;
    std::vector<int> alive_; ///< By team.
    size_t deaths_ = 0;
    std::optional<Frame> decidedAt_;
};

} // namespace

std::span<const std::string_view> wordsFor(EventKind) {
    static constexpr std::array<std::string_view, 4> words{"engage", "attack", "death", "disengage"};
    return words;
}

Result<BattlePlan> simulateBattle(const Recipe& recipe, const MoveSet& moves, const Direction& direction,
                                  const Progress& progress) {
    return Simulation(recipe, moves, direction).run(progress);
}

} // namespace clipweave::crowd
