#include "core/eval/natural/gait_blend.h"

#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

using BothMarks = std::vector<std::array<Landmarks, 2>>;

/// The legs, and each arm whose hand comes down to the floor in both motions.
std::vector<size_t> bearingSupports(const SupportRig& rig, const std::array<StepTrack, 2>& tracks) {
    std::vector<size_t> bearing;
    for (size_t support = 0; support < rig.supports.size(); ++support) {
        const auto isDown = [&](const Landmarks& marks) {
            const double floor = std::min(marks.supports[0].ball.y, marks.supports[1].ball.y);
            return marks.supports[support].ball.y < floor + 0.12 * rig.size;
        };
        if (support < rig.feet ||
            (std::ranges::any_of(tracks[0].marks, isDown) && std::ranges::any_of(tracks[1].marks, isDown))) {
            bearing.push_back(support);
        }
    }
    return bearing;
}

/// Towards the change of velocity, and as long as the angle by which a body leans into it at most, in radians.
Vec3 leanInto(const std::array<StepTrack, 2>& tracks, const StepPairing& pairing, double turn, double size) {
    constexpr double gravity = 9.81;
    // A small figure leans by its true acceleration. One that is far too large is taken for a person in the wrong unit.
    size = std::max(size, 1.0);
    const Vec3 before = tracks[0].velocityOver(pairing.stretches[0]) / size;
    const Vec3 after = Placement{{}, turn} * tracks[1].velocityOver(pairing.stretches[1]) / size;
    constexpr double briefestLean = 0.8; // Seconds.
    const Vec3 acceleration = (after - before) * (1.5 / std::max(pairing.seconds(), briefestLean));
    // A trunk tips and rights itself no more sharply in a brief join, and so not as far.
    const double reached = std::min(1.0, std::pow(pairing.seconds() / briefestLean, 2));
    // The legs take most of the slant, and more of it in braking.
    const double share = std::lerp(0.35, 0.75, smoothStep(length(after) - length(before) + 0.5));
    return normalised(acceleration) * (reached * share * std::atan(length(acceleration) / gravity));
}

/// Radians from the way that the one motion faces to the other's, over the whole join, if that is a turn about. Poses
/// that face apart have no blend: their legs would meet in the middle, and their hips flip from side to side.
double turnAbout(const std::array<StepTrack, 2>& tracks, double linkTurn) {
    Vec3 sum;
    for (size_t sample = 0; sample < tracks[0].marks.size(); ++sample) {
        const double turn = headingOf(tracks[1].marks[sample].bodyTurn * inverse(tracks[0].marks[sample].bodyTurn));
        sum += fromHeading(turn + linkTurn) * Vec3{0, 0, 1};
    }
    // A turn of just 180 degrees goes to the left, and not as rounding has it.
    const double turn = wrapAngle(std::atan2(sum.x, sum.z) - 0.03) + 0.03;
    return turn * smoothStep((std::abs(toDegrees(turn)) - 100) / 40);
}

/// The two poses, each turned about its own body to the way that the figure faces at that weight.
std::array<Landmarks, 2> facingAlike(const std::array<Landmarks, 2>& sides, double turn, double weight) {
    const auto turned = [](const Landmarks& marks, double by) {
        return marks.placed(Placement{onFloor(marks.body), by} * Placement{-onFloor(marks.body)});
    };
    return turn == 0 ? sides : std::array{turned(sides[0], turn * weight), turned(sides[1], turn * (weight - 1))};
}

struct FootPace {
    std::array<double, 2> speeds{}; ///< In each motion.
    double speed = 0;               ///< In the blend.
    double pull = 0;                ///< Added to the later motion's weight.
};

/// For each step of time, from 1 where the left of two feet is the one to stand on, to -1 for the right. A run's flight
/// is shared between the foot that left the floor and the one that comes to it. 0 where both stand.
std::vector<double> bearingSides(const GaitBlend& blend, const BothMarks& marks) {
    std::vector<double> sides(blend.count() - 1);
    std::vector<double> sizes(sides.size());
    for (size_t sample = 0; sample < sides.size() && blend.feet.size() == 2; ++sample) {
        for (size_t side = 0; side < 2; ++side) {
            const Landmarks& from = marks[sample][side];
            const Landmarks& to = marks[sample + 1][side];
            const double moving = 0.7 * length(onFloor(to.body - from.body)) + 0.3 * blend.size * blend.step;
            const double weight = blend.times[sample].weight;
            sides[sample] += (smoothStep(pivotTravel(from.supports[1], to.supports[1]) / moving) -
                              smoothStep(pivotTravel(from.supports[0], to.supports[0]) / moving)) *
                             std::sqrt(side == 0 ? 1 - weight : weight);
        }
        sizes[sample] = std::abs(sides[sample]);
    }
    sides = smoothedSignal(sides, 0.09 / blend.step);
    sizes = smoothedSignal(sizes, 0.09 / blend.step);
    std::ranges::transform(sides, sizes, sides.begin(), [](double side, double size) { return side / (size + 0.01); });
    return sides;
}

