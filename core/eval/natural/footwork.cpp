#include "core/eval/natural/footwork.h"

#include "core/eval/natural/banded_least_squares.h"
#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

// What is weighed against a metre between a foot and its place under the body. Each is the time, in seconds, that
// turns a speed or an acceleration into such a length.
constexpr double slipTime = 2;
constexpr double swingTime = 0.05;
constexpr double surgeTime = 0.2;
constexpr double driftTime = 0.15;
constexpr double pinned = 1e9;

/// Asks for a shift that starts from nothing and bends little. Sample `n` of it is the unknown `first + n * stride`.
void addSmoothShift(BandedLeastSquares& system, const GaitBlend& blend, size_t first, size_t stride, double seconds) {
    system.add({{first, 1}}, pinned);
    system.add({{first + stride, 1}}, pinned);
    const double weight = std::pow(seconds / blend.step, 4);
    for (size_t at = first + stride; at + stride < blend.count() * stride; at += stride) {
        system.add({{at - stride, 1}, {at, -2}, {at + stride, 1}}, weight);
    }
}

/// Keeps the blend from turning a foot while it is planted.
void holdHeading(const GaitBlend& blend, FootPath& foot) {
    constexpr double mostRadians = 0.5;
    BandedLeastSquares system(blend.count(), 2);
    addSmoothShift(system, blend, 0, 1, swingTime);
    for (size_t sample = 0; sample + 1 < blend.count(); ++sample) {
        const double turn = headingOf(foot.points[sample + 1].turn * inverse(foot.points[sample].turn));
        system.add({{sample, 1}}, 1);
        system.add({{sample + 1, 1}, {sample, -1}}, foot.planted[sample] * std::pow(1 / blend.step, 2),
                   {0, foot.twist[sample] - turn, 0});
    }
    system.add({{blend.count() - 2, 1}}, pinned);
    system.add({{blend.count() - 1, 1}}, pinned);
    const std::vector<Vec3> turns = std::move(system).solve();
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        SupportPoints& points = foot.points[sample];
        const Quat turn = fromHeading(mostRadians * std::tanh(turns[sample].y / mostRadians));
        points.turn = turn * points.turn;
        points.ball = points.ankle + turn * (points.ball - points.ankle);
    }
}

/// For each sample, the shift of the body and then that of each foot.
std::vector<Vec3> solveShifts(const GaitBlend& blend, const std::optional<Vec3>& end) {
    const size_t stride = blend.feet.size() + 1;
    BandedLeastSquares system(blend.count() * stride, 2 * stride);
    for (size_t part = 0; part < stride; ++part) {
        addSmoothShift(system, blend, part, stride, part == 0 ? surgeTime : swingTime);
    }
    const double slipWeight = std::pow(slipTime / blend.step, 2);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        const size_t body = sample * stride;
        const bool isAtEnd = sample + 2 >= blend.count();
        const bool isLast = sample + 1 == blend.count();
        if (!isLast) {
            system.add({{body + stride, 1}, {body, -1}}, isAtEnd ? pinned : std::pow(driftTime / blend.step, 2));
        } else if (end) {
            system.add({{body, 1}}, pinned, *end);
        }
        for (size_t foot = 0; foot < blend.feet.size(); ++foot) {
            const FootPath& path = blend.feet[foot];
            const size_t own = body + 1 + foot;
            system.add({{own, 1}, {body, -1}}, isAtEnd ? pinned : 1);
            if (!isLast) {
                system.add({{own + stride, 1}, {own, -1}}, path.planted[sample] * slipWeight, -path.slipAt(sample));
            }
        }
    }
    return std::move(system).solve();
}

void shiftFigure(GaitBlend& blend, const std::vector<Vec3>& shifts) {
    const size_t stride = blend.feet.size() + 1;
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        blend.body[sample] += shifts[sample * stride];
        for (size_t foot = 0; foot < blend.feet.size(); ++foot) {
            SupportPoints& points = blend.feet[foot].points[sample];
            points.top += shifts[sample * stride];
            points.ankle += shifts[sample * stride + 1 + foot];
            points.ball += shifts[sample * stride + 1 + foot];
        }
    }
    blend.shortfall -= shifts[shifts.size() - stride];
}

