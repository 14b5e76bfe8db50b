#include "core/crowd/melee.h"

#include "core/crowd/detour.h"
#include "core/crowd/exchange.h"
#include "core/crowd/random.h"
#include "core/crowd/referee.h"
#include "core/crowd/steering.h"

#include <numeric>

namespace clipweave::crowd {
namespace {

/// How soon an attack must start: of two who can still close in, and of two who are too near for that.
constexpr double secondsToCharge = 1.25;
constexpr double secondsToSquareUp = 2.1;
/// Two who have found no room for so long give their duel up.
constexpr double secondsWithoutRoom = 2;

class MeleeReferee : public Referee {
public:
    explicit MeleeReferee(const Battle& battle)
        : Referee(battle), mustered_(alive_),
          winners_(std::ranges::find(recipe_.teams, recipe_.winningTeam, &Team::name) - recipe_.teams.begin()) {
        for (Fighter& fighter : fighters_) {
            fighter.circlesLeft = Random{recipe_.seed, numberOf(fighter), 2}.below(2) == 0;
        }
    }

private:
    struct Roll {
        size_t row = 0;
        bool isFatal = false;
        Fighter* owner = nullptr; ///< Of the dice.
        Fighter* attacker = nullptr;
        Fighter* victim = nullptr;
        const Move* attack = nullptr;
        std::vector<const Move*> reactions;
    };

    void takeTurn(Fighter& fighter) override {
        if (fighter.duel) {
            fightOn(fighter);
        } else if (!engage(fighter)) {
            steering::advance(field_, fighter);
        }
    }

    /// The dice are those of the fighter of the earlier team. A roll stands until it is played, against whichever
    /// enemy, so the outcomes that need more room are no rarer than the table says.
    Roll roll(Fighter& one, Fighter& other) const {
        Fighter& first = one.team < other.team ? one : other;
        Fighter& second = one.team < other.team ? other : one;
        Random random{seedFor(numberOf(first), numberOf(second)), numberOf(first), first.rolls, 3};
        const size_t row = random.weighted(weights_);
        const Outcome& outcome = recipe_.outcomes[row];
        Roll rolled{row, outcome.fatal, &first, outcome.bySecond ? &second : &first,
                    outcome.bySecond ? &first : &second};
        if (outcome.fatal && spoilsTheVictory(*rolled.attacker, *rolled.victim)) {
            std::swap(rolled.attacker, rolled.victim);
        }
        rolled.attack = moves_.findAction(outcome.attacks[random.below(outcome.attacks.size())], Footing::Stand);
        const size_t drawn = random.below(outcome.reactions.size());
        for (size_t offset = 0; offset < outcome.reactions.size(); ++offset) {
            rolled.reactions.push_back(moves_.findAction(outcome.reactions[(drawn + offset) % outcome.reactions.size()],
                                                         outcome.fatal ? Footing::Dead : Footing::Stand));
        }
        return rolled;
    }

    /// The winning team may fall behind by a quarter at first, ends with a sixth or more, and has lost one by the
    /// time that half of its enemies are dead.
    bool spoilsTheVictory(const Fighter& killer, const Fighter& victim) const {
        if (killer.team != winners_ && victim.team != winners_) {
            return false;
        }
        const auto enemiesOf = [&](const std::vector<int>& counts) {
            return std::reduce(counts.begin(), counts.end()) - counts[winners_];
        };
        const int own = alive_[winners_];
        const int enemies = enemiesOf(alive_);
        const bool needsALoss = own == mustered_[winners_] && own > 1 && enemies <= (enemiesOf(mustered_) + 1) / 2;
        if (killer.team == winners_) {
            return needsALoss;
        }
        const double reserve =
            mustered_[winners_] * std::lerp(1.0 / 6, 0.75, static_cast<double>(enemies) / enemiesOf(mustered_));
        return !needsALoss && own - 1 < std::max(1.0, reserve);
    }

    /// A chosen winner turns the roll round only once that could be played, so the duel is the same up to its last
    /// blow.
    std::optional<Exchange> plan(Roll& rolled, double seconds) const {
        ExchangeRequest request{rolled.attacker, rolled.victim, rolled.attack, rolled.reactions,
                                field_.now() + field_.seconds(seconds)};
        auto exchange = planExchange(field_, request);
        if (exchange && rolled.isFatal && mustWin(*rolled.victim, *rolled.attacker)) {
            std::swap(rolled.attacker, rolled.victim);
            std::swap(request.attacker, request.victim);
            request.latest = field_.now() + field_.seconds(secondsToSquareUp + 0.8);
            exchange = planExchange(field_, request);
            request.needsRoom = false;
            return exchange ? exchange : planExchange(field_, request);
        }
        return exchange;
    }

    /// The free fighters within `reach` of `point` that pass a test, the nearest two first.
    template <class Test>
    std::vector<Fighter*> nearestFree(const Vec3& point, double reach, const Test& passes) const {
        std::vector<Fighter*> found;
        for (const Fighter* other : field_.neighbours()) {
            if (field_.isFree(*other) && distance(field_.positionOf(*other), point) < reach && passes(*other)) {
                found.push_back(&fighters_[numberOf(*other)]);
            }
        }
        std::ranges::stable_sort(found, {}, [&](const Fighter* one) { return distance(one->at.move, point); });
        found.resize(std::min<size_t>(found.size(), 2));
        return found;
    }

