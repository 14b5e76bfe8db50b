#include "core/crowd/first_rules.h"

#include "core/crowd/first_steering.h"
#include "core/crowd/random.h"
#include "core/crowd/referee.h"

namespace clipweave::crowd {
namespace {

constexpr double secondsOfPatience = 8;
constexpr double secondsWhenBlocked = 1.5;

class FirstReferee : public Referee {
public:
    using Referee::Referee;

private:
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
            if (range < nearest && first_steering::canDuel(field_, fighter, *other)) {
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

    void takeTurn(Fighter& fighter) override {
        seekDuel(fighter);
        if (!fighter.duel) {
            first_steering::flock(field_, fighter);
            return;
        }
        const Duel duel = *fighter.duel;
        Fighter& partner = fighters_[duel.partner];
        if (field_.now() > duel.deadline) {
            part(fighter, partner, field_.now(), field_.seconds(2));
            first_steering::flock(field_, fighter);
        } else if (!first_steering::isSquaredUp(field_, fighter, partner) ||
                   !first_steering::isSquaredUp(field_, partner, fighter)) {
            first_steering::closeIn(field_, fighter, partner);
        } else if (partner.time > fighter.time + field_.seconds(0.5)) {
            field_.halt(fighter);
        } else if (fighter.team < partner.team ? exchange(fighter, partner, duel) : exchange(partner, fighter, duel)) {
            schedule(partner);
        } else {
            // The bystander may be waiting for this very duel to end, so give it up soon.
            fighter.duel->deadline = std::min(duel.deadline, field_.now() + field_.seconds(secondsWhenBlocked));
            field_.halt(fighter);
        }
    }

    /// Whether it can stand until `frame`: a new strip must be long enough for the fades at both ends.
    bool canWaitUntil(const Fighter& fighter, Frame frame) const {
        const Frame wait = frame - fighter.time;
        return wait > -frameEpsilon &&
               (wait < frameEpsilon || wait >= recipe_.overlap || fighter.steps.back().move->kind == MoveKind::Wait);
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
        record(start, EventKind::Attack, attacker, victim, row).impact = start + delay;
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
};

} // namespace

Result<BattlePlan> fightByFirstRules(const Recipe& recipe, const MoveSet& moves, const Direction& direction,
                                     const Progress& progress) {
    return FirstReferee(recipe, moves, direction).run(progress);
}

} // namespace clipweave::crowd
