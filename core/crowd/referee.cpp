#include "core/crowd/referee.h"

#include "core/base/limits.h"
#include "core/crowd/random.h"
#include "core/crowd/room.h"

namespace clipweave::crowd {

Referee::Referee(const Battle& battle)
    : recipe_(battle.recipe), moves_(battle.moves), field_(battle), fighters_(field_.fighters()),
      alive_(recipe_.teams.size()), direction_(battle.direction) {
    for (const Outcome& outcome : recipe_.outcomes) {
        weights_.push_back(outcome.weight);
    }
    for (const Fighter& fighter : fighters_) {
        alive_[fighter.team] += fighter.survives ? 1 : 0;
        schedule(fighter);
    }
    if (battle.opening) {
        resume(*battle.opening);
    }
}

/// The duels that are under way go on.
void Referee::resume(const Opening& opening) {
    events_ = opening.events;
    for (const BattleEvent& event : opening.events) {
        for (const auto& [one, other] : {std::pair(event.actor, event.target), std::pair(event.target, event.actor)}) {
            if (event.kind == EventKind::Engage) {
                fighters_[one].duel = Duel{other, field_.now() + field_.seconds(4)};
            } else if (event.kind == EventKind::Disengage) {
                fighters_[one].duel.reset();
                fighters_[one].freeFrom = event.frame;
            }
        }
    }
    for (Fighter& fighter : fighters_) {
        Fighter* partner = fighter.duel ? &fighters_[fighter.duel->partner] : nullptr;
        if (partner &&
            (!partner->duel || partner->duel->partner != numberOf(fighter) || partner->team == fighter.team)) {
            fighter.duel.reset();
        } else if (partner && (!fighter.survives || !partner->survives ||
                               distance(fighter.at.move, partner->at.move) > 1.2 * recipe_.distances.engage)) {
            part(fighter, *partner, field_.now());
        }
    }
    if (std::ranges::count_if(alive_, [](int count) { return count > 0; }) <= 1) {
        decidedAt_ = field_.now();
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

void Referee::part(Fighter& fighter, Fighter& partner, Frame frame) {
    record(frame, EventKind::Disengage, fighter, partner);
    for (Fighter* one : {&fighter, &partner}) {
        one->duel.reset();
        one->freeFrom = frame;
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
    part(killer, victim, std::max(killer.time, frame));
    victim.survives = false;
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
        part(fighter, partner, std::max(fighter.time, partner.time));
    }
    const bool hasCheered = std::ranges::any_of(
        fighter.steps, [&](const Step& step) { return step.isRecorded && step.move->name == recipe_.cheer; });
    if (fighter.footing != Footing::Stand) {
        field_.halt(fighter);
        schedule(fighter);
    } else if (const Move* cheer = moves_.findAction(recipe_.cheer, Footing::Stand);
               cheer && decidedAt_ && !hasCheered) {
        const Frame delay =
            recipe_.overlap + field_.seconds(Random{recipe_.seed, numberOf(fighter), 1}.between(0, 0.6));
        takeIfRoom(field_, fighter, actionAt(fighter, *cheer, fighter.time + delay));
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
