#include "core/solve/curve_fit.h"

#include <array>
#include <cmath>

namespace clipweave::solve {
namespace {

bool isConstant(const std::vector<FitPoint>& points) {
    return std::ranges::all_of(points, [&](const FitPoint& point) { return isLevel(point.value, points[0].value); });
}

Key keyOn(const FitPoint& point) {
    return {point.frame, point.value, point.stepsAfter ? Interpolation::Constant : Interpolation::Linear,
            point.isUserKey ? KeyOrigin::User : KeyOrigin::Baked};
}

/// A level run that ends in a step is one stepped key.
void joinSteps(std::vector<Key>& keys) {
    std::vector<Key> kept;
    for (size_t index = keys.size(); index-- > 0;) {
        Key key = keys[index];
        const bool endsInStep = !kept.empty() && kept.back().interpolation == Interpolation::Constant;
        if (endsInStep && isLevel(key.value, kept.back().value)) {
            key.interpolation = Interpolation::Constant;
            if (kept.back().origin != KeyOrigin::User) {
                kept.pop_back();
            }
        }
        kept.push_back(key);
    }
    keys.assign(kept.rbegin(), kept.rend());
}

std::array<double, 4> bezierWeights(double u) {
    const double v = 1 - u;
    return {v * v * v, 3 * v * v * u, 3 * v * u * u, u * u * u};
}

} // namespace

bool isLevel(double a, double b) {
    return std::abs(a - b) <= 5e-7 * std::max(1.0, std::abs(a));
}

bool isStep(double a, double b) {
    return std::abs(a - b) > 2e-5 * std::max(1.0, std::abs(a));
}

Curve levelCurve(const std::vector<FitPoint>& points, bool keepsEachUserKey) {
    const auto user = std::ranges::find_if(points, &FitPoint::isUserKey);
    const Key key = keyOn(user != points.end() ? *user : points.front());
    Curve curve = constantCurve(key.value, key.origin, key.frame);
    for (const FitPoint& point : points) {
        if (keepsEachUserKey && point.isUserKey && point.frame > key.frame) {
            curve.keys.push_back({point.frame, key.value});
        }
    }
    return curve;
}

CurveFit::CurveFit(std::vector<FitPoint> points)
    : points_(std::move(points)), slack_(points_.size()), tightened_(points_.size()) {
    // A smooth motion leaves its chords by about an eighth of its second difference.
    for (size_t index = 1; index + 2 < points_.size(); ++index) {
        const float bend =
            points_[index - 1].value - points_[index].value - points_[index + 1].value + points_[index + 2].value;
        slack_[index] = std::abs(bend) / 8;
    }
    const bool oneKeyServes = std::ranges::all_of(points_, [&](const FitPoint& point) {
        return std::abs(point.value - points_[0].value) <= point.allowed && !point.isUserKey && !point.stepsAfter;
    });
    if (!oneKeyServes && !isConstant(points_)) {
        fitStretch(0, points_.size() - 1, spans_);
    }
    buildCurve();
}

bool CurveFit::fitSpan(Span& span) const {
    const FitPoint& from = points_[span.from];
    const FitPoint& to = points_[span.to];
    // Visits each inner point and each midpoint: its Bezier weights, its height over the chord, and its allowance.
    const auto forEachCheck = [&](auto visit) {
        for (size_t half = 2 * span.from + 1; half < 2 * span.to; ++half) {
            const FitPoint& a = points_[half / 2];
            const FitPoint& b = points_[(half + 1) / 2];
            const double u = ((a.frame + b.frame) / 2 - from.frame) / (to.frame - from.frame);
            const double height = (static_cast<double>(a.value) + b.value) / 2 -
                                  (from.value + (static_cast<double>(to.value) - from.value) * u);
            visit(bezierWeights(u), height,
                  std::min(a.allowed, b.allowed) + (half % 2 == 1 ? slack_[half / 2] : 0) + 1e-9);
        }
    };
    std::array<double, 5> sums{};
    forEachCheck([&](const std::array<double, 4>& w, double height, double allowed) {
        const double care = 1 / (allowed * allowed);
        sums = {sums[0] + care * w[1] * w[1], sums[1] + care * w[1] * w[2], sums[2] + care * w[2] * w[2],
                sums[3] + care * w[1] * height, sums[4] + care * w[2] * height};
    });
    const double determinant = sums[0] * sums[2] - sums[1] * sums[1];
    const bool solvable = determinant > 1e-12 * sums[0] * sums[2];
    const double first = solvable ? (sums[3] * sums[2] - sums[4] * sums[1]) / determinant : 0;
    const double second = solvable ? (sums[4] * sums[0] - sums[3] * sums[1]) / determinant : 0;
    span.firstHandle = std::lerp(double{from.value}, double{to.value}, 1.0 / 3) + first;
    span.secondHandle = std::lerp(double{from.value}, double{to.value}, 2.0 / 3) + second;
    bool fits = true;
    forEachCheck([&](const std::array<double, 4>& w, double height, double allowed) {
        fits = fits && std::abs(w[1] * first + w[2] * second - height) <= allowed;
    });
    return fits;
}

void CurveFit::fitStretch(size_t from, size_t to, std::vector<Span>& spans) const {
    size_t limit = from; // The next point that has to be a key.
    while (from < to) {
        for (limit = std::max(limit, from + 1);
             limit < to && !points_[from].stepsAfter && !points_[limit].staysKey();) {
            ++limit;
        }
        // Double the span until it fails, then halve the difference.
        Span best{from, from + 1};
        fitSpan(best);
        size_t tooFar = limit + 1;
        for (bool growing = true; best.to + 1 < tooFar;) {
            Span trial{from, growing ? std::min(2 * best.to - from, limit) : (best.to + tooFar) / 2};
            if (fitSpan(trial)) {
                best = trial;
            } else {
                tooFar = trial.to;
                growing = false;
            }
        }
        spans.push_back(best);
        from = best.to;
    }
}

void CurveFit::buildCurve() {
    if (spans_.empty()) {
        curve_ = levelCurve(points_);
        return;
    }
    curve_.keys.assign(1, keyOn(points_.front()));
    for (const Span& span : spans_) {
        Key next = keyOn(points_[span.to]);
        Key& key = curve_.keys.back();
        if (span.to > span.from + 1) {
            key.interpolation = Interpolation::Bezier;
            key.right = {std::lerp(key.frame, next.frame, 1.0 / 3), span.firstHandle};
            next.left = {std::lerp(key.frame, next.frame, 2.0 / 3), span.secondHandle};
        }
        curve_.keys.push_back(next);
    }
    joinSteps(curve_.keys);
}

size_t CurveFit::pointBefore(Frame frame) const {
    const auto after = std::ranges::upper_bound(points_, frame + frameEpsilon, {}, &FitPoint::frame);
    return static_cast<size_t>(std::max<std::ptrdiff_t>(after - points_.begin() - 1, 0));
}

double CurveFit::missAt(Frame frame) const {
    const size_t index = pointBefore(frame);
    const FitPoint& a = points_[index];
    const FitPoint& b = points_[std::min(index + 1, points_.size() - 1)];
    const double u =
        b.frame > a.frame && !a.stepsAfter ? std::clamp((frame - a.frame) / (b.frame - a.frame), 0.0, 1.0) : 0;
    return std::abs(curve_.valueAt(frame) - (a.value + (b.value - a.value) * u));
}

void CurveFit::tighten(Frame frame, double share) {
    const size_t index = pointBefore(frame);
    const auto allowed = static_cast<float>(missAt(frame) * share);
    // The fit looks at points and midpoints only, so asking it again for no less would change nothing.
    if (allowed >= points_[index].allowed && slack_[index] == 0) {
        points_[index].isPinned = points_[std::min(index + 1, points_.size() - 1)].isPinned = true;
    }
    points_[index].allowed = std::min(points_[index].allowed, allowed);
    if (frame > points_[index].frame + frameEpsilon) {
        slack_[index] = 0;
    }
    tightened_[index] = true;
}

void CurveFit::refit() {
    if (std::ranges::find(tightened_, true) == tightened_.end() || isConstant(points_)) {
        return;
    }
    std::vector<Span> next;
    if (spans_.empty()) {
        fitStretch(0, points_.size() - 1, next);
    }
    const auto isTightened = [&](const Span& span) {
        const auto end = tightened_.begin() + static_cast<std::ptrdiff_t>(span.to);
        return std::find(tightened_.begin() + static_cast<std::ptrdiff_t>(span.from), end, true) != end;
    };
    for (size_t index = 0; index < spans_.size(); ++index) {
        if (!isTightened(spans_[index])) {
            next.push_back(spans_[index]);
            continue;
        }
        // Take in the span after, which can often absorb what this one has to give up.
        const size_t from = spans_[index].from;
        while (index + 1 < spans_.size() && isTightened(spans_[index])) {
            ++index;
        }
        fitStretch(from, spans_[index].to, next);
    }
    spans_ = std::move(next);
    tightened_.assign(tightened_.size(), false);
    buildCurve();
}

} // namespace clipweave::solve
