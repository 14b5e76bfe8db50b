#include "core/rig/ground.h"

#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

namespace clipweave::rig {

namespace {

/// A rise with next to no travel is a jump, or a clip that floats.
bool isClimb(const Footing& from, const Footing& to, double rise, double least) {
    const double run = length(onFloor(to.hips - from.hips));
    return std::abs(rise) > std::max(least, leastRealSlope * run) && run > 0.5 * std::abs(rise);
}

size_t samplesIn(double window, std::span<const Footing> motion, double seconds) {
    const auto count = static_cast<double>(motion.size());
    return static_cast<size_t>(std::clamp(seconds > 0 ? std::round(window / seconds * (count - 1)) : 1, 1.0, count));
}

} // namespace

std::optional<Soles> Soles::of(const Skeleton& skeleton) {
    const FigurePose pose = referencePose(skeleton);
    Soles soles;
    soles.hasPaws_ = isOnFourLegs(pose);
    for (const Side side : bothSides) {
        const std::optional<Limb> leg = limbFrom(skeleton, onSide(Role::LeftThigh, side));
        if (!leg) {
            return std::nullopt;
        }
        soles.thighs_[indexOf(side)] = leg->upper;
        const auto add = [&](int bone, const Vec3& inBone) {
            soles.points_[indexOf(side)].push_back({bone, inBone, (pose[bone] * inBone).y});
        };
        const int toe = skeleton.roles[onSide(Role::LeftToe, side)];
        if (soles.hasPaws_) {
            add(chainFrom(skeleton, leg->end).back(), {});
            add(chainFrom(skeleton, skeleton.roles[onSide(Role::LeftHand, side)]).back(), {});
        } else {
            add(leg->end, {});
            add(toe != noBone ? toe : leg->end, toe != noBone ? Vec3{} : skeleton.bones[leg->end].tip.value_or(Vec3{}));
        }
    }
    if (!soles.hasPaws_ && !skeleton.mesh) {
        // A performer's legs are captured with unequal lengths, but both feet come down on one floor.
        const double uneven = (soles.points_[0].back().standing - soles.points_[1].back().standing) / 2;
        for (size_t end = 0; end < 2; ++end) {
            soles.points_[0][end].standing -= uneven;
            soles.points_[1][end].standing += uneven;
        }
    }
    soles.hipsHeight_ = pose.middle(Role::LeftThigh).y;
    soles.stature_ = soles.hasPaws_ ? soles.hipsHeight_ - soles.thickness() : legLength(skeleton);
    return soles.stature_ > 0 ? std::optional(soles) : std::nullopt;
}

Footing Soles::footing(const std::function<Transform(int)>& inWorld) const {
    Footing footing{(inWorld(thighs_[0]).translation + inWorld(thighs_[1]).translation) / 2};
    for (size_t side = 0; side < 2; ++side) {
        footing.feet[side] = inWorld(points_[side].front().bone).translation;
        footing.soles[side] = HUGE_VAL;
        for (const Point& point : points_[side]) {
            footing.soles[side] =
                std::min(footing.soles[side], (inWorld(point.bone) * point.inBone).y - point.standing);
        }
    }
    footing.crouch = hipsHeight_ - (footing.hips.y - footing.sole());
    return footing;
}

Vec3 Soles::hindToFront(const std::function<Transform(int)>& inWorld) const {
    const auto placeOfPair = [&](size_t end) {
        const Point& left = points_[0][end];
        const Point& right = points_[1][end];
        const Vec3 a = inWorld(left.bone).translation;
        const Vec3 b = inWorld(right.bone).translation;
        return onFloor(a + b) / 2 + upwards * (std::min(a.y, b.y) - std::min(left.standing, right.standing));
    };
    return placeOfPair(1) - placeOfPair(0);
}

double Soles::thickness() const {
    return std::ranges::min(points_[0], {}, &Point::standing).standing;
}

double cycleRise(const Footing& first, const Footing& last, double stature) {
    const double rise = last.hips.y - first.hips.y;
    const auto risesToo = [&](size_t side) {
        return std::abs(last.soles[side] - first.soles[side] - rise) < 0.2 * std::abs(rise);
    };
    return risesToo(0) && risesToo(1) && isClimb(first, last, rise, 0.01 * stature) ? rise : 0;
}

bool changesLevel(std::span<const Footing> motion, double seconds, double stature) {
    if (motion.size() < 2) {
        return false;
    }
    // Within a second, or half of a short cycle, some foot comes down.
    const size_t window = samplesIn(std::min(1.0, seconds / 2), motion, seconds);
    std::vector<Footing> footfalls;
    for (size_t first = 0; first < motion.size(); first += window) {
        const auto part = motion.subspan(std::min(first, motion.size() - window), window);
        const Footing lowest = std::ranges::min(part, {}, &Footing::sole);
        // Feet that dangle from a chair, or lie on a bed, bear no weight.
        if (lowest.crouch < 0.25 * stature) {
            footfalls.push_back(lowest);
        }
    }
    const auto climbsFrom = [&](const Footing& from) {
        return std::ranges::any_of(
            footfalls, [&](const Footing& to) { return isClimb(from, to, to.sole() - from.sole(), 0.12 * stature); });
    };
    const auto isCycleUp = [&] {
        // The ends of a short run may both be in the air, so the footfalls between them have to agree.
        const double rise = cycleRise(motion.front(), motion.back(), stature);
        return rise != 0 && footfalls.size() > 1 && (footfalls.back().sole() - footfalls.front().sole()) / rise > 0.25;
    };
    // Ground has one height at each place. Two that differ a little are hops, or the drift of an inertial suit.
    const auto driftsFrom = [&](const Footing& from) {
        return std::ranges::any_of(footfalls, [&](const Footing& to) {
            const double rise = to.sole() - from.sole();
            return rise > 0.08 * stature && rise < 0.3 * stature && length(onFloor(to.hips - from.hips)) < 0.7 * rise;
        });
    };
    return (std::ranges::any_of(footfalls, climbsFrom) && std::ranges::none_of(footfalls, driftsFrom)) || isCycleUp();
}

bool takesSteps(std::span<const Footing> motion) {
    // The share of the hips' way in which a foot stays behind. It is over half in a walk, and a third in a sprint.
    double whole = 0;
    double supported = 0;
    for (size_t index = 1; index < motion.size(); ++index) {
        const Footing& from = motion[index - 1];
        const Footing& to = motion[index];
        const double way = distance(from.hips, to.hips);
        const double foot = std::min(distance(from.feet[0], to.feet[0]), distance(from.feet[1], to.feet[1]));
        whole += way;
        supported += foot < 0.7 * way ? way : 0;
    }
    return supported > 0.15 * whole;
}

std::vector<double> groundUnder(std::span<const Footing> motion, double seconds) {
    // The highest of the lows of all windows that hold a sample: this leaves a ramp or a step, and cuts off a leap.
    const auto window = static_cast<std::ptrdiff_t>(samplesIn(0.6, motion, seconds));
    std::vector<double> ground(motion.size(), -HUGE_VAL);
    for (std::ptrdiff_t start = -window; start < std::ssize(motion); ++start) {
        const auto first = static_cast<size_t>(std::max<std::ptrdiff_t>(start, 0));
        const size_t count = std::min(motion.size(), static_cast<size_t>(start + window + 1)) - first;
        const double low = std::ranges::min(motion.subspan(first, count), {}, &Footing::sole).sole();
        for (double& height : std::span(ground).subspan(first, count)) {
            height = std::max(height, low);
        }
    }
    return ground;
}

} // namespace clipweave::rig
