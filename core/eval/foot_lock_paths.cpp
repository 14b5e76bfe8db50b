#include "core/eval/foot_lock_paths.h"

namespace clipweave::eval {

namespace {

constexpr double settleSeconds = 0.45; ///< In which a lifted foot gets back on to its own path.
constexpr double anchorSeconds = 0.7;  ///< A foot is held at its mean place over this much of a plant.
constexpr double sinkSeconds = 0.14;
constexpr double longestSwingSeconds = 0.8; ///< A foot that is up for longer is doing more than a step.
// In leg lengths.
constexpr double furthestShift = 0.5;
constexpr double highestLift = 0.07;
constexpr double deepestDrop = 0.15;
constexpr double easyDrop = 0.025; ///< Beyond this, the heel and a lean of the hips help.
constexpr double furthestLean = 0.08;
// In radians.
constexpr double furthestFootTurn = 0.9;
constexpr double furthestRoll = 0.5;

FootShift operator+(const FootShift& a, const FootShift& b) {
    return {a.move + b.move, a.turn + b.turn};
}
FootShift operator*(const FootShift& a, double k) {
    return {a.move * k, a.turn * k};
}

void holdPlant(const StanceTrack& track, size_t leg, const Plant& plant, double legLength,
               std::vector<FootShift>& shifts) {
    // A foot may pivot where its clip says so; only the turning that a join adds is taken out.
    FootShift mean;
    double turned = 0;
    const int anchored = plant.first == 0 ? 0 : std::min(plant.last, plant.first + track.samplesIn(anchorSeconds));
    for (int sample = plant.first; sample <= plant.last; ++sample) {
        const LegState& state = track.stances[sample][leg];
        if (sample > plant.first) {
            turned += track.repair[sample] * headingOf(state.foot * inverse(track.stances[sample - 1][leg].foot));
        }
        shifts[sample] = {-onFloor(state.ball), -turned};
        if (sample <= anchored) {
            mean = mean + shifts[sample] * (1.0 / (anchored - plant.first + 1));
        }
    }
    for (int sample = plant.first; sample <= plant.last; ++sample) {
        FootShift& shift = shifts[sample];
        shift = shift + mean * -1;
        shift.move = shift.move / std::max(1.0, length(shift.move) / (furthestShift * legLength));
        shift.turn = std::clamp(shift.turn, -furthestFootTurn, furthestFootTurn);
        const double share = static_cast<double>(sample - plant.first) / (plant.last - plant.first);
        const double ground = std::lerp(plant.firstGround, plant.lastGround, share);
        shift.move.y = track.repair[sample] * (ground - track.stances[sample][leg].sole);
    }
}

/// Carries the shift at the end of a plant on into the air, at the rate that it had, and lets it die away.
void releasePlant(std::vector<FootShift>& shifts, int edge, int direction, int duration) {
    const FootShift value = shifts[edge];
    FootShift slope = value + shifts[edge - direction] * -1;
    slope.move.y = 0;
    for (int age = 1; age < duration; ++age) {
        const int sample = edge + direction * age;
        if (sample < 0 || sample >= static_cast<int>(shifts.size())) {
            break;
        }
        const double u = static_cast<double>(age) / duration;
        shifts[sample] = shifts[sample] + value * (1 - smoothStep(u)) + slope * (age * (1 - u) * (1 - u));
    }
}

/// Out of step, a blend has the foot lurch and even go backwards. This trades closeness to it for an even path.
void smoothSwing(const StanceTrack& track, size_t leg, int liftOff, int landing, std::vector<FootShift>& shifts) {
    const auto repair = track.repair.subspan(liftOff, landing - liftOff + 1);
    if (landing - liftOff > track.samplesIn(longestSwingSeconds) || std::ranges::max(repair) <= 0) {
        return;
    }
    // Both plants have a sample more to give, which makes the foot leave and arrive at rest.
    std::vector<Vec3> own;
    for (int sample = liftOff - 1; sample <= landing + 1; ++sample) {
        own.push_back(onFloor(track.stances[sample][leg].ball + shifts[sample].move));
    }
    const double closeness = 0.15 * std::pow(30 / track.rate, 4);
    constexpr int sweeps = 24;
    std::vector<Vec3> path = own;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t at = 2; at + 2 < path.size(); ++at) {
            // The least squares of acceleration, and of distance from its own path.
            // Lift-off and landing keep their own gentle pace.
            const double arc = std::sin(pi * static_cast<double>(at - 1) / (landing - liftOff));
            const double freedom = repair[at - 1] * arc * arc * arc * arc;
            const Vec3 pull = (path[at - 1] + path[at + 1]) * 4 - path[at - 2] - path[at + 2];
            path[at] = (pull * freedom + own[at] * closeness) / (6 * freedom + closeness);
        }
    }
    for (size_t at = 2; at + 2 < path.size(); ++at) {
        shifts[liftOff - 1 + at].move += path[at] - own[at];
    }
}

