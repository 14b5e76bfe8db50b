#include "core/travel/manoeuvre.h"

#include "core/edit/strips.h"
#include "core/travel/footwork.h"
#include "core/travel/recording.h"
#include "core/travel/steering.h"

namespace clipweave::travel {
namespace {

/// A larger turn on the spot takes three steps, or a planted foot would have to pivot.
constexpr double mostTurnInTwoSteps = toRadians(80);

/// The moments between which a foot is off the floor.
struct Flight {
    size_t leg = 0;
    int lift = 0;
    int land = 0;
};

class ManoeuvreSolver {
public:
    ManoeuvreSolver(const Walker& walker, const Take& stand, const Manoeuvre& wanted)
        : walker_(walker), stand_(stand), from_(wanted.from), to_(wanted.to), end_(wanted.end),
          entry_(samplesOver(from_.margin)), first_(entry_ + heldInside(from_)),
          last_(first_ + std::max(freeSamples(wanted.pace),
                                  entry_ + samplesOver(to_.margin) - heldInside(from_) - heldInside(to_))),
          exit_(last_ + heldInside(to_)), moments_(static_cast<size_t>(exit_ + samplesOver(to_.margin)) + 1) {}

    SolvedManoeuvre solve() {
        for (int index = 0; index < std::ssize(moments_); ++index) {
            play(index);
        }
        steer(walker_,
              std::array{waypointAt(first_, {{0, 0, (first_ - entry_) * speedOf(from_)}, 0}),
                         waypointAt(last_, end_ * Placement{{0, 0, (last_ - exit_) * speedOf(to_)}, 0})},
              {0, 0, 1}, moments_);
        const std::vector<Flight> flights = planFlights();
        for (int index = first_; index < last_; ++index) {
            for (FootMove& foot : at(index).feet) {
                foot = {1, foot.pivot};
            }
        }
        for (const Flight& flight : flights) {
            liftFoot(flight);
        }
        plantFeet(walker_, moments_);
        // Steps this quick would be dragged along the floor by a knee that lags.
        keepFeetInReach(walker_, moments_, 0.004 * walker_.size());
        const Piece whole{&stand_, 0, static_cast<int>(moments_.size()) - 1};
        return {recordPieces(walker_, stand_.at(0), moments_, std::array{whole}).front().clip,
                {entry_ * walker_.step, exit_ * walker_.step}};
    }

private:
    Moment& at(int index) { return moments_[static_cast<size_t>(index)]; }
    const Moment& at(int index) const { return moments_[static_cast<size_t>(index)]; }
    static double speedOf(const ManoeuvreEnd& side) { return side.gait ? side.gait->speed() : 0; }
    int samplesOver(Frame frames) const { return static_cast<int>(std::ceil(frames / walker_.step - frameEpsilon)); }
    /// Feet must stand through a join with the stand. A gait may begin to change inside its join.
    int heldInside(const ManoeuvreEnd& side) const {
        return side.gait ? 0 : static_cast<int>(std::lround(side.margin / walker_.step));
    }
    int stepCount() const { return std::abs(end_.turn) > mostTurnInTwoSteps ? 3 : 2; }
    /// The samples of each gait that it covers.
    int stepOut() const { return from_.gait->stepAfter(from_.swinging); }
    int stepIn() const { return to_.gait->stepAfter(1 - to_.swinging); }

    int freeSamples(double pace) const {
        const double way = length(end_.move);
        if (from_.gait && to_.gait) {
            return (stepOut() + stepIn()) / 2;
        }
        if (from_.gait || to_.gait) {
            // An even change of speed would take twice as long as the way does at full speed.
            return static_cast<int>(std::lround(
                std::max(1.3 * (from_.gait ? stepOut() : stepIn()), 1.8 * way / (speedOf(from_) + speedOf(to_)))));
        }
        const double seconds = 0.18 + 0.1 * std::min(way / walker_.size(), 0.8) + 0.01 * std::abs(end_.turn);
        return stepCount() * walker_.samplesIn(seconds / pace);
    }

    /// Samples of a gait that pass in `time` from the end at which it plays at its own pace, towards the other end.
    double progressOf(double time, double step, const ManoeuvreEnd& other, double otherStep) const {
        const double whole = last_ - first_;
        const double u = std::clamp(time / whole, 0.0, 1.0);
        if (time <= 0) {
            return time;
        }
        if (!other.gait) {
            return step * (1 - std::pow(1 - u, whole / step));
        }
        // Both gaits keep one phase, whose rate goes from the one's to the other's.
        return step * (smoothStep(u) + whole * u * (1 - u) * ((1 - u) / step - u / otherStep));
    }

    void play(int index) {
        const double weight = smoothStep(static_cast<double>(index - first_) / (last_ - first_));
        const auto sampleOut = [&](int when) {
            return from_.gait->swings[from_.swinging] +
                   progressOf(when - first_, stepOut(), to_, to_.gait ? stepIn() : 0);
        };
        const auto sampleIn = [&](int when) {
            return to_.gait->swings[to_.swinging] -
                   progressOf(last_ - when, stepIn(), from_, from_.gait ? stepOut() : 0);
        };
        const auto partOf = [&](const ManoeuvreEnd& side, double share, const auto& sampleAt) {
            return side.gait
                       ? Played{&side.gait->take, sampleAt(index), share, 1, sampleAt(index + 1) - sampleAt(index)}
                       : Played{&stand_, 0, share};
        };
        Moment& moment = at(index);
        moment.parts = {partOf(from_, 1 - weight, sampleOut), partOf(to_, weight, sampleIn)};
        moment.guide = {end_.move * weight, end_.turn * weight};
        moment.isPinned = index <= first_ || index >= last_;
        blendParts(walker_, stand_.at(0), moment);
    }

