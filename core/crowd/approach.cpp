#include "core/crowd/approach.h"

namespace clipweave::crowd {
namespace {

constexpr size_t mostMovesInAnApproach = 8;

template <class Measure>
const Move& moveNearest(const MoveSet& moves, MoveKind kind, double wanted, Measure measure) {
    return *std::ranges::min_element(moves.moves, {}, [&](const Move& move) {
        return move.kind == kind ? std::abs(measure(move) - wanted) : HUGE_VAL;
    });
}

void turnIfOver(const Field& field, const Fighter& fighter, Intent& intent, const Mark& mark, double most) {
    if (const double turn = turnTo(intent.at, mark); intent.footing == Footing::Stand && std::abs(turn) > most) {
        const Move& move = turnNearest(field.moves(), turn);
        field.extend(intent, fighter, move, turn - move.travel.turn);
    }
}

void steerInto(const Field& field, const Fighter& fighter, Intent& intent, const Move& move, const Mark& mark) {
    const double pivot = field.moves().at(Footing::Stand).maxTurn;
    // A gait can make up the rest of a turn as it goes.
    turnIfOver(field, fighter, intent, mark, move.kind == MoveKind::Start ? toRadians(25) : mark.slack + pivot);
    const double turn = turnTo(intent.at, move.to == Footing::Stand ? mark : Mark{mark.point});
    field.extend(intent, fighter, move, move.kind == MoveKind::Stride && std::abs(turn) < toRadians(3) ? 0 : turn);
}

class ApproachSearch {
public:
    ApproachSearch(const Field& field, const Fighter& fighter, const Mark& mark, double gap, Frame latest)
        : field_(field), fighter_(fighter), mark_(mark), latest_(latest), range_(distance(fighter.at.move, mark.point)),
          mostGain_(std::max(gap, 0.0) + 0.25 * field.recipe().distances.fight) {}

    std::vector<Approach> run() {
        const Intent here = field_.intentOf(fighter_);
        goOn(here);
        if (here.footing == Footing::Stand) {
            // Two steps, of which the first is the longest.
            for (const double way : {range_, -range_}) {
                tryMove(here, shuffleNearest(field_.moves(), way));
            }
        }
        return std::move(found_);
    }

private:
    double gainOf(const Intent& intent) const { return range_ - distance(intent.at.move, mark_.point); }

    void tryMove(Intent intent, const Move& move) {
        intent.steps.clear();
        steerInto(field_, fighter_, intent, move, mark_);
        if (intent.time <= latest_ && distance(intent.at.move, fighter_.at.move) <=
                                          mostGain_ + (fighter_.footing == Footing::Stand ? 0 : 0.2 * range_)) {
            moves_.push_back(&move);
            goOn(intent);
            moves_.pop_back();
        }
    }

    void goOn(const Intent& intent) {
        if (intent.footing == Footing::Stand) {
            endWith(intent);
        }
        if ((intent.footing == Footing::Stand && !moves_.empty()) || moves_.size() == mostMovesInAnApproach) {
            return;
        }
        for (const Move& move : field_.moves().moves) {
            const bool speedsUp = move.kind == MoveKind::SpeedUp && moves_.empty();
            if (move.from == intent.footing && (speedsUp || move.kind == MoveKind::Start ||
                                                move.kind == MoveKind::Stride || move.kind == MoveKind::Stop)) {
                tryMove(intent, move);
            }
        }
    }

    /// As it stands, and with each step in or back.
    void endWith(Intent intent) {
        turnIfOver(field_, fighter_, intent, mark_, mark_.slack);
        const Approach whole{moves_, intent.at.move, gainOf(intent), intent.time};
        if (whole.time > latest_) {
            return;
        }
        found_.push_back(whole);
        const Vec3 ahead = directionOf(intent.at.turn);
        for (const Move& move : field_.moves().moves) {
            const double way = move.travel.move.z;
            const Frame time = whole.time + move.duration / fighter_.tempo;
            if (move.kind == MoveKind::Shuffle && time <= latest_ && whole.gain + way <= mostGain_) {
                found_.push_back({moves_, whole.end + ahead * way, whole.gain + way, time});
                found_.back().moves.push_back(&move);
            }
        }
    }

    const Field& field_;
    const Fighter& fighter_;
    const Mark& mark_;
    Frame latest_;
    double range_;
    double mostGain_;
    std::vector<const Move*> moves_;
    std::vector<Approach> found_;
};

} // namespace

double turnTo(const Placement& at, const Mark& mark) {
    return wrapAngle(bearingOf(mark.point - at.move) + mark.aim - at.turn);
}

const Move& shuffleNearest(const MoveSet& moves, double way) {
    return moveNearest(moves, MoveKind::Shuffle, way, [](const Move& move) { return move.travel.move.z; });
}

const Move& turnNearest(const MoveSet& moves, double turn) {
    return moveNearest(moves, MoveKind::Turn, turn, [](const Move& move) { return move.travel.turn; });
}

const Move* findCharge(const MoveSet& moves) {
    const auto found = std::ranges::find_if(
        moves.moves, [](const Move& move) { return move.kind == MoveKind::Start && isRunning(move.to); });
    return found != moves.moves.end() ? &*found : nullptr;
}

Intent follow(const Field& field, const Fighter& fighter, const std::vector<const Move*>& moves, const Mark& mark) {
    Intent intent = field.intentOf(fighter);
    for (const Move* move : moves) {
        steerInto(field, fighter, intent, *move, mark);
    }
    turnIfOver(field, fighter, intent, mark, mark.slack);
    return intent;
}

std::vector<Approach> approachesOf(const Field& field, const Fighter& fighter, const Mark& mark, double gap,
                                   Frame latest) {
    return ApproachSearch(field, fighter, mark, gap, latest).run();
}

} // namespace clipweave::crowd
