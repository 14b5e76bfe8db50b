#include "core/travel/moments.h"

namespace clipweave::travel {
namespace {

/// What footwork needs of a take, between two of its samples.
struct Between {
    Placement path;
    std::array<LegPose, 2> legs; ///< On the floor of the clip.
    std::array<double, 2> soles{};
    double sway = 0;

    Between(const Take& take, double sample) {
        const double before = std::floor(sample);
        const double share = sample - before;
        const TakeSample& a = take.at(static_cast<int>(before));
        const TakeSample& b = take.at(static_cast<int>(before) + 1);
        path = {lerp(a.path.move, b.path.move, share), std::lerp(a.path.turn, b.path.turn, share)};
        sway = std::lerp(a.pose.body.x, b.pose.body.x, share);
        const Transform by = toTransform(path);
        for (size_t leg = 0; leg < 2; ++leg) {
            const LegPose& from = a.pose.legs[leg];
            const LegPose& to = b.pose.legs[leg];
            legs[leg] = {{},
                         by * lerp(from.ankle, to.ankle, share),
                         by * lerp(from.ball, to.ball, share),
                         by.rotation * normalised(from.turn * (1 - share) + nearTo(to.turn, from.turn) * share)};
            soles[leg] = std::lerp(a.soles[leg], b.soles[leg], share);
        }
    }
};

BodyPose blendedPose(const Moment& moment, const TakeSample& rest) {
    BodyPose pose;
    std::array<Vec3, 2> ballsInFeet;
    pose.legs[0].turn = pose.legs[1].turn = {0, 0, 0, 0};
    forEachSample(moment, rest, [&](const TakeSample& sample, double weight) {
        pose.body += sample.pose.body * weight;
        for (size_t leg = 0; leg < 2; ++leg) {
            const LegPose& own = sample.pose.legs[leg];
            LegPose& sum = pose.legs[leg];
            sum.hip += own.hip * weight;
            sum.ball += own.ball * weight;
            sum.turn = sum.turn + nearTo(own.turn, rest.pose.legs[leg].turn) * weight;
            sum.reach += own.reach * weight;
            ballsInFeet[leg] += inverse(own.turn) * (own.ball - own.ankle) * weight;
        }
    });
    for (size_t leg = 0; leg < 2; ++leg) {
        pose.legs[leg].turn = normalised(pose.legs[leg].turn);
        pose.legs[leg].ankle = pose.legs[leg].ball - pose.legs[leg].turn * ballsInFeet[leg];
    }
    return pose;
}

} // namespace

void blendParts(const Walker& walker, const TakeSample& rest, Moment& moment) {
    moment.pose = blendedPose(moment, rest);
    std::array<Vec3, 2> ankles;
    std::array<Vec3, 2> balls;
    std::array<double, 2> speeds{};
    for (const Played& part : moment.parts) {
        if (part.weight <= 0) {
            continue;
        }
        const Between from(*part.take, part.sample);
        const Between to(*part.take, part.sample + part.pace);
        const double share = part.weight * part.stride;
        const Placement advance = inverse(from.path) * to.path;
        moment.advance = {moment.advance.move + advance.move * share, moment.advance.turn + advance.turn * share};
        // However short a step is, the weight goes over to the other foot and this one leaves the floor.
        const double treading = part.weight * std::max(0.0, 1 - part.stride);
        const Vec3 sway{1.3 * from.sway * treading, 0, 0};
        moment.pose.body += sway;
        const Quat back = fromHeading(-from.path.turn);
        for (size_t leg = 0; leg < 2; ++leg) {
            const Vec3 ankle = back * (to.legs[leg].ankle - from.legs[leg].ankle);
            const Vec3 ball = back * (to.legs[leg].ball - from.legs[leg].ball);
            ankles[leg] += ankle * share;
            balls[leg] += ball * share;
            moment.feet[leg].twist += headingOf(to.legs[leg].turn * inverse(from.legs[leg].turn)) * share;
            speeds[leg] += part.weight * std::min(length(ankle), length(ball)) * walker.rate() / walker.size();
            const double highest = 0.045 * walker.size();
            const double lift = treading * highest * std::tanh(0.7 * from.soles[leg] / highest);
            LegPose& own = moment.pose.legs[leg];
            own.hip += sway;
            own.ankle.y += lift;
            own.ball.y += lift;
        }
    }
    const double noise = std::pow(0.05 * walker.size() / walker.rate(), 2);
    for (size_t leg = 0; leg < 2; ++leg) {
        FootMove& foot = moment.feet[leg];
        const double ankle = dot(ankles[leg], ankles[leg]) + noise;
        foot.pivot = ankle / (ankle + dot(balls[leg], balls[leg]) + noise);
        foot.travel = lerp(ankles[leg], balls[leg], foot.pivot);
        foot.planted = std::pow(1 + std::pow(speeds[leg] / 0.25, 2), -2);
    }
}

} // namespace clipweave::travel
