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

/// The change to a foot that undoes `slips` while it is planted, and is small and smooth.
std::vector<Vec3> holdingChange(const Walker& walker, const Moments& moments, size_t leg, std::span<const Vec3> slips) {
    eval::BandedLeastSquares system(moments.size(), 2);
    const double stiffness = std::pow(swingingTime * walker.rate(), 4);
    for (size_t index = 0; index < moments.size(); ++index) {
        // However long a stand is, it has no more say than a step in where the feet are put.
        system.add({{index, 1}}, moments[index].stands ? 0.3 : 1);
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
        constexpr double mostRadians = 1.1;
        const double swivel = mostRadians * std::tanh(changes[index].x / mostRadians);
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
        angles.push_back(std::min(mostRadians, 0.7 * overreachOf(moment, leg) * trailing /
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
    for (size_t leg = 0; leg < 2; ++leg) {
        holdHeadings(walker, leg, moments);
        holdPlaces(walker, leg, moments);
    }
}

void keepFeetInReach(const Walker& walker, Moments& moments) {
    std::vector<double> sinking(moments.size());
    for (size_t leg = 0; leg < 2; ++leg) {
        raiseHeel(walker, leg, moments);
        for (size_t index = 0; index < moments.size(); ++index) {
            const LegPose& own = moments[index].pose.legs[leg];
            const double upright = std::max(normalised(own.hip - own.ankle).y, 0.6);
            sinking[index] =
                std::max(sinking[index], std::min(overreachOf(moments[index], leg) / upright, 0.3 * walker.size()));
        }
    }
    sinking = envelopeOf(sinking, 0.1 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        BodyPose& pose = moments[index].pose;
        for (Vec3* point : {&pose.body, &pose.legs[0].hip, &pose.legs[1].hip}) {
            point->y -= sinking[index];
        }
    }
}

} // namespace clipweave::travel
