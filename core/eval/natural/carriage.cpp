#include "core/eval/natural/carriage.h"

#include "core/eval/natural/signals.h"

namespace clipweave {
namespace {

void moveBody(GaitBlend& blend, size_t sample, const Vec3& by) {
    blend.body[sample] += by;
    for (FootPath& foot : blend.feet) {
        foot.points[sample].top += by;
    }
}

/// At a person's size. The last sample has the speed of the one before it.
double speedOf(const GaitBlend& blend, const FootPath& foot, size_t sample) {
    const size_t from = std::min(sample, blend.count() - 2);
    return pivotTravel(foot.points[from], foot.points[from + 1]) / (blend.step * blend.size);
}

/// 1 where the join moves a foot that one of its motions has on the floor, as in a first or a last step.
std::vector<double> draggingOf(const GaitBlend& blend, const FootPath& foot) {
    std::vector<double> dragging;
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        const double weight = blend.times[sample].weight();
        dragging.push_back(foot.resting[std::min(sample, blend.count() - 2)] *
                           smoothStep((speedOf(blend, foot, sample) - 0.2) / 0.8) *
                           smoothStep(std::min(weight, 1 - weight) / 0.1) * smoothStep((1 - weight) / 0.3 + 0.3));
    }
    return dragging;
}

void clearFloorAndShiftWeight(GaitBlend& blend) {
    std::vector<Vec3> sway(blend.count());
    for (size_t foot = 0; foot < blend.feet.size(); ++foot) {
        FootPath& path = blend.feet[foot];
        const std::vector<double> dragging = smoothedSignal(draggingOf(blend, path), 0.05 / blend.step);
        for (size_t sample = 0; sample < blend.count(); ++sample) {
            const double lift = 0.025 * blend.size * dragging[sample] * blend.taper(sample);
            path.points[sample].ankle.y += lift;
            path.points[sample].ball.y += lift;
        }
        for (size_t sample = 0; blend.feet.size() == 2 && sample + 1 < blend.count(); ++sample) {
            const FootPath& twin = blend.feet[1 - foot];
            const double pace =
                length(onFloor(blend.body[sample + 1] - blend.body[sample])) / (blend.step * blend.size);
            const double borne = (1 - path.planted[sample]) * twin.planted[sample] * (1 - smoothStep(pace / 0.9));
            const double weight = blend.times[sample].weight();
            sway[sample] += onFloor(twin.points[sample].top - path.points[sample].top) *
                            (0.25 * borne * smoothStep(std::min(weight, 1 - weight) / 0.1));
        }
    }
    // The weight goes over before the foot leaves.
    sway = smoothedSignal(sway, 0.13 / blend.step);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        moveBody(blend, sample, sway[sample] * blend.taper(sample, 0.3));
    }
}

/// Smooth, and nowhere much below the values.
std::vector<double> envelopeOf(const GaitBlend& blend, const std::vector<double>& values, double seconds) {
    const size_t reach = stepsIn(seconds, 1 / blend.step);
    std::vector<double> peaks;
    for (size_t sample = 0; sample < values.size(); ++sample) {
        const size_t first = sample - std::min(sample, reach);
        peaks.push_back(
            std::ranges::max(std::span(values).subspan(first, std::min(sample + reach + 1, values.size()) - first)));
    }
    peaks = smoothedSignal(peaks, seconds / blend.step);
    for (size_t sample = 0; sample < values.size(); ++sample) {
        peaks[sample] *= blend.taper(sample, 2 * seconds);
    }
    return peaks;
}

/// By how much a foot that bears weight is further from its hip than the leg was stretched in the two motions.
double overreach(const GaitBlend& blend, const FootPath& foot, size_t sample, double limbLength) {
    const double allowed = std::lerp(foot.reach[sample], std::max(limbLength, foot.reach[sample]), 0.3);
    return std::max(0.0, distance(foot.points[sample].top, foot.points[sample].ankle) - allowed) *
           (1 - smoothStep(speedOf(blend, foot, sample) / 2));
}

void raiseHeel(const GaitBlend& blend, FootPath& foot, double limbLength) {
    std::vector<double> angles;
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        const SupportPoints& points = foot.points[sample];
        const Vec3 sole = onFloor(points.ball - points.ankle);
        const double trailing = dot(points.top - points.ball, normalised(sole)) / (0.15 * blend.size);
        angles.push_back(std::min(0.35, overreach(blend, foot, sample, limbLength) * smoothStep(trailing) /
                                            std::max(length(sole), 0.08 * blend.size)));
    }
    angles = envelopeOf(blend, angles, 0.05);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        SupportPoints& points = foot.points[sample];
        const Quat roll = fromRotationVector(cross(upwards, normalised(points.ball - points.ankle)) * angles[sample]);
        points.ankle = points.ball + roll * (points.ankle - points.ball);
        points.turn = roll * points.turn;
    }
}

} // namespace

void carryBody(const SupportRig& rig, GaitBlend& blend) {
    clearFloorAndShiftWeight(blend);
    std::vector<double> sinking(blend.count());
    for (FootPath& foot : blend.feet) {
        const Limb& limb = rig.supports[foot.support].limb;
        const double limbLength =
            length(rig.figure.way(limb.upper, limb.lower)) + length(rig.figure.way(limb.lower, limb.end));
        raiseHeel(blend, foot, limbLength);
        for (size_t sample = 0; sample < blend.count(); ++sample) {
            // Sinking helps a leg as far as that stands upright.
            const double upright = normalised(foot.points[sample].top - foot.points[sample].ankle).y;
            const double needed =
                overreach(blend, foot, sample, limbLength) * smoothStep(upright / 0.6) / std::max(upright, 0.6);
            sinking[sample] = std::max(sinking[sample], std::min(needed, 0.08 * blend.size));
        }
    }
    sinking = envelopeOf(blend, sinking, 0.08);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        moveBody(blend, sample, upwards * -sinking[sample]);
    }
}

} // namespace clipweave
