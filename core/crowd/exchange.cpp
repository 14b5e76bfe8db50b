#include "core/crowd/exchange.h"

#include "core/crowd/approach.h"
#include "core/crowd/blow.h"
#include "core/crowd/room.h"

namespace clipweave::crowd {
namespace {

/// Radians by which each may face off its mark at the blow.
constexpr double attackerSlack = toRadians(5);
constexpr double victimSlack = toRadians(7);
/// A reaction's strip fades in from no weight, so it starts this long before the impact.
constexpr Frame reactionLead = 1;
constexpr size_t mostPairsTried = 10;
constexpr int mostRoomChecks = 4;

class ExchangePlanner {
public:
    ExchangePlanner(const Field& field, const ExchangeRequest& request)
        : field_(field), request_(request), attacker_(*request.attacker), victim_(*request.victim),
          attack_(*request.attack), overlap_(field.recipe().overlap),
          delay_(attack_.impact - reactionLead + overlap_ / 2), tolerance_(rangeTolerance * attack_.range),
          pivot_(field.moves().at(Footing::Stand).maxTurn) {}

    std::optional<Exchange> plan() const {
        const double gap = distance(attacker_.at.move, victim_.at.move) - attack_.range;
        const auto ins = approachesOf(field_, attacker_, aimAt(victim_.at.move), gap, request_.latest);
        const auto meets = approachesOf(field_, victim_, faceTo(attacker_.at.move), gap, request_.latest + delay_);
        int checks = 0;
        for (const Pairing& pair : bestPairings(ins, meets, gap)) {
            // Each was aimed at where the other starts, and is now aimed at where that one ends.
            Intent blow = follow(field_, attacker_, pair.in->moves, aimAt(pair.meet->end));
            Intent answer = follow(field_, victim_, pair.meet->moves, faceTo(blow.at.move));
            blow = follow(field_, attacker_, pair.in->moves, aimAt(answer.at.move));
            if (!lands(blow, answer)) {
                continue;
            }
            const Frame start = firstStart(blow, answer);
            if (start > request_.latest) {
                continue;
            }
            if (auto exchange = complete(std::move(blow), std::move(answer), start)) {
                return exchange;
            }
            if (++checks == mostRoomChecks) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    struct Pairing {
        const Approach* in = nullptr;
        const Approach* meet = nullptr;
        double cost = 0; ///< Frames.
    };

    Mark aimAt(const Vec3& point) const { return {point, attack_.aim, attackerSlack + pivot_}; }
    Mark faceTo(const Vec3& point) const { return {point, 0, victimSlack + pivot_}; }

    /// Those that close about the gap: soon, with few moves, and with the attacker making the way.
    std::vector<Pairing> bestPairings(const std::vector<Approach>& ins, const std::vector<Approach>& meets,
                                      double gap) const {
        std::vector<Pairing> pairs;
        const Frame beat = field_.seconds(0.1);
        for (const Approach& in : ins) {
            for (const Approach& meet : meets) {
                if (const double miss = std::abs(in.gain + meet.gain - gap) / tolerance_; miss < 2) {
                    const auto moves = static_cast<double>(in.moves.size() + 2 * meet.moves.size());
                    pairs.push_back({&in, &meet, std::max(in.time, meet.time - delay_) + beat * (moves + miss * miss)});
                }
            }
        }
        std::ranges::stable_sort(pairs, {}, &Pairing::cost);
        pairs.resize(std::min(pairs.size(), mostPairsTried));
        return pairs;
    }

    bool lands(const Intent& blow, const Intent& answer) const {
        const auto faces = [](const Intent& intent, const Mark& mark) {
            return std::abs(turnTo(intent.at, mark)) <= mark.slack;
        };
        return std::abs(distance(blow.at.move, answer.at.move) - attack_.range) <= tolerance_ &&
               faces(blow, aimAt(answer.at.move)) && faces(answer, faceTo(blow.at.move));
    }

    /// A wait must be long enough for the fades at both ends, unless it carries on another or a new step can fill it.
    bool canHold(const Fighter& fighter, const Intent& intent, Frame until) const {
        const Frame wait = until - intent.time;
        return wait < frameEpsilon || wait >= overlap_ ||
               (intent.steps.empty() ? fighter.steps.back().move == &field_.moves().moves.front()
                                     : wait < spareOf(intent));
    }

    /// By how much the last step can be drawn out. One that comes out of a gait must keep near to its pace.
    static Frame spareOf(const Intent& intent) {
        const Step& last = intent.steps.back();
        return last.duration * (last.move->from == Footing::Stand ? 0.45 : 0.12);
    }

    void hold(const Fighter& fighter, Intent& intent, Frame until) const {
        if (intent.steps.empty() || until - intent.time >= overlap_) {
            field_.extendWaiting(intent, fighter, until);
            return;
        }
        Step& last = intent.steps.back();
        last.duration = until - last.start;
        last.tempo = last.move->duration / last.duration;
        intent.time = until;
    }

    Frame firstStart(const Intent& blow, const Intent& answer) const {
        Frame start = std::ceil(std::max(blow.time, answer.time - delay_) - frameEpsilon);
        while (!canHold(attacker_, blow, start) || !canHold(victim_, answer, start + delay_)) {
            ++start;
        }
        return start;
    }

    std::optional<Exchange> complete(Intent blow, Intent ready, Frame start) const {
        hold(attacker_, blow, start);
        hold(victim_, ready, start + delay_);
        const double toAttacker = turnTo(ready.at, faceTo(blow.at.move));
        field_.extend(blow, attacker_, attack_, turnTo(blow.at, aimAt(ready.at.move)));
        if (request_.needsRoom && !hasRoom(field_, attacker_, blow, &victim_)) {
            return std::nullopt;
        }
        for (const Move* reaction : request_.reactions) {
            Exchange exchange{blow, ready, start, start + attack_.impact};
            field_.extend(exchange.answer, victim_, *reaction, toAttacker);
            if (!request_.needsRoom ||
                (hasRoom(field_, victim_, exchange.answer, &attacker_) && keepsClear(exchange))) {
                return exchange;
            }
        }
        return std::nullopt;
    }

    /// Whether the two keep out of each other. A killer steps back from one who falls towards it.
    bool keepsClear(Exchange& exchange) const {
        const Trajectory theirs = field_.trajectoryOf(victim_, exchange.answer);
        Trajectory mine = field_.trajectoryOf(attacker_, exchange.blow);
        const double least =
            std::min(0.6 * attack_.range, distance(mine.points.front(), theirs.points.front()) - tolerance_);
        for (long tick = field_.tick(); tick < field_.tickAt(exchange.start); ++tick) {
            if (distance(mine.at(tick), theirs.at(tick)) < least) {
                return false;
            }
        }
        if (exchange.answer.footing != Footing::Dead) {
            return true;
        }
        const long recovered = field_.tickAt(exchange.blow.time);
        for (int steps = 0; steps < 3; ++steps) {
            if (bodiesKeepApart(mine, theirs, recovered)) {
                return steps == 0 || hasRoom(field_, attacker_, exchange.blow, &victim_);
            }
            field_.extend(exchange.blow, attacker_, shuffleNearest(field_.moves(), -attack_.range));
            mine = field_.trajectoryOf(attacker_, exchange.blow);
        }
        return false;
    }

    const Field& field_;
    const ExchangeRequest& request_;
    const Fighter& attacker_;
    const Fighter& victim_;
    const Move& attack_;
    Frame overlap_;
    Frame delay_; ///< From the attack's step to the reaction's.
    double tolerance_;
    double pivot_; ///< Radians that a standing fighter can turn as it changes strips.
};

} // namespace

std::optional<Exchange> planExchange(const Field& field, const ExchangeRequest& request) {
    return ExchangePlanner(field, request).plan();
}

} // namespace clipweave::crowd
