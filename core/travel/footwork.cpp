#include "core/travel/footwork.h"

#include "core/eval/natural/banded_least_squares.h"
#include "core/eval/natural/signals.h"

namespace clipweave::travel {
namespace {

// What is weighed against a metre between a foot and its place under the body. Each is the time, in seconds, that
// turns a speed or an acceleration into such a length.
constexpr double slippingTime = 2.5;
constexpr double standingTime = 300;
constexpr double swingingTime = 0.1;
constexpr double pinnedWeight = 1e9;

/// The change to a foot that undoes `slips` while it is planted, and is small and smooth. Where there is one of
/// `pushes`, it is near that.
std::vector<Vec3> holdingChange(const Walker& walker, const Moments& moments, size_t leg, std::span<const Vec3> slips,
                                std::span<const Vec3> pushes = {}) {
    eval::BandedLeastSquares system(moments.size(), 2);
    const double stiffness = std::pow(swingingTime * walker.rate(), 4);
    for (size_t index = 0; index < moments.size(); ++index) {
        // However long a stand is, it has no more say than a step in where the feet are put.
        system.add({{index, 1}}, moments[index].isPinned ? pinnedWeight : moments[index].stands ? 0.3 : 1);
        if (!pushes.empty() && pushes[index] != Vec3{}) {
            const double urgency = 30 * smoothStep(length(pushes[index]) / (0.03 * walker.size()));
            system.add({{index, 1}}, urgency, pushes[index]);
        }
        if (index >= 2) {
            // A planted foot's change follows the body's, and only what it adds to that is a jerk.
            const double held = std::min(moments[index - 2].feet[leg].planted, moments[index - 1].feet[leg].planted);
            system.add({{index - 2, 1}, {index - 1, -2}, {index, 1}}, stiffness,
                       (slips[index - 2] - slips[index - 1]) * held);
        }
        if (index >= 1) {
            const Moment& before = moments[index - 1];
            const double seconds = before.stands ? standingTime : slippingTime;
            system.add({{index - 1, -1}, {index, 1}}, before.feet[leg].planted * std::pow(seconds * walker.rate(), 2),
                       -slips[index - 1]);
        }
    }
    return std::move(system).solve();
}

void holdHeadings(const Walker& walker, size_t leg, Moments& moments) {
    std::vector<Vec3> twists;
    for (size_t index = 0; index + 1 < moments.size(); ++index) {
        const double turn =
            headingOf(moments[index + 1].pose.legs[leg].turn * inverse(moments[index].pose.legs[leg].turn));
        twists.push_back({turn - moments[index].feet[leg].twist, 0, 0});
    }
    const std::vector<Vec3> changes = holdingChange(walker, moments, leg, twists);
    for (size_t index = 0; index < moments.size(); ++index) {
        // Beyond what a hip and an ankle allow, the foot pivots.
        constexpr double easyRadians = 0.7;
        constexpr double furtherRadians = 0.4;
        const double easy = std::clamp(changes[index].x, -easyRadians, easyRadians);
        const double swivel = easy + furtherRadians * std::tanh((changes[index].x - easy) / furtherRadians);
        LegPose& own = moments[index].pose.legs[leg];
        own.turn = fromHeading(swivel) * own.turn;
        own.ball = own.ankle + fromHeading(swivel) * (own.ball - own.ankle);
        moments[index].swivels[leg] = swivel;
    }
}

void holdPlaces(const Walker& walker, size_t leg, Moments& moments) {
    std::vector<Vec3> slips;
    for (size_t index = 0; index + 1 < moments.size(); ++index) {
        const LegPose& from = moments[index].pose.legs[leg];
        const LegPose& to = moments[index + 1].pose.legs[leg];
        const FootMove& move = moments[index].feet[leg];
        slips.push_back(onFloor(lerp(to.ankle - from.ankle, to.ball - from.ball, move.pivot) - move.travel));
    }
    const std::vector<Vec3> changes = holdingChange(walker, moments, leg, slips);
    for (size_t index = 0; index < moments.size(); ++index) {
        moments[index].pose.legs[leg].ankle += changes[index];
        moments[index].pose.legs[leg].ball += changes[index];
    }
}

/// By how much the left foot is to the left of the right, between the ends of them that are nearest to touching. Ends
/// that are far apart lengthways count as clear.
double gapBetweenFeet(const Walker& walker, const Moment& moment) {
    const Quat back = fromHeading(-moment.path.turn);
    const auto& [left, right] = moment.pose.legs;
    double gap = HUGE_VAL;
    for (const Vec3& ofLeft : {left.ankle, left.ball}) {
        for (const Vec3& ofRight : {right.ankle, right.ball}) {
            const Vec3 way = back * (ofLeft - ofRight);
            gap = std::min(gap, way.x + way.z * way.z / (0.4 * walker.size()));
        }
    }
    return gap;
}

/// A foot that is held while the body turns can come to stand where the other swings. Both then give way.
void keepFeetApart(const Walker& walker, std::span<const double> ownGaps, Moments& moments) {
    constexpr double footWidth = 0.11;
    std::vector<double> lacking;
    for (size_t index = 0; index < moments.size(); ++index) {
        const double wanted = std::min(ownGaps[index], footWidth * walker.size());
        lacking.push_back(std::max(0.0, wanted - gapBetweenFeet(walker, moments[index])));
    }
    lacking = envelopeOf(lacking, 0.04 * walker.rate());
    for (size_t leg = 0; leg < 2; ++leg) {
        std::vector<Vec3> pushes;
        for (size_t index = 0; index < moments.size(); ++index) {
            pushes.push_back(ahead(moments[index].path.turn + (leg == 0 ? pi : -pi) / 2) * (0.6 * lacking[index]));
        }
        const std::vector<Vec3> changes =
            holdingChange(walker, moments, leg, std::vector<Vec3>(moments.size()), pushes);
        for (size_t index = 0; index < moments.size(); ++index) {
            moments[index].pose.legs[leg].ankle += changes[index];
            moments[index].pose.legs[leg].ball += changes[index];
        }
    }
}

/// By how much a foot is further from its hip than its clip has it. One that is well into its swing just falls short.
double overreachOf(const Moment& moment, size_t leg) {
    const LegPose& own = moment.pose.legs[leg];
    return std::max(0.0, distance(own.hip, own.ankle) - own.reach) *
           smoothStep(std::pow(moment.feet[leg].planted, 0.25) / 0.3);
}

void raiseHeel(const Walker& walker, size_t leg, Moments& moments) {
    constexpr double mostRadians = 0.4;
    std::vector<double> angles;
    for (const Moment& moment : moments) {
        const LegPose& own = moment.pose.legs[leg];
        const Vec3 sole = onFloor(own.ball - own.ankle);
        const double trailing = smoothStep(dot(own.hip - own.ball, normalised(sole)) / (0.15 * walker.size()));
        // Down a stair, the leading foot reaches with its toes.
        const double reaching = smoothStep((moment.path.move.y - own.ball.y) / (0.04 * walker.size()) + 0.3);
        angles.push_back(std::min(mostRadians, 0.7 * overreachOf(moment, leg) * std::max(trailing, reaching) /
                                                   std::max(length(sole), 0.1 * walker.size())));
    }
    angles = eval::smoothedSignal(angles, 0.07 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        LegPose& own = moments[index].pose.legs[leg];
        const Quat roll =
            fromRotationVector(cross(rig::upwards, normalised(onFloor(own.ball - own.ankle))) * angles[index]);
        own.ankle = own.ball + roll * (own.ankle - own.ball);
        own.turn = roll * own.turn;
    }
}

/// Near a straight knee, millimetres of a leg's length are centimetres of the knee's place. So it is the change to that
/// place which is kept smooth, and short of straight, while the ankle gives by those millimetres.
void easeKnee(const Walker& walker, size_t leg, double give, Moments& moments) {
    const rig::Limb& limb = walker.supports->supports[leg].limb;
    const rig::FigurePose& figure = walker.supports->figure;
    const double bones = length(figure.way(limb.upper, limb.lower)) + length(figure.way(limb.lower, limb.end));
    // A clip may stretch its legs.
    const auto straightOf = [&](const LegPose& own) { return std::max(bones, own.reach); };
    const auto otherSide = [&](const LegPose& own, double side) {
        return std::sqrt(std::max(0.0, std::pow(straightOf(own), 2) - side * side));
    };
    std::vector<double> bends;
    std::vector<double> lengths;
    for (const Moment& moment : moments) {
        const LegPose& own = moment.pose.legs[leg];
        const double slack = 0.6 * (straightOf(own) - own.reach) + 1e-9;
        const double beyond = distance(own.hip, own.ankle) - own.reach;
        const double wanted = own.reach + (beyond > 0 ? slack * std::tanh(beyond / slack) : beyond);
        lengths.push_back(wanted);
        bends.push_back(otherSide(own, wanted) - otherSide(own, own.reach));
    }
    bends = eval::smoothedSignal(bends, 0.035 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        LegPose& own = moments[index].pose.legs[leg];
        own.reach = std::clamp(otherSide(own, std::max(0.0, otherSide(own, own.reach) + bends[index])),
                               lengths[index] - give, lengths[index] + give);
    }
}

} // namespace

std::vector<double> envelopeOf(const std::vector<double>& values, double samples) {
    const auto reach = static_cast<size_t>(std::lround(samples));
    std::vector<double> peaks;
    for (size_t index = 0; index < values.size(); ++index) {
        const size_t first = index - std::min(index, reach);
        peaks.push_back(
            std::ranges::max(std::span(values).subspan(first, std::min(index + reach + 1, values.size()) - first)));
    }
    return eval::smoothedSignal(peaks, samples);
}

void plantFeet(const Walker& walker, Moments& moments) {
    std::vector<double> gaps;
    std::ranges::transform(moments, std::back_inserter(gaps),
                           [&](const Moment& moment) { return gapBetweenFeet(walker, moment); });
    for (size_t leg = 0; leg < 2; ++leg) {
        holdHeadings(walker, leg, moments);
        holdPlaces(walker, leg, moments);
    }
    keepFeetApart(walker, gaps, moments);
}

void keepFeetInReach(const Walker& walker, Moments& moments, double give) {
    std::vector<double> sinking(moments.size());
    for (size_t leg = 0; leg < 2; ++leg) {
        raiseHeel(walker, leg, moments);
        for (size_t index = 0; index < moments.size(); ++index) {
            const LegPose& own = moments[index].pose.legs[leg];
            const double upright = std::max(normalised(own.hip - own.ankle).y, 0.6);
            sinking[index] =
                std::max(sinking[index], std::min(overreachOf(moments[index], leg) / upright, 0.4 * walker.size()));
        }
    }
    sinking = envelopeOf(sinking, 0.1 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        BodyPose& pose = moments[index].pose;
        for (Vec3* point : {&pose.body, &pose.legs[0].hip, &pose.legs[1].hip}) {
            point->y -= sinking[index];
        }
    }
    easeKnee(walker, 0, give, moments);
    easeKnee(walker, 1, give, moments);
}

} // namespace clipweave::travel
