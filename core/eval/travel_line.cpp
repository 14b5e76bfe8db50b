#include "core/eval/travel_line.h"

#include <array>

namespace clipweave::eval {

namespace {

/// A walk's cycle: over this long, swing and sway cancel.
constexpr double cycleSeconds = 1.08;

double risesBetween(double value, double low, double high) {
    return smoothStep((value - low) / (high - low));
}

struct MeanStance {
    Placement stance;
    double facingRange = 0;
};

/// Facings are unwrapped around `facing`.
MeanStance meanStance(const std::function<Placement(Frame)>& stanceAt, FrameRange window, double facing) {
    constexpr int count = 7;
    MeanStance mean;
    std::array<double, count> facings{};
    for (int index = 0; index < count; ++index) {
        const Placement stance = stanceAt(window.first + window.length() * (index + 0.5) / count);
        facings[index] = facing + wrapAngle(stance.turn - facing);
        mean.stance.move += onFloor(stance.move) / count;
        mean.stance.turn += facings[index] / count;
    }
    mean.facingRange = std::ranges::max(facings) - std::ranges::min(facings);
    return mean;
}

struct Gait {
    Vec3 velocity; ///< Metres a frame, in the axes of the hips: +Z is where they point.
    double facing = 0;
};

/// Means over a window whose ends taper, so that a sway of any period cancels. A window of one cycle has no taper,
/// and gives a clip of one cycle exactly.
Gait meanGait(const std::function<Placement(Frame)>& stanceAt, FrameRange window, Frame cycle) {
    const int count = static_cast<int>(std::ceil(6 * window.length() / cycle - frameEpsilon));
    const Frame step = window.length() / count;
    const Frame taper = std::min(window.length() / 2, window.length() - cycle);
    Gait gait;
    double weights = 0;
    Placement from = stanceAt(window.first);
    for (int index = 0; index < count; ++index) {
        Placement to = stanceAt(window.first + step * (index + 1));
        to.turn = from.turn + wrapAngle(to.turn - from.turn);
        const Frame inside = step * std::min(index + 0.5, count - index - 0.5);
        const double weight = inside < taper ? (1 - std::cos(pi * inside / taper)) / 2 : 1;
        const double facing = (from.turn + to.turn) / 2;
        gait.velocity += Placement{{}, -facing} * onFloor(to.move - from.move) * (weight / step);
        gait.facing += facing * weight;
        weights += weight;
        from = to;
    }
    return {gait.velocity / weights, gait.facing / weights};
}

} // namespace

Vec3 TravelLine::withoutSway(const Vec3& point, double share) const {
    const Vec3 across{std::cos(line.turn), 0, -std::sin(line.turn)};
    return point - across * (dot(point - line.move, across) * trust * share);
}

TravelLine travelLineAt(const std::function<Placement(Frame)>& stanceAt, FrameRange clip, Frame clipTime, double fps) {
    const Placement now = stanceAt(clipTime);
    const Frame cycle = std::min(cycleSeconds * fps, clip.length());
    if (cycle <= 0) {
        return {now, 0};
    }
    const auto windowOf = [&](Frame width) {
        const Frame first = FrameRange{clip.first, clip.last - width}.clamp(clipTime - width / 2);
        return FrameRange{first, first + width};
    };
    const MeanStance here = meanStance(stanceAt, windowOf(cycle), now.turn);
    // How far the path lies from where the hips point is a habit of the gait, so it is taken over several cycles.
    const Gait gait = meanGait(stanceAt, windowOf(std::min(3 * cycle, clip.length())), cycle);
    const double drift = std::atan2(gait.velocity.x, gait.velocity.z);

    // The path counts only if the figure travels, roughly forwards; and neither counts in a real turn.
    const double travels = risesBetween(length(gait.velocity) * fps, 0.2, 0.5) *
                           (1 - risesBetween(std::abs(drift), toRadians(20), toRadians(40)));
    const double steady = 1 - risesBetween(here.facingRange, toRadians(35), toRadians(60));
    // Where the near mean and the long one all but agree the path is straight, and the long one is the truer.
    const double bend = wrapAngle(here.stance.turn - gait.facing);
    const double wobble = bend * (1 - risesBetween(std::abs(bend), toRadians(2), toRadians(5)));
    const double heading = here.stance.turn + (drift - wobble) * travels;
    return {{here.stance.move, std::lerp(now.turn, heading, steady)}, travels * steady};
}

} // namespace clipweave::eval