/// A blend of a planted foot with a moving one would creep, and one of motions that are out of step would move both
/// feet at once. So each foot is drawn towards the motion in which it is stiller.
std::vector<FootPace> pacesAt(const GaitBlend& blend, const BothMarks& marks, size_t sample, double bearingSide) {
    const double weight = (blend.times[sample].weight + blend.times[sample + 1].weight) / 2;
    std::vector<FootPace> paces(blend.feet.size());
    std::array slowest{HUGE_VAL, HUGE_VAL};
    for (size_t foot = 0; foot < paces.size(); ++foot) {
        const size_t support = blend.feet[foot].support;
        for (size_t side = 0; side < 2; ++side) {
            paces[foot].speeds[side] =
                pivotTravel(marks[sample][side].supports[support], marks[sample + 1][side].supports[support]) /
                (blend.step * blend.size);
            slowest[side] = std::min(slowest[side], paces[foot].speeds[side]);
        }
        paces[foot].speed = std::lerp(paces[foot].speeds[0], paces[foot].speeds[1], weight);
    }
    // Only a body that is fast enough to run leaves the floor. A slower one would glide.
    const double speed = length(onFloor(blend.body[sample + 1] - blend.body[sample])) / (blend.step * blend.size);
    const double grounded = 1 - smoothStep((speed - 1.5) / 1.5);
    const double stance =
        std::lerp(std::lerp(slowest[0], slowest[1], weight), std::min(slowest[0], slowest[1]), grounded);
    const std::vector<FootPace> plain = paces;
    for (size_t foot = 0; foot < paces.size(); ++foot) {
        FootPace& pace = paces[foot];
        double others = HUGE_VAL;
        for (size_t other = 0; other < paces.size(); ++other) {
            others = other != foot ? std::min(others, plain[other].speed) : others;
        }
        const double own = std::min(pace.speeds[0], pace.speeds[1]);
        double wanted = std::lerp(own, pace.speed, smoothStep((pace.speed - own) / 0.6));
        const double bearing = std::clamp(stance, own, std::max(own, wanted));
        const double inTurn = grounded * smoothStep((foot == 0 ? bearingSide : -bearingSide) / 0.3);
        wanted = std::lerp(wanted, bearing, std::max(smoothStep((others - pace.speed) / 0.6), inTurn));
        const double apart = pace.speeds[1] - pace.speeds[0];
        pace.pull = (wanted - pace.speed) * apart / (apart * apart + 0.05);
        pace.pull *= smoothStep((apart < 0 ? weight : 1 - weight) / 0.3);
        pace.speed += pace.pull * apart;
    }
    return paces;
}

SupportPoints blendedPoints(const std::array<Landmarks, 2>& sides, size_t support, double weight, double ownWeight) {
    const SupportPoints& a = sides[0].supports[support];
    const SupportPoints& b = sides[1].supports[support];
    SupportPoints points{lerp(a.top - sides[0].body, b.top - sides[1].body, weight),
                         lerp(a.ankle - sides[0].body, b.ankle - sides[1].body, weight),
                         {},
                         normalised(a.turn * (1 - ownWeight) + nearTo(b.turn, a.turn) * ownWeight)};
    points.ankle.y += (b.ankle.y - a.ankle.y) * (ownWeight - weight);
    points.ball = points.ankle + points.turn * lerp(inverse(a.turn) * (a.ball - a.ankle),
                                                    inverse(b.turn) * (b.ball - b.ankle), ownWeight);
    return points;
}