/// A blend of a standing foot and a swinging one drags along the floor, or through it.
void liftStep(const StanceTrack& track, size_t leg, const Plant& before, const Plant& after, double legLength,
              std::vector<FootShift>& shifts) {
    const auto ball = [&](int sample) { return track.stances[sample][leg].ball + shifts[sample].move; };
    const double lift =
        std::min(highestLift * legLength, 0.25 * length(onFloor(ball(after.first) - ball(before.last))));
    const double floor = std::min(before.lastGround, after.firstGround);
    for (int sample = before.last + 1; sample < after.first; ++sample) {
        const double arc = std::sin(pi * (sample - before.last) / (after.first - before.last));
        const double sole = track.stances[sample][leg].sole + shifts[sample].move.y;
        shifts[sample].move.y += track.repair[sample] * std::max(0.0, floor + 0.5 * lift * arc * arc - sole);
    }
}

/// A planted foot that its leg does not reach.
struct Strain {
    int sample = 0;
    Vec3 way;        ///< From the hip to the ankle.
    double drop = 0; ///< The metres by which the hip would have to sink.
};

std::vector<Strain> strainsOf(const StanceTrack& track, size_t leg, std::span<const Plant> plants,
                              std::span<const FootShift> shifts, std::span<const Vec3> hipMoves) {
    std::vector<Strain> strains;
    for (const Plant& plant : plants) {
        for (int sample = plant.first; sample <= plant.last; ++sample) {
            const LegState& state = track.stances[sample][leg];
            const Vec3 way = shiftedAnkle(state, shifts[sample]) - state.points.upper - hipMoves[sample];
            const double reach = usableReach(state);
            const double highest = std::sqrt(std::max(0.0, reach * reach - way.x * way.x - way.z * way.z));
            if (-way.y > highest) {
                strains.push_back({sample, way, -way.y - highest});
            }
        }
    }
    return strains;
}

/// Visits the samples around one, each with its height on a bell. The highest of many bells is smooth, and never
/// less than is needed.
template <class Visit>
void spreadAround(const StanceTrack& track, int sample, Visit visit) {
    const int radius = 2 * track.samplesIn(sinkSeconds);
    for (int other = std::max(0, sample - radius); other <= sample + radius && other < track.count(); ++other) {
        visit(other, 1 - smoothStep(std::abs(other - sample) / static_cast<double>(radius)));
    }
}

void raiseTrailingHeel(const StanceTrack& track, size_t leg, std::span<const Strain> strains, double legLength,
                       std::vector<FootShift>& shifts) {
    for (const Strain& strain : strains) {
        const LegState& state = track.stances[strain.sample][leg];
        const Vec3 heel = state.points.end - state.ball;
        const double footLength = std::max(length(heel), 0.01 * legLength);
        const double trails = smoothStep(dot(onFloor(heel), strain.way) / (0.1 * footLength * legLength));
        const double roll = trails * std::min(furthestRoll, 1.5 * (strain.drop - easyDrop * legLength) / footLength);
        spreadAround(track, strain.sample,
                     [&](int other, double bell) { shifts[other].roll = std::max(shifts[other].roll, roll * bell); });
    }
}

