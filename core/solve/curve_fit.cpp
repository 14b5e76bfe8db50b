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
    if (std::ranges::count(keys, Interpolation::Constant, &Key::interpolation) == 0) {
        return;
    }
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

CurveFit::CurveFit(std::vector<FitPoint> points) : points_(std::move(points)), slack_(points_.size()) {
    // A smooth motion leaves its chords by about an eighth of its second difference.
    for (size_t index = 1; index + 2 < points_.size(); ++index) {
        const float bend =
            points_[index - 1].value - points_[index].value - points_[index + 1].value + points_[index + 2].value;
        slack_[index] = std::abs(bend) / 8;
    }
    const bool oneKeyServes = std::ranges::all_of(points_, [&](const FitPoint& point) {
        return std::abs(point.value - points_[0].value) <= point.allowed && !point.staysKey();
    });
    if (!oneKeyServes && !isConstant(points_)) {
        fitStretch(0, points_.size() - 1, spans_);
    }
    buildCurve();
}

bool CurveFit::fitSpan(Span& span) const {
    const FitPoint& from = points_[span.from];
    const FitPoint& to = points_[span.to];
    const double perFrame = 1 / (to.frame - from.frame);
    const double rise = static_cast<double>(to.value) - from.value;
    // For each inner point and each midpoint: the Bezier weights of the handles, and the height over the chord.
    struct Check {
        double first;
        double second;
        double height;
        double allowed;
    };
    thread_local std::vector<Check> room;
    const size_t count = 2 * (span.to - span.from) - 1;
    room.resize(std::max(room.size(), count));
    Check* next = room.data();
    std::array<double, 5> sums{};
    const auto add = [&](Frame frame, double value, double allowed) {
        const double u = (frame - from.frame) * perFrame;
        const double both = 3 * u * (1 - u);
        const Check check{both * (1 - u), both * u, value - from.value - rise * u, allowed + 1e-9};
        const double care = 1 / (check.allowed * check.allowed);
        const double first = care * check.first;
        const double second = care * check.second;
        sums = {sums[0] + first * check.first, sums[1] + first * check.second, sums[2] + second * check.second,
                sums[3] + first * check.height, sums[4] + second * check.height};
        *next++ = check;
    };
    for (size_t index = span.from; index < span.to; ++index) {
        const FitPoint& a = points_[index];
        const FitPoint& b = points_[index + 1];
        if (index > span.from) {
            add(a.frame, a.value, a.allowed);
        }
        add((a.frame + b.frame) / 2, (static_cast<double>(a.value) + b.value) / 2,
            std::min(a.allowed, b.allowed) + slack_[index]);
    }
    const double determinant = sums[0] * sums[2] - sums[1] * sums[1];
    const double scale = determinant > 1e-12 * sums[0] * sums[2] ? 1 / determinant : 0;
    const double first = (sums[3] * sums[2] - sums[4] * sums[1]) * scale;
    const double second = (sums[4] * sums[0] - sums[3] * sums[1]) * scale;
    span.firstHandle = static_cast<float>(from.value + rise / 3 + first);
    span.secondHandle = static_cast<float>(to.value - rise / 3 + second);
    return std::all_of(room.data(), next, [&](const Check& check) {
        return std::abs(check.first * first + check.second * second - check.height) <= check.allowed;
    });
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
    std::vector<Key>& keys = curve_.edit().keys;
    keys.assign(1, keyOn(points_.front()));
    for (const Span& span : spans_) {
        Key next = keyOn(points_[span.to]);
        Key& key = keys.back();
        if (span.to > span.from + 1) {
            key.interpolation = Interpolation::Bezier;
            key.right = {std::lerp(key.frame, next.frame, 1.0 / 3), span.firstHandle};
            next.left = {std::lerp(key.frame, next.frame, 2.0 / 3), span.secondHandle};
        }
        keys.push_back(next);
    }
    joinSteps(keys);
}