void followFoot(GaitBlend& blend, size_t foot, const BothMarks& marks, const std::vector<std::vector<FootPace>>& paces,
                const Vec3& lean, double turn) {
    FootPath& path = blend.feet[foot];
    std::vector<double> pulls;
    for (size_t sample = 0; sample + 1 < blend.count(); ++sample) {
        const FootPace& pace = paces[sample][foot];
        const double weight = (blend.times[sample].weight + blend.times[sample + 1].weight) / 2 + pace.pull;
        Vec3 ankle;
        Vec3 ball;
        double twist = 0;
        for (size_t side = 0; side < 2; ++side) {
            const SupportPoints& from = marks[sample][side].supports[path.support];
            const SupportPoints& to = marks[sample + 1][side].supports[path.support];
            const double share = side == 0 ? 1 - weight : weight;
            ankle += (to.ankle - from.ankle) * share;
            ball += (to.ball - from.ball) * share;
            twist += headingOf(to.turn * inverse(from.turn)) * share;
        }
        const double noise = std::pow(0.05 * blend.size * blend.step, 2);
        path.pivot.push_back((dot(ankle, ankle) + noise) / (dot(ankle, ankle) + dot(ball, ball) + 2 * noise));
        path.travel.push_back(lerp(ankle, ball, path.pivot.back()));
        path.twist.push_back(twist);
        path.planted.push_back(std::pow(1 + std::pow(pace.speed / 0.2, 2), -2));
        path.stiller.push_back(std::min(pace.speeds[0], pace.speeds[1]));
        pulls.push_back(pace.pull);
    }
    pulls.push_back(pulls.back());
    pulls = smoothedSignal(pulls, 0.05 / blend.step);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        const double weight = blend.times[sample].weight;
        const double ownWeight = std::clamp(weight + pulls[sample] * blend.taper(sample), 0.0, 1.0);
        const SupportPoints points =
            blendedPoints(facingAlike(marks[sample], turn, weight), path.support, weight, ownWeight);
        const auto reachIn = [&](size_t side) {
            return distance(marks[sample][side].supports[path.support].top,
                            marks[sample][side].supports[path.support].ankle);
        };
        path.reach.push_back(std::lerp(reachIn(0), reachIn(1), weight));
        const Vec3 slant = lean * bump(blend.times[sample].progress);
        // Further back than this, two feet that pass each other would leave the figure falling on to its knees.
        constexpr double furthest = 0.14;
        Vec3 under = blend.body[sample] -
                     normalised(slant) * (furthest * std::tanh(0.6 * length(slant) / furthest) * blend.size);
        under.y = std::lerp(marks[sample][0].body.y, marks[sample][1].body.y, weight);
        path.points.push_back({blend.body[sample] + fromRotationVector(cross(rig::upwards, slant)) * points.top,
                               under + points.ankle, under + points.ball, points.turn});
    }
}

} // namespace

Vec3 FootPath::slipAt(size_t sample) const {
    const SupportPoints& from = points[sample];
    const SupportPoints& to = points[sample + 1];
    return onFloor(lerp(to.ankle - from.ankle, to.ball - from.ball, pivot[sample]) - travel[sample]);
}

GaitBlend::GaitBlend(const SupportRig& rig, double seconds, const std::array<MotionSampler, 2>& play,
                     const Placement& link)
    : size(rig.size) {
    const std::array tracks{StepTrack(rig, seconds, play[0]), StepTrack(rig, seconds, play[1])};
    const StepWarp warp(tracks[0], tracks[1], rig.feet, seconds);
    for (const size_t support : bearingSupports(rig, tracks)) {
        feet.emplace_back().support = support;
    }
    const Vec3 lean = feet.size() > 2 ? Vec3{} : leanInto(tracks, warp.pairing(), link.turn, size);
    const double turn = turnAbout(tracks, link.turn);

    const size_t steps = stepsIn(seconds, 60);
    step = seconds / static_cast<double>(steps);
    BothMarks marks(steps + 1);
    pose::Pose pose;
    for (size_t sample = 0; sample <= steps; ++sample) {
        const WarpedTime& time = times.emplace_back(warp.at(step * static_cast<double>(sample)));
        auto& [earlier, later] = marks[sample];
        play[0](time.seconds[0], pose);
        earlier = rig.landmarks(pose);
        play[1](time.seconds[1], pose);
        later = rig.landmarks(pose).placed(link);
        Vec3 place = earlier.body;
        if (sample > 0) {
            place = body.back() + lerp(earlier.body - marks[sample - 1][0].body, later.body - marks[sample - 1][1].body,
                                       (time.weight + times[sample - 1].weight) / 2);
        }
        body.push_back({place.x, std::lerp(earlier.body.y, later.body.y, time.weight), place.z});
        const auto lowestOf = [&](const Landmarks& side) {
            return std::min(rig.soleOf(0, side.supports[0]), rig.soleOf(1, side.supports[1]));
        };
        lowest.push_back(std::lerp(lowestOf(earlier), lowestOf(later), time.weight));
        // A body that pushes off or brakes hard bends its knees to do so.
        body.back().y -= 0.5 * size * dot(lean, lean) * bump(time.progress);
        const std::array facing = facingAlike(marks[sample], turn, time.weight);
        bodyTurns.push_back(fromRotationVector(cross(rig::upwards, lean * bump(time.progress))) *
                            slerp(facing[0].bodyTurn, facing[1].bodyTurn, time.weight));
    }
    shortfall = onFloor(marks.back()[1].body - body.back());
    std::vector<std::vector<FootPace>> paces;
    for (const double side : bearingSides(*this, marks)) {
        paces.push_back(pacesAt(*this, marks, paces.size(), side));
    }
    for (size_t foot = 0; foot < feet.size(); ++foot) {
        followFoot(*this, foot, marks, paces, lean, turn);
    }
}

double GaitBlend::taper(size_t sample, double seconds) const {
    return smoothStep(static_cast<double>(std::min(sample, count() - 1 - sample)) * step / seconds);
}

} // namespace clipweave::eval