void leanTowardsFoot(const StanceTrack& track, std::span<const Strain> strains, double legLength,
                     std::vector<Vec3>& hipMoves) {
    std::vector<double> furthest(hipMoves.size());
    std::vector<Vec3> towards(hipMoves.size());
    for (const Strain& strain : strains) {
        const double lean = std::clamp(1.6 * (strain.drop - easyDrop * legLength), 0.0, furthestLean * legLength);
        spreadAround(track, strain.sample, [&](int other, double bell) {
            furthest[other] = std::max(furthest[other], lean * bell);
            towards[other] += onFloor(strain.way) * (lean * bell);
        });
    }
    for (size_t sample = 0; sample < hipMoves.size(); ++sample) {
        // Pulls that oppose each other cancel.
        const double scale = std::max(length(towards[sample]), 0.3 * legLength * furthest[sample]);
        hipMoves[sample] += scale > 0 ? towards[sample] * (furthest[sample] / scale) : Vec3{};
    }
}

} // namespace

std::vector<FootShift> footShifts(const StanceTrack& track, size_t leg, std::span<const Plant> plants,
                                  double legLength) {
    std::vector<FootShift> shifts(track.stances.size());
    for (const Plant& plant : plants) {
        holdPlant(track, leg, plant, legLength, shifts);
    }
    const int settle = track.samplesIn(settleSeconds);
    for (size_t index = 0; index < plants.size(); ++index) {
        const Plant& plant = plants[index];
        const bool isLast = index + 1 == plants.size();
        releasePlant(shifts, plant.first, -1,
                     index > 0 ? std::min(settle, plant.first - plants[index - 1].last) : settle);
        releasePlant(shifts, plant.last, 1, isLast ? settle : std::min(settle, plants[index + 1].first - plant.last));
        if (index > 0) {
            smoothSwing(track, leg, plants[index - 1].last, plant.first, shifts);
            liftStep(track, leg, plants[index - 1], plant, legLength, shifts);
        }
    }
    return shifts;
}

Quat turnOfFoot(const LegState& leg, const FootShift& shift) {
    const Vec3 axis = cross(normalised(leg.points.end - leg.ball), Vec3{0, 1, 0});
    return fromHeading(shift.turn) * fromRotationVector(axis * shift.roll);
}

Vec3 shiftedAnkle(const LegState& leg, const FootShift& shift) {
    return leg.ball + shift.move + turnOfFoot(leg, shift) * (leg.points.end - leg.ball);
}

double usableReach(const LegState& leg) {
    const pose::LimbPoints& at = leg.points;
    const double own = distance(at.upper, at.end);
    const double nearlyStraight = 0.98 * (distance(at.upper, at.lower) + distance(at.lower, at.end));
    return own + 0.5 * std::max(0.0, nearlyStraight - own);
}

pose::LimbTurns turnsOfLeg(const Stance& stance, size_t leg, const FootShift& shift, const Vec3& hipMove) {
    const LegState& state = stance[leg];
    const Vec3 hip = state.points.upper;
    // To a leg, moving the hips is the same as moving its goal the other way.
    const Vec3 way = shiftedAnkle(state, shift) - hipMove - hip;
    const Vec3 goal = hip + way / std::max(1.0, length(way) / usableReach(state));
    const Vec3 across = stance[0].points.upper - stance[1].points.upper;
    return pose::solveTwoBones(state.points, goal, cross(state.points.end - hip, across));
}

std::vector<Vec3> keepInReach(const StanceTrack& track, const FootPlan& plan,
                              std::array<std::vector<FootShift>, 2>& shifts, double legLength, bool eases) {
    const std::vector<Vec3> still(track.stances.size());
    std::vector<Vec3> leans = still;
    for (size_t leg = 0; eases && leg < 2; ++leg) {
        raiseTrailingHeel(track, leg, strainsOf(track, leg, plan[leg], shifts[leg], still), legLength, shifts[leg]);
        leanTowardsFoot(track, strainsOf(track, leg, plan[leg], shifts[leg], still), legLength, leans);
    }
    std::vector<Vec3> moves = leans;
    for (size_t leg = 0; leg < 2; ++leg) {
        for (const Strain& strain : strainsOf(track, leg, plan[leg], shifts[leg], leans)) {
            const double drop = std::min(strain.drop, deepestDrop * legLength);
            spreadAround(track, strain.sample,
                         [&](int other, double bell) { moves[other].y = std::min(moves[other].y, -drop * bell); });
        }
    }
    return moves;
}

} // namespace clipweave::eval