/// How far it slides while it is planted, at a person's size.
double slideOf(const GaitBlend& blend, const FootPath& foot) {
    Vec3 slide;
    for (size_t sample = 0; sample + 1 < blend.count(); ++sample) {
        slide += foot.slipAt(sample) * foot.planted[sample];
    }
    return length(slide) / blend.size;
}

/// Frees a foot for the time of a step, when it rests and its twin can bear the body. False if there is no such time.
bool addStep(GaitBlend& blend, size_t foot, double slide) {
    const double seconds = blend.step * static_cast<double>(blend.count() - 1);
    const size_t span = stepsIn(std::min(0.4, 0.45 * seconds), 1 / blend.step);
    FootPath& path = blend.feet[foot];
    const auto twin = std::ranges::find(blend.feet, path.support ^ 1U, &FootPath::support);
    double best = 0.3;
    std::optional<size_t> start;
    for (size_t first = 1; first + span + 1 < blend.count(); ++first) {
        // Early enough to leave the twin time for a step of its own.
        double fitness = -0.2 * std::abs(static_cast<double>(first + span) * blend.step / seconds - 0.487);
        for (size_t sample = first; sample < first + span; ++sample) {
            fitness += path.planted[sample] * (twin != blend.feet.end() ? twin->planted[sample] : 1) /
                       static_cast<double>(span);
        }
        if (fitness > best) {
            best = fitness;
            start = first;
        }
    }
    if (!start || seconds < 0.25) {
        return false;
    }
    const double height = std::min(0.015 + 0.1 * slide, 0.12 * static_cast<double>(span) * blend.step) * blend.size;
    for (size_t sample = *start; sample < *start + span; ++sample) {
        const double u = static_cast<double>(sample - *start) / static_cast<double>(span);
        path.planted[sample] = 0;
        path.points[sample].ankle.y += height * bump(u);
        path.points[sample].ball.y += height * bump(u);
    }
    return true;
}

} // namespace

void plantFeet(GaitBlend& blend, Arrival arrival) {
    constexpr double slideWorthAStep = 0.025;
    // No step makes up for a later motion that lies far off. The whole figure glides there, as it does in a fade.
    const Vec3 inReach = normalised(blend.shortfall) * std::min(length(blend.shortfall), 0.8 * blend.size);
    const std::optional<Vec3> end = arrival == Arrival::Fixed ? std::optional(inReach) : std::nullopt;
    std::vector<bool> hasStepped(blend.feet.size());
    for (GaitBlend plain = blend;; blend = plain) {
        for (FootPath& foot : blend.feet) {
            holdHeading(blend, foot);
        }
        shiftFigure(blend, solveShifts(blend, end));
        std::vector<double> slides;
        for (size_t foot = 0; foot < blend.feet.size(); ++foot) {
            // Of two that slide alike, the same one always steps first.
            slides.push_back(hasStepped[foot] ? 0
                                              : slideOf(blend, blend.feet[foot]) - 1e-3 * static_cast<double>(foot));
        }
        const auto worst = static_cast<size_t>(std::ranges::max_element(slides) - slides.begin());
        if (slides[worst] < slideWorthAStep / 2 || !addStep(plain, worst, 2 * slides[worst])) {
            break;
        }
        hasStepped[worst] = true;
    }
    if (arrival == Arrival::Fixed) {
        std::vector<Vec3> glide;
        for (size_t sample = 0; sample < blend.count(); ++sample) {
            const double share = smoothStep(static_cast<double>(sample) / static_cast<double>(blend.count() - 1));
            glide.insert(glide.end(), blend.feet.size() + 1, blend.shortfall * share);
        }
        shiftFigure(blend, glide);
    }
}

} // namespace clipweave::eval
