#include "core/eval/clip_path.h"

namespace clipweave::eval {
namespace {

rig::Footing footingInClip(const StripSource& source, Frame clipTime) {
    return source.rig().soles->footing([&](int bone) { return boneInClip(source, bone, clipTime); });
}

int surveySteps(double seconds) {
    constexpr double samplesPerSecond = 15;
    constexpr double mostSteps = 4000;
    // Less a hair, so that the last bits, which a change of rate alters, decide no count.
    return static_cast<int>(std::clamp(std::ceil(seconds * samplesPerSecond - 1e-6), 0.0, mostSteps));
}

std::vector<double> surveyFacings(const StripSource& source, double fps) {
    const FrameRange span = source.table().span();
    const int steps = surveySteps(span.length() / fps);
    std::vector<double> facings;
    for (int step = 0; step <= steps; ++step) {
        const Frame time = span.first + span.length() * step / std::max(steps, 1);
        const TravelLine travel = travelLineAt([&](Frame at) { return bodyStance(source, at); }, span, time, fps);
        const double facing = facingAhead(travel, source, time, fps).line.turn;
        facings.push_back(facings.empty() ? facing : facings.back() + wrapAngle(facing - facings.back()));
    }
    return facings;
}

std::vector<double> surveyGround(const StripSource& source, double fps) {
    const FrameRange span = source.table().span();
    const double seconds = span.length() / fps;
    const int steps = surveySteps(seconds);
    if (!source.rig().soles || steps < 1) {
        return {};
    }
    std::vector<rig::Footing> motion;
    for (int step = 0; step <= steps; ++step) {
        motion.push_back(footingInClip(source, span.first + span.length() * step / steps));
    }
    const bool climbs = rig::takesSteps(motion) && rig::changesLevel(motion, seconds, source.rig().soles->stature());
    return climbs ? rig::groundUnder(motion, seconds) : std::vector<double>{};
}

} // namespace

Transform boneInClip(const StripSource& keyed, int bone, Frame clipTime) {
    if (bone == noBone) {
        return {};
    }
    const StripSource& source = keyed.untweaked();
    const BoundSkeleton& rig = source.rig();
    const Bone& spec = rig.skeleton->bones[bone];
    const ChannelValue turn = source.sampleChannel({bone, spec.rotationProperty()}, clipTime);
    const Transform local{
        spec.rest.translation +
            spec.rest.rotation * pose::asVec3(source.sampleChannel({bone, Property::Location}, clipTime)),
        spec.rest.rotation * (spec.rotationMode == RotationMode::Quaternion
                                  ? pose::asQuat(turn)
                                  : fromEuler(pose::asVec3(turn), spec.rotationMode)),
        scaled(spec.rest.scale, pose::asVec3(source.sampleChannel({bone, Property::Scale}, clipTime)))};
    return (bone == rig.root ? rig.aboveRoot : boneInClip(source, spec.parent, clipTime)) * local;
}

Placement bodyStance(const StripSource& source, Frame clipTime) {
    const BoundSkeleton& rig = source.rig();
    const Transform body = boneInClip(source, rig.body, clipTime);
    return {body.translation, headingOf(body.rotation * inverse(rig.bodyAtRest)) + rig.mirror.restHeading()};
}

TravelLine facingAhead(TravelLine travel, const StripSource& source, Frame clipTime, double fps) {
    const BoundSkeleton& rig = source.rig();
    const double ahead = rig.mirror.restHeading();
    const double aside = wrapAngle(travel.line.turn - ahead);
    if (!rig.headAtRest || std::abs(aside) < toRadians(20)) {
        return travel;
    }
    // A glance is no stance, so the least that the head is turned over three seconds counts.
    constexpr int count = 7;
    const FrameRange span = source.table().span();
    const FrameRange window{span.clamp(clipTime - 1.5 * fps), span.clamp(clipTime + 1.5 * fps)};
    double share = 1;
    for (int index = 0; index < count && share > 0; ++index) {
        const Frame time = window.first + window.length() * index / (count - 1);
        const Quat head = boneInClip(source, rig.skeleton->roles[Role::Head], time).rotation;
        const double gaze = headingOf(head * inverse(*rig.headAtRest));
        const double neck = wrapAngle(bodyStance(source, time).turn - ahead - gaze) * (aside < 0 ? -1 : 1);
        share = std::min(
            {share, smoothStep((toDegrees(neck) - 20) / 10), smoothStep((45 - std::abs(toDegrees(gaze))) / 10)});
    }
    travel.line.turn -= aside * share;
    travel.trust *= 1 - share;
    return travel;
}

bool travelsStraight(const StripSource& source, FrameRange cycle, double fps) {
    const auto place = [&](Frame time) { return onFloor(bodyStance(source, time).move); };
    const double hips = wrapAngle(bodyStance(source, cycle.last).turn - bodyStance(source, cycle.first).turn);
    const double stature = source.rig().soles ? source.rig().soles->stature() : 0;
    if (stature == 0 || std::abs(hips) > toRadians(10) ||
        distance(place(cycle.first), place(cycle.last)) < 0.3 * stature) {
        return false;
    }
    // Both ends are at one point of the stride, so sway cancels between them. In a real curve the path turns as the
    // hips do.
    const Frame step = std::min(fps / 30, cycle.length() / 4);
    const auto heading = [&](Frame end, Frame inwards) {
        const Vec3 way = (place(end + inwards) * 4 - place(end) * 3 - place(end + 2 * inwards)) / inwards;
        return std::atan2(way.x, way.z);
    };
    const double path = wrapAngle(heading(cycle.last, -step) - heading(cycle.first, step));
    return std::abs(path - hips) > std::abs(hips) / 2;
}

double groundAt(const StripSource& source, Frame clipTime, double fps) {
    return source.ground.at(clipTime, source.table().span(), [&] { return surveyGround(source, fps); });
}

double swingAt(const StripSource& keyed, Frame clipTime, double fps) {
    if (const Shared<Curve>& given = keyed.options().clip->swing) {
        return given->valueAt(clipTime) * (keyed.options().mirror ? -1 : 1);
    }
    const StripSource& source = keyed.untweaked();
    const double facing =
        source.facings.at(clipTime, source.table().span(), [&] { return surveyFacings(source, fps); });
    return wrapAngle(bodyStance(source, clipTime).turn - facing);
}

double riseOver(const StripSource& source, FrameRange cycle, double fps) {
    const double ground = groundAt(source, cycle.last, fps) - groundAt(source, cycle.first, fps);
    if (ground == 0) {
        return 0;
    }
    // Between two poses that are alike, the hips give the rise that leaves no step at the seam.
    const double body = rig::cycleRise(footingInClip(source, cycle.first), footingInClip(source, cycle.last),
                                       source.rig().soles->stature());
    return body != 0 ? body : ground;
}

} // namespace clipweave::eval