    Waypoint waypointAt(int index, const Placement& place) const {
        return {static_cast<size_t>(index), place * at(index).pose.body, true, place.turn + at(index).pose.facing()};
    }

    /// Between two stands it is the foot that lies towards the goal, or on the inside of the turn.
    size_t firstToLand() const {
        if (from_.gait || to_.gait) {
            return from_.gait ? from_.swinging : 1 - to_.swinging;
        }
        const auto& [left, right] = stand_.at(0).pose.legs;
        return (end_.move != Vec3{} ? dot(left.ankle - right.ankle, end_.move) : end_.turn) >= 0 ? 0 : 1;
    }

    /// Whether the hip, at a moment, is near enough to stand on the foot where that is at another.
    bool reaches(size_t leg, int index, int footprint) const {
        const auto away = [&](int when) {
            return length(onFloor(at(when).pose.legs[leg].hip - at(footprint).pose.legs[leg].ankle));
        };
        return away(index) < std::max(0.36 * walker_.size(), away(footprint) + 0.1 * walker_.size());
    }

    /// The feet move in turn, as a gait moves them if there is one. Where the way is too long for that, the one leaves
    /// the floor before the other is back on it.
    std::vector<Flight> planFlights() const {
        const int count = stepCount();
        const int each = (last_ - first_) / count;
        std::vector<Flight> flights;
        for (int step = 0; step < count; ++step) {
            flights.push_back({(firstToLand() + static_cast<size_t>(step)) % 2, first_ + step * each,
                               step + 1 < count ? first_ + (step + 1) * each : last_});
        }
        Flight& early = flights[flights.size() - 2];
        Flight& late = flights[1];
        if (from_.gait || to_.gait) {
            const int briefest = 2 * each / 3;
            const auto isDown = [&](size_t leg, int index) { return at(index).feet[leg].planted > 0.15; };
            for (early.land = last_; early.land > first_ + briefest && isDown(early.leg, early.land - 1);) {
                --early.land;
            }
            for (late.lift = first_; late.lift < last_ - briefest && isDown(late.leg, late.lift);) {
                ++late.lift;
            }
        }
        while (!from_.gait && late.lift > first_ && !reaches(late.leg, late.lift, first_)) {
            --late.lift;
        }
        while (!to_.gait && early.land < last_ && !reaches(early.leg, early.land, last_)) {
            ++early.land;
        }
        return flights;
    }

    /// A foot is clear of the floor before it travels, and has arrived before it comes down.
    void liftFoot(const Flight& flight) {
        // Short legs in big boots lift them as the boots need.
        constexpr double instepOfAPerson = 0.07;
        const double boot = std::clamp(walker_.supports->supports[flight.leg].instep / instepOfAPerson, walker_.size(),
                                       3 * walker_.size());
        const double height = 0.055 * boot + 0.04 * std::min(length(end_.move), walker_.size());
        const int rising = walker_.samplesIn(1.0 / 30);
        const bool isUnderWay = from_.gait && flight.leg == from_.swinging;
        const bool goesOn = to_.gait && flight.leg == to_.swinging;
        const LegPose& standing = stand_.at(0).pose.legs[flight.leg];
        for (int index = flight.lift; index < flight.land; ++index) {
            const bool isHeld =
                (!isUnderWay && index < flight.lift + rising) || (!goesOn && index >= flight.land - rising);
            at(index).feet[flight.leg].planted = isHeld ? 1 : 0;
            LegPose& own = at(index).pose.legs[flight.leg];
            const double clear = std::max(0.0, std::min(own.ball.y - standing.ball.y, own.ankle.y - standing.ankle.y));
            const double fromFloor = std::min(index - flight.lift, flight.land - index) / walker_.rate();
            const double lift = std::max(0.0, height * (1 - std::pow(std::max(0.0, 1 - fromFloor / 0.1), 2.5)) - clear);
            own.ankle.y += lift;
            own.ball.y += lift;
        }
    }

    const Walker& walker_;
    const Take& stand_;
    ManoeuvreEnd from_;
    ManoeuvreEnd to_;
    Placement end_;
    int entry_;
    int first_; ///< Up to this moment, and from `last_` on, the clips play as they are.
    int last_;
    int exit_;
    Moments moments_;
};

} // namespace

Take standOf(const Walker& walker, const Shared<Clip>& clip, const Placement& stance) {
    ClipStrip strip = edit::stripOfClip(*clip, 0);
    strip.clipRange.last = strip.clipRange.first + walker.step;
    Take take = takeOfStrip(walker, clip, strip);
    take.samples.resize(1);
    take.events.clear();
    changePathOf(walker, take.samples.front(), stance);
    return take;
}

SolvedManoeuvre solveManoeuvre(const Walker& walker, const Take& stand, const Manoeuvre& manoeuvre) {
    return ManoeuvreSolver(walker, stand, manoeuvre).solve();
}

} // namespace clipweave::travel
