#include "core/eval/natural/carriage.h"

#include "core/eval/natural/signals.h"

namespace clipweave::eval {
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

/// How much faster the join moves a foot than a motion that has it on the floor, as in a first or a last step.
double draggingOf(const GaitBlend& blend, const FootPath& foot, size_t sample) {
    const double stiller = foot.stiller[std::min(sample, blend.count() - 2)];
    const double weight = blend.times[sample].weight;
    return std::max(0.0, speedOf(blend, foot, sample) - stiller - 0.05) * (1 - smoothStep(stiller / 0.6)) *
           smoothStep(std::min(weight, 1 - weight) / 0.1);
}

void liftFoot(FootPath& foot, size_t sample, double height) {
    foot.points[sample].ankle.y += height;
    foot.points[sample].ball.y += height;
}

void clearFloor(const SupportRig& rig, const GaitBlend& blend, FootPath& foot) {
    // Short legs in big boots lift them as the boots need.
    constexpr double instepOfAPerson = 0.07;
    const double clearance =
        0.028 * std::clamp(rig.supports[foot.support].instep / instepOfAPerson, blend.size, 3 * blend.size);
    std::vector<double> lifts;
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        lifts.push_back(clearance * smoothStep(draggingOf(blend, foot, sample) / 0.9));
    }
    lifts = smoothedSignal(lifts, 0.05 / blend.step);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        liftFoot(foot, sample, lifts[sample] * blend.taper(sample));
    }
}

/// Motions that are out of step would lift both feet at once. The lower one is kept as low as either has a foot.
void keepOneFootDown(const SupportRig& rig, GaitBlend& blend) {
    std::array<std::vector<double>, 2> drops;
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        const std::array soles{rig.soleOf(0, blend.feet[0].points[sample]),
                               rig.soleOf(1, blend.feet[1].points[sample])};
        const double hover = std::max(0.0, std::min(soles[0], soles[1]) - blend.lowest[sample]);
        for (size_t foot = 0; foot < 2; ++foot) {
            drops[foot].push_back(hover * (1 - smoothStep((soles[foot] - soles[1 - foot]) / (0.05 * blend.size))));
        }
    }
    for (size_t foot = 0; foot < 2; ++foot) {
        drops[foot] = smoothedSignal(drops[foot], 0.035 / blend.step);
        for (size_t sample = 0; sample < blend.count(); ++sample) {
            liftFoot(blend.feet[foot], sample, -drops[foot][sample] * blend.taper(sample));
        }
    }
}

/// At a slow pace, takes the hips towards the foot that bears them while the other steps.
void shiftWeight(GaitBlend& blend) {
    std::vector<Vec3> sway(blend.count());
    for (size_t sample = 0; sample + 1 < blend.count(); ++sample) {
        const double pace = length(onFloor(blend.body[sample + 1] - blend.body[sample])) / (blend.step * blend.size);
        for (size_t foot = 0; foot < 2; ++foot) {
            const FootPath& path = blend.feet[foot];
            const FootPath& twin = blend.feet[1 - foot];
            const double borne = smoothStep(draggingOf(blend, path, sample) / 0.3) * twin.planted[sample];
            const Vec3 across = onFloor(twin.points[sample].top - path.points[sample].top);
            // A squat figure's hips are far wider for its legs than a person's, and it sways no further for that.
            sway[sample] += normalised(across) * std::min(length(across), 0.25 * blend.size) *
                            (0.25 * borne * (1 - smoothStep(pace / 0.9)));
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
        const Quat roll =
            fromRotationVector(cross(rig::upwards, normalised(points.ball - points.ankle)) * angles[sample]);
        points.ankle = points.ball + roll * (points.ankle - points.ball);
        points.turn = roll * points.turn;
    }
}

} // namespace

void carryBody(const SupportRig& rig, GaitBlend& blend) {
    for (FootPath& foot : blend.feet) {
        clearFloor(rig, blend, foot);
    }
    if (blend.feet.size() == 2) {
        keepOneFootDown(rig, blend);
        shiftWeight(blend);
    }
    std::vector<double> sinking(blend.count());
    for (FootPath& foot : blend.feet) {
        const rig::Limb& limb = rig.supports[foot.support].limb;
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
        moveBody(blend, sample, rig::upwards * -sinking[sample]);
    }
}

} // namespace clipweave::eval
