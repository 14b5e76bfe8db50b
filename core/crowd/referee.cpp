#include "core/crowd/referee.h"

#include "core/base/limits.h"
#include "core/crowd/random.h"

namespace clipweave::crowd {

Referee::Referee(const Recipe& recipe, const MoveSet& moves, const Direction& direction)
    : recipe_(recipe), moves_(moves), field_(recipe, moves, direction.absent), fighters_(field_.fighters()),
      alive_(recipe.teams.size()), direction_(direction) {
    for (const Outcome& outcome : recipe.outcomes) {
        weights_.push_back(outcome.weight);
    }
    for (const Fighter& fighter : fighters_) {
        alive_[fighter.team] += fighter.survives ? 1 : 0;
        schedule(fighter);
    }
}

Result<BattlePlan> Referee::run(const Progress& progress) {
    const Frame limit = field_.seconds(recipe_.timeLimit);
    for (size_t turns = 0; !queue_.empty(); ++turns) {
        const auto [time, index] = queue_.top();
        queue_.pop();
        Fighter& fighter = fighters_[index];
        if (time != fighter.time || !fighter.survives) {
            continue;
        }
        if (turns % 256 == 0 && !progress.advance(std::max(time / limit, static_cast<double>(deaths_) /
                                                                             static_cast<double>(fighters_.size())))) {
            return cancelled();
        }
        if (field_.stripCount() > static_cast<size_t>(limits::strips)) {
            return tooManyStrips();
        }
        field_.attendTo(fighter);
        if (time >= limit || (decidedAt_ && time >= *decidedAt_)) {
            retire(fighter);
            continue;
        }
        takeTurn(fighter);
        schedule(fighter);
    }
    return finish();
}

BattleEvent& Referee::record(Frame frame, EventKind kind, const Fighter& actor, const Fighter& target, size_t outcome) {
    return events_.emplace_back(
        BattleEvent{std::ceil(frame - frameEpsilon), kind, numberOf(actor), numberOf(target), outcome});
}

void Referee::part(Fighter& fighter, Fighter& partner, Frame frame, Frame pause) {
    record(frame, EventKind::Disengage, fighter, partner);
    for (Fighter* one : {&fighter, &partner}) {
        one->duel.reset();
        one->freeFrom = frame + pause;
    }
}

std::uint64_t Referee::seedFor(size_t first, size_t second) const {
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

bool Referee::mustWin(const Fighter& one, const Fighter& other) const {
    return std::ranges::any_of(direction_.winners, [&](const ChosenWinner& chosen) {
        return chosen.winner == numberOf(one) && chosen.loser == numberOf(other) && field_.now() >= chosen.frame;
    });
}

Intent Referee::actionAt(const Fighter& fighter, const Move& move, Frame frame) const {
    Intent intent = field_.intentOf(fighter);
    field_.extendWaiting(intent, fighter, frame);
    field_.extend(intent, fighter, move);
    return intent;
}

void Referee::kill(Fighter& victim, Fighter& killer, Frame frame, size_t row) {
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
void Referee::retire(Fighter& fighter) {
    if (fighter.duel) {
        Fighter& partner = fighters_[fighter.duel->partner];
        part(fighter, partner, std::max(fighter.time, partner.time), 0);
    }
    if (fighter.footing != Footing::Stand) {
        field_.halt(fighter);
        schedule(fighter);
    } else if (const Move* cheer = moves_.findAction(recipe_.cheer, Footing::Stand); cheer && decidedAt_) {
        const Frame delay =
            recipe_.overlap + field_.seconds(Random{recipe_.seed, numberOf(fighter), 1}.between(0, 0.6));
        field_.commitIfClear(fighter, actionAt(fighter, *cheer, fighter.time + delay));
    }
}

Result<BattlePlan> Referee::finish() {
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

} // namespace clipweave::crowd