size_t CurveFit::pointBefore(Frame frame) const {
    const Frame time = frame + frameEpsilon;
    // Points are mostly evenly spaced, which spares the search.
    const double share = (time - points_.front().frame) / (points_.back().frame - points_.front().frame);
    if (share >= 0 && share < 1) {
        const auto guess = static_cast<size_t>(share * static_cast<double>(points_.size() - 1));
        if (guess + 1 < points_.size() && points_[guess].frame <= time && time < points_[guess + 1].frame) {
            return guess;
        }
    }
    const auto after = std::ranges::upper_bound(points_, time, {}, &FitPoint::frame);
    return static_cast<size_t>(std::max<std::ptrdiff_t>(after - points_.begin() - 1, 0));
}

double CurveFit::chordAt(Frame frame) const {
    const size_t index = pointBefore(frame);
    const FitPoint& a = points_[index];
    const FitPoint& b = points_[std::min(index + 1, points_.size() - 1)];
    const double u =
        b.frame > a.frame && !a.stepsAfter ? std::clamp((frame - a.frame) / (b.frame - a.frame), 0.0, 1.0) : 0;
    return a.value + (b.value - a.value) * u;
}

std::vector<FrameRange> CurveFit::tighten(std::span<const Frame> frames, Mending mending) {
    const double share = mending == Mending::Force ? 0.1 : 0.6;
    std::vector<Miss> tightened;
    std::uint32_t hint = 0;
    for (const Frame frame : frames) {
        const size_t index = pointBefore(frame);
        const double miss = std::abs(curve_->valueAt(frame, hint) - chordAt(frame));
        const auto allowed = static_cast<float>(miss * share);
        // The fit looks at points and midpoints only, so asking it again for no less would change nothing.
        if (allowed >= points_[index].allowed && slack_[index] == 0) {
            points_[index].isPinned = points_[std::min(index + 1, points_.size() - 1)].isPinned = true;
        }
        points_[index].allowed = std::min(points_[index].allowed, allowed);
        if (frame > points_[index].frame + frameEpsilon) {
            slack_[index] = 0;
        }
        tightened.push_back({index, miss});
    }
    return tightened.empty() || isConstant(points_) ? std::vector<FrameRange>() : refit(tightened, mending);
}

std::vector<FrameRange> CurveFit::refit(std::span<const Miss> tightened, Mending mending) {
    std::vector<Span> next;
    next.reserve(spans_.size() + tightened.size());
    std::vector<FrameRange> changes;
    const auto fitAgain = [&](size_t from, size_t to) {
        fitStretch(from, to, next);
        changes.push_back({points_[from].frame, points_[to].frame});
    };
    if (spans_.empty()) {
        fitAgain(0, points_.size() - 1);
    }
    auto miss = tightened.begin();
    const auto missesIn = [&](const Span& span) {
        miss = std::find_if(miss, tightened.end(), [&](const Miss& each) { return each.point >= span.from; });
        return std::span(miss,
                         std::find_if(miss, tightened.end(), [&](const Miss& each) { return each.point >= span.to; }));
    };
    for (size_t index = 0; index < spans_.size(); ++index) {
        const std::span<const Miss> misses = missesIn(spans_[index]);
        if (misses.empty()) {
            next.push_back(spans_[index]);
            continue;
        }
        const size_t from = spans_[index].from;
        if (mending != Mending::Refit) {
            points_[std::max(from + 1, std::ranges::max(misses, {}, &Miss::size).point)].isPinned = true;
        }
        // Take in the span after, which can often absorb what this one has to give up.
        while (mending == Mending::Refit && index + 1 < spans_.size() && !missesIn(spans_[index]).empty()) {
            ++index;
        }
        fitAgain(from, spans_[index].to);
    }
    spans_ = std::move(next);
    buildCurve();
    return changes;
}

} // namespace clipweave::solve
