#include "core/path/figure_path.h"

#include "core/path/smoothing.h"

namespace clipweave::path {
namespace {

// In statures.
constexpr double pathSlack = 0.13;    ///< The furthest that hips sway from the path.
constexpr double standingSlip = 0.12; ///< A foot that moves less has made no step.
constexpr double leastTravel = 0.3;

constexpr double facingSlack = toRadians(30);
constexpr double leastTurn = toRadians(15);

/// The samples from `from` on, in the direction `step`, before a foot steps.
size_t standingCount(std::span<const BodySample> motion, size_t from, std::ptrdiff_t step, size_t most, double slip) {
    size_t count = 0;
    for (size_t at = from; at < motion.size() && count < most; at += static_cast<size_t>(step), ++count) {
        for (size_t point = 0; point < motion[at].feet.size(); ++point) {
            if (distance(motion[at].feet[point], motion[from].feet[point]) > slip) {
                return count;
            }
        }
    }
    return count;
}

/// Both feet are down in every walk, too, but never for this long. The hips set off before the first foot does.
std::vector<bool> findStands(std::span<const BodySample> motion, double rate, double stature) {
    const auto samples = [&](double seconds) { return static_cast<size_t>(std::ceil(seconds * rate)) + 1; };
    const size_t lead = samples(0.35);
    const size_t shortest = samples(1);
    std::vector<bool> isStill(motion.size());
    for (size_t at = 0; at < motion.size(); ++at) {
        const size_t before = standingCount(motion, at, -1, shortest, standingSlip * stature);
        const size_t after = standingCount(motion, at, 1, shortest, standingSlip * stature);
        const bool fromStart = before == at + 1;
        const bool toEnd = at + after == motion.size();
        isStill[at] = (fromStart || before >= lead) && (toEnd || after >= lead) &&
                      (fromStart || toEnd || before + after > shortest);
    }
    return isStill;
}

/// Whether values end about where they began, and never get far from there.
bool goesNowhere(std::span<const Vec3> values, double near, double far) {
    return distance(values.front(), values.back()) < near &&
           std::ranges::all_of(values, [&](const Vec3& value) { return distance(value, values.front()) < far; });
}

void holdAtMean(std::vector<Vec3>& values) {
    Vec3 mean;
    for (const Vec3& value : values) {
        mean += value / static_cast<double>(values.size());
    }
    std::ranges::fill(values, mean);
}

/// As in a kick or a lunge.
bool keepsOneFoot(std::span<const BodySample> motion, double slip) {
    const auto stays = [&](size_t point) {
        return std::ranges::all_of(motion, [&](const BodySample& sample) {
            return distance(sample.feet[point], motion.front().feet[point]) < slip;
        });
    };
    return stays(1) || stays(3);
}

/// Unwrapped, in `x`.
std::vector<Vec3> facingsOf(std::span<const BodySample> motion) {
    std::vector<Vec3> facings;
    double facing = motion.front().hips.turn;
    for (const BodySample& sample : motion) {
        facing += wrapAngle(sample.hips.turn - facing);
        facings.push_back({facing, 0, 0});
    }
    return facings;
}

std::vector<double> heightsOf(const BodyReader& reader, std::span<const BodySample> motion, double rate) {
    std::vector<rig::Footing> footings;
    std::ranges::transform(motion, std::back_inserter(footings), &BodySample::footing);
    const double seconds = static_cast<double>(motion.size() - 1) / rate;
    std::vector<Vec3> ground(motion.size(), {0, std::ranges::min(footings, {}, &rig::Footing::sole).sole(), 0});
    if (reader.hasLegs() && rig::changesLevel(footings, seconds, reader.stature())) {
        std::ranges::transform(rig::groundUnder(footings, seconds), ground.begin(),
                               [](double height) { return Vec3{0, height, 0}; });
        ground = smoothPath(ground, std::vector<bool>(motion.size()), rate, pathSlack * reader.stature());
    }
    std::vector<double> heights;
    for (size_t at = 0; at < motion.size(); ++at) {
        // Tucking the legs in raises the soles, but not the figure.
        heights.push_back(std::max(ground[at].y, footings[at].sole() - std::max(footings[at].crouch, 0.0)));
    }
    return heights;
}

/// Unset if the body strays from the arc along which `cycle` carries it.
std::optional<Placement> startOfSteadyArc(std::span<const BodySample> motion, const Placement& cycle, double stature) {
    const auto steps = static_cast<double>(motion.size() - 1);
    std::vector<Placement> onSpot;
    Placement mean;
    for (size_t at = 0; at + 1 < motion.size(); ++at) {
        Placement& hips = onSpot.emplace_back(power(cycle, -static_cast<double>(at) / steps) * motion[at].hips);
        hips.turn = motion.front().hips.turn + wrapAngle(hips.turn - motion.front().hips.turn);
        mean = {mean.move + onFloor(hips.move) / steps, mean.turn + hips.turn / steps};
    }
    const bool isSteady = std::ranges::all_of(onSpot, [&](const Placement& hips) {
        return distance(onFloor(hips.move), mean.move) < 1.5 * pathSlack * stature &&
               std::abs(hips.turn - mean.turn) < 1.5 * facingSlack;
    });
    return isSteady ? std::optional(mean) : std::nullopt;
}

} // namespace

std::vector<Placement> figurePath(const BodyReader& reader, std::span<const BodySample> motion, double rate) {
    const double stature = reader.stature();
    const std::vector<bool> isStill = findStands(motion, rate, stature);
    std::vector<Vec3> places;
    for (const BodySample& sample : motion) {
        places.push_back(onFloor(sample.hips.move));
    }
    const bool stays =
        goesNowhere(places, leastTravel * stature, 2 * leastTravel * stature) ||
        (keepsOneFoot(motion, standingSlip * stature) && goesNowhere(places, 1.5 * leastTravel * stature, stature));
    if (stays) {
        holdAtMean(places);
    } else {
        places = smoothPath(places, isStill, rate, pathSlack * stature);
    }
    std::vector<Vec3> facings = smoothPath(facingsOf(motion), isStill, rate, facingSlack);
    if (stays ? goesNowhere(facings, 2 * leastTurn, pi) : goesNowhere(facings, leastTurn, 2 * leastTurn)) {
        holdAtMean(facings);
    }
    const std::vector<double> heights = heightsOf(reader, motion, rate);
    std::vector<Placement> path;
    for (size_t at = 0; at < motion.size(); ++at) {
        path.push_back({{places[at].x, heights[at] - heights.front(), places[at].z}, facings[at].x});
    }
    return path;
}

std::vector<Placement> cyclePath(const BodyReader& reader, std::span<const BodySample> motion, double rate,
                                 const Placement& cycle) {
    const size_t steps = motion.size() - 1;
    std::vector<BodySample> thrice;
    for (int round = -1; round <= 1; ++round) {
        for (const BodySample& sample : motion.first(round < 1 ? steps : steps + 1)) {
            thrice.push_back(power(cycle, round) * sample);
        }
    }
    const std::vector<Placement> free = figurePath(reader, thrice, rate);
    const std::optional<Placement> arc = startOfSteadyArc(motion, cycle, reader.stature());
    const Placement closed = cycle * free[steps];
    const Placement gap{closed.move - free[2 * steps].move, wrapAngle(closed.turn - free[2 * steps].turn)};
    std::vector<Placement> path;
    for (size_t at = 0; at <= steps; ++at) {
        const double share = static_cast<double>(at) / static_cast<double>(steps);
        Placement point{free[steps + at].move + gap.move * share, free[steps + at].turn + gap.turn * share};
        const double height = point.move.y - free[steps].move.y;
        point = arc ? power(cycle, share) * *arc : point;
        point.move.y = height;
        path.push_back(point);
    }
    return path;
}

double pathLength(std::span<const Placement> path) {
    double metres = 0;
    for (size_t at = 1; at < path.size(); ++at) {
        metres += length(onFloor(path[at].move - path[at - 1].move));
    }
    return metres;
}

std::vector<Vec3> travelOf(const BodyReader& reader, std::span<const BodySample> motion, double rate) {
    const std::vector<Placement> path = figurePath(reader, motion, rate);
    std::vector<Vec3> travel(path.size());
    std::vector<double> metres(path.size());
    for (size_t at = 1; at < path.size(); ++at) {
        travel[at] = onFloor(path[at].move - path.front().move);
        metres[at] = metres[at - 1] + distance(travel[at], travel[at - 1]);
    }
    const Vec3 gap = onFloor(motion.back().hips.move - motion.front().hips.move) - travel.back();
    for (size_t at = 0; at < path.size() && metres.back() > 0.01 * reader.stature(); ++at) {
        travel[at] += gap * (metres[at] / metres.back());
    }
    return travel;
}

Placement cycleTravel(const BodyReader& reader, std::span<const BodySample> motion) {
    constexpr double mostWobble = toRadians(2);
    Placement first{onFloor(motion.front().hips.move), motion.front().hips.turn};
    Placement last{onFloor(motion.back().hips.move), motion.back().hips.turn};
    const double turn = wrapAngle(last.turn - first.turn);
    const double rise =
        reader.hasLegs() ? rig::cycleRise(motion.front().footing, motion.back().footing, reader.stature()) : 0;
    if (distance(first.move, last.move) < leastTravel * reader.stature() && std::abs(turn) < leastTurn) {
        return {{0, rise, 0}, 0};
    }
    last.move.y = rise;
    last.turn = first.turn + (std::abs(turn) < mostWobble ? 0 : turn);
    return last * inverse(first);
}

} // namespace clipweave::path