    bool engage(Fighter& fighter) {
        if (!field_.isFree(fighter)) {
            return false;
        }
        const double fight = recipe_.distances.fight;
        bool isThwarted = false;
        const auto isEnemy = [&](const Fighter& other) { return other.team != fighter.team; };
        for (Fighter* other : nearestFree(fighter.at.move, recipe_.distances.engage, isEnemy)) {
            const bool isNear = distance(fighter.at.move, other->at.move) < 2.5 * fight;
            isThwarted = isThwarted || isNear;
            Roll rolled = roll(fighter, *other);
            const bool isPressed = isNear && fighter.thwarted > 0;
            const bool isOpen = fighter.thwarted > 24 || isWayOpen(field_, fighter, *other);
            if (const auto exchange =
                    isOpen ? plan(rolled, isPressed ? secondsToSquareUp : secondsToCharge) : std::nullopt) {
                record(field_.now(), EventKind::Engage, fighter, *other);
                fighter.duel = Duel{numberOf(*other)};
                other->duel = Duel{numberOf(fighter)};
                play(fighter, rolled, *exchange);
                return true;
            }
        }
        fighter.thwarted += isThwarted ? 1 : 0;
        return false;
    }

    void fightOn(Fighter& fighter) {
        Fighter& partner = fighters_[fighter.duel->partner];
        // A partner that is busy for this long is busy with another.
        if (partner.time < field_.now() + field_.seconds(fighter.duel->wasAssisted ? 0.5 : 1.2)) {
            Roll rolled = roll(fighter, partner);
            if (assist(fighter, rolled)) {
                if (fighter.time > field_.now()) {
                    return;
                }
            } else if (const auto exchange = plan(rolled, secondsToSquareUp)) {
                play(fighter, rolled, *exchange);
                return;
            } else if (++fighter.thwarted; field_.now() > fighter.duel->deadline) {
                part(fighter, partner, field_.now());
                steering::advance(field_, fighter);
                return;
            }
        }
        steering::circle(field_, fighter, partner.at.move, 1.3 * recipe_.distances.fight);
    }

    /// Lets a spare fighter play a team-mate's part in a roll. It is never a fatal one, so a duel ends as its dice say
    /// whoever is near.
    bool assist(Fighter& fighter, const Roll& rolled) {
        if (rolled.isFatal || fighter.duel->wasAssisted) {
            return false;
        }
        Fighter& partner = fighters_[fighter.duel->partner];
        for (const bool attacks : {true, false}) {
            Fighter& lone = attacks ? *rolled.victim : *rolled.attacker;
            const size_t team = (attacks ? rolled.attacker : rolled.victim)->team;
            const auto isMate = [&](const Fighter& other) { return other.team == team; };
            for (Fighter* helper : nearestFree(lone.at.move, 3.5 * recipe_.distances.fight, isMate)) {
                Roll taken = rolled;
                (attacks ? taken.attacker : taken.victim) = helper;
                if (const auto exchange =
                        isWayOpen(field_, *helper, lone) ? plan(taken, secondsToCharge) : std::nullopt) {
                    record(field_.now(), EventKind::Engage, *helper, lone).isAssist = true;
                    strike(fighter, taken, *exchange).isAssist = true;
                    record(helper->time, EventKind::Disengage, *helper, lone).isAssist = true;
                    helper->freeFrom = helper->time;
                    renew(fighter, partner, true);
                    return true;
                }
            }
        }
        return false;
    }

    /// `attended` is scheduled when its turn ends.
    BattleEvent& strike(const Fighter& attended, const Roll& rolled, const Exchange& exchange) {
        field_.commit(*rolled.attacker, exchange.blow);
        field_.commit(*rolled.victim, exchange.answer);
        ++rolled.owner->rolls;
        for (Fighter* one : {rolled.attacker, rolled.victim}) {
            one->setbacks = one->thwarted = 0;
            one->nearest = HUGE_VAL;
            if (one != &attended) {
                schedule(*one);
            }
        }
        BattleEvent& event = record(exchange.start, EventKind::Attack, *rolled.attacker, *rolled.victim, rolled.row);
        event.impact = exchange.impact;
        return event;
    }

    void play(const Fighter& attended, const Roll& rolled, const Exchange& exchange) {
        strike(attended, rolled, exchange);
        renew(*rolled.attacker, *rolled.victim, false);
        if (rolled.isFatal) {
            kill(*rolled.victim, *rolled.attacker, exchange.impact, rolled.row);
        }
    }

    void renew(Fighter& fighter, Fighter& partner, bool wasAssisted) const {
        for (Fighter* one : {&fighter, &partner}) {
            one->duel->deadline = std::max(fighter.time, partner.time) + field_.seconds(secondsWithoutRoom);
            one->duel->wasAssisted = wasAssisted;
        }
    }

    std::vector<int> mustered_; ///< By team, at the start.
    size_t winners_;            ///< The team that is to win; past the last if none is.
};

} // namespace

Result<BattlePlan> fightMelee(const Battle& battle, const Progress& progress) {
    return MeleeReferee(battle).run(progress);
}

} // namespace clipweave::crowd
