#include "core/model/curve.h"

#include <hwy/cache_control.h>

#include <array>
#include <cmath>

namespace clipweave {
namespace {

using BezierSpan = std::array<CurvePoint, 4>;

CurvePoint between(const CurvePoint& a, const CurvePoint& b, double u) {
    return {a.frame + (b.frame - a.frame) * u, a.value + (b.value - a.value) * u};
}

double slopeBetween(const CurvePoint& a, const CurvePoint& b) {
    return b.frame != a.frame ? (b.value - a.value) / (b.frame - a.frame) : 0;
}

CurvePoint pointOf(const Key& key) {
    return {key.frame, key.value};
}

CurvePoint shortened(const CurvePoint& key, const CurvePoint& handle, Frame room) {
    const Frame reach = std::abs(handle.frame - key.frame);
    return reach > room ? between(key, handle, room / reach) : handle;
}

BezierSpan controlPoints(const Key& from, const Key& to) {
    const Frame room = to.frame - from.frame;
    return {pointOf(from), shortened(pointOf(from), from.right, room), shortened(pointOf(to), to.left, room),
            pointOf(to)};
}

/// Newton's method, kept inside a bracket since the slope may vanish.
double parameterAt(const BezierSpan& span, Frame frame) {
    const double width = span[3].frame - span[0].frame;
    const double linear = 3 * (span[1].frame - span[0].frame);
    const double square = 3 * (span[2].frame - span[1].frame) - linear;
    const double cube = width - linear - square;
    const double wanted = frame - span[0].frame;
    double low = 0;
    double high = 1;
    double u = wanted / width;
    for (int step = 0; step < 60; ++step) {
        const double miss = ((cube * u + square) * u + linear) * u - wanted;
        if (std::abs(miss) < 1e-11 * width) {
            break;
        }
        (miss > 0 ? high : low) = u;
        const double slope = (3 * cube * u + 2 * square) * u + linear;
        const double next = slope != 0 ? u - miss / slope : low;
        u = next > low && next < high ? next : (low + high) / 2;
    }
    return u;
}

double valueInSpan(const Key& from, const Key& to, Frame frame) {
    if (from.interpolation == Interpolation::Constant) {
        return from.value;
    }
    if (from.interpolation == Interpolation::Linear) {
        return from.value + (to.value - from.value) * (frame - from.frame) / (to.frame - from.frame);
    }
    const BezierSpan span = controlPoints(from, to);
    const double u = parameterAt(span, frame);
    const double v = 1 - u;
    return v * v * (v * span[0].value + 3 * u * span[1].value) + u * u * (3 * v * span[2].value + u * span[3].value);
}

double valueOutside(const Curve& curve, Frame frame, bool before) {
    const size_t count = curve.keyCount();
    const Key end = curve.keyAt(before ? 0 : count - 1);
    double slope = 0;
    if (curve.extrapolation == Extrapolation::Linear) {
        if (end.interpolation == Interpolation::Bezier) {
            slope = slopeBetween(pointOf(end), before ? end.left : end.right);
        } else if (end.interpolation == Interpolation::Linear && count > 1) {
            slope = slopeBetween(pointOf(end), pointOf(curve.keyAt(before ? 1 : count - 2)));
        }
    }
    return end.value + slope * (frame - end.frame);
}

/// `next` is the first key from `frame` on.
double valueBeforeKey(const Curve& curve, size_t next, Frame frame) {
    const std::vector<Key>& keys = curve.keys;
    if (next < keys.size() && keys[next].frame <= frame + frameEpsilon) {
        return keys[next].value;
    }
    if (next == 0 || next == keys.size()) {
        return valueOutside(curve, frame, next == 0);
    }
    return valueInSpan(keys[next - 1], keys[next], frame);
}

double sampleValue(const Curve& curve, Frame frame) {
    const Samples& samples = curve.samples;
    const double position = samples.indexAt(frame);
    if (!(position >= 0) || position >= static_cast<double>(samples.values.size() - 1)) {
        return valueOutside(curve, frame, position < 0);
    }
    // In float, to agree to the bit with the evaluator's vector code.
    const auto index = static_cast<size_t>(position);
    const auto share = static_cast<float>(position - static_cast<double>(index));
    return samples.values[index] + (samples.values[index + 1] - samples.values[index]) * share;
}

void splitBezier(Key& from, Key& middle, Key& to) {
    const BezierSpan span = controlPoints(from, to);
    const double u = parameterAt(span, middle.frame);
    const CurvePoint centre = between(span[1], span[2], u);
    from.right = between(span[0], span[1], u);
    to.left = between(span[2], span[3], u);
    middle.left = between(from.right, centre, u);
    middle.right = between(centre, to.left, u);
    for (Key* key : {&from, &middle, &to}) {
        key->handles = key->handles == HandleType::Auto || key == &middle ? HandleType::Aligned : key->handles;
    }
}

/// Gives the span between two keys the straight line that a curve has outside its keys.
void straighten(Key& from, Key& to) {
    from.right = between(pointOf(from), pointOf(to), 1.0 / 3);
    to.left = between(pointOf(from), pointOf(to), 2.0 / 3);
}

bool setSample(Samples& samples, Frame frame, double value) {
    const double nearest = std::round(samples.indexAt(frame));
    if (nearest < 0 || nearest >= static_cast<double>(samples.values.size()) ||
        std::abs(samples.frameOf(static_cast<size_t>(nearest)) - frame) > frameEpsilon) {
        return false;
    }
    const int index = static_cast<int>(nearest);
    samples.values[index] = static_cast<float>(value);
    const auto place = std::ranges::lower_bound(samples.userKeys, index);
    if (place == samples.userKeys.end() || *place != index) {
        samples.userKeys.insert(place, index);
    }
    return true;
}

void placeAutoHandles(std::vector<Key>& keys, size_t index) {
    Key& key = keys[index];
    const bool hasBefore = index > 0;
    const bool hasAfter = index + 1 < keys.size();
    double slope = 0;
    if (hasBefore && hasAfter) {
        const double in = slopeBetween(pointOf(keys[index - 1]), pointOf(key));
        const double out = slopeBetween(pointOf(key), pointOf(keys[index + 1]));
        const double most = in * out > 0 ? 3 * std::min(std::abs(in), std::abs(out)) : 0;
        slope = std::clamp(slopeBetween(pointOf(keys[index - 1]), pointOf(keys[index + 1])), -most, most);
    }
    const Frame back = hasBefore ? (key.frame - keys[index - 1].frame) / 3 : 1;
    const Frame ahead = hasAfter ? (keys[index + 1].frame - key.frame) / 3 : 1;
    key.left = {key.frame - back, key.value - slope * back};
    key.right = {key.frame + ahead, key.value + slope * ahead};
}

} // namespace

double Samples::indexAt(Frame frame) const {
    const double place = (frame - start) / step;
    if (!places || !(place > 0)) {
        return place;
    }
    const auto next = std::ranges::upper_bound(*places, place);
    const double gap = next != places->end() ? *next - *(next - 1) : 1;
    return static_cast<double>(next - 1 - places->begin()) + (place - *(next - 1)) / gap;
}

Key Curve::keyAt(size_t index) const {
    if (!isSampled()) {
        return keys[index];
    }
    const bool keyed = std::ranges::binary_search(samples.userKeys, static_cast<int>(index));
    return {samples.frameOf(index), samples.values[index], Interpolation::Linear,
            keyed ? KeyOrigin::User : samples.origin};
}

size_t Curve::firstKeyFrom(Frame frame) const {
    if (isSampled()) {
        const double position = std::ceil(samples.indexAt(frame - frameEpsilon));
        return static_cast<size_t>(std::clamp(position, 0.0, static_cast<double>(samples.values.size())));
    }
    return static_cast<size_t>(std::ranges::lower_bound(keys, frame - frameEpsilon, {}, &Key::frame) - keys.begin());
}

FrameRange Curve::span() const {
    if (isSampled()) {
        return {samples.start, samples.frameOf(samples.values.size() - 1)};
    }
    return keys.empty() ? FrameRange{} : FrameRange{keys.front().frame, keys.back().frame};
}

double Curve::valueAt(Frame frame) const {
    if (isSampled()) {
        return sampleValue(*this, frame);
    }
    return keys.empty() ? 0 : valueBeforeKey(*this, firstKeyFrom(frame), frame);
}

double Curve::valueAt(Frame frame, std::uint32_t& hint) const {
    if (keys.empty()) {
        return valueAt(frame);
    }
    const auto isPast = [&](size_t index) { return index < keys.size() && keys[index].frame < frame - frameEpsilon; };
    size_t next = hint + (isPast(hint) ? 1 : 0);
    if (isPast(next) || (next > 0 && !isPast(next - 1))) {
        next = firstKeyFrom(frame);
    }
    // A take has more curves than the processor follows by itself.
    if (next != hint && next + 2 < keys.size()) {
        hwy::Prefetch(&keys[next + 2]);
    }
    hint = static_cast<std::uint32_t>(next);
    return valueBeforeKey(*this, next, frame);
}

Curve constantCurve(double value, KeyOrigin origin, Frame frame) {
    Curve curve;
    curve.keys.push_back({frame, value, Interpolation::Linear, origin});
    return curve;
}

Curve sampledCurve(Frame start, Frame step, std::vector<float> values, KeyOrigin origin) {
    Curve curve;
    curve.samples = {start, step, std::move(values), origin};
    return curve;
}

void convertToKeys(Curve& curve) {
    curve.keys.reserve(curve.keyCount() + 1);
    for (size_t index = 0; index < curve.samples.values.size(); ++index) {
        curve.keys.push_back(curve.keyAt(index));
    }
    curve.samples = {};
}

void retime(Curve& curve, double scale, Frame shift) {
    if (curve.isSampled()) {
        curve.samples.start = curve.samples.start * scale + shift;
        curve.samples.step *= scale;
    }
    for (Key& key : curve.keys) {
        for (Frame* frame : {&key.frame, &key.left.frame, &key.right.frame}) {
            *frame = *frame * scale + shift;
        }
    }
}

size_t splitAt(Curve& curve, Frame frame, KeyOrigin origin) {
    std::vector<Key>& keys = curve.keys;
    const size_t index = curve.firstKeyFrom(frame);
    if (index < keys.size() && keys[index].frame <= frame + frameEpsilon) {
        return index;
    }
    Key key{frame, curve.valueAt(frame), Interpolation::Linear, origin};
    if (index == 0 && !keys.empty()) {
        straighten(key, keys.front());
    } else if (index > 0 && index == keys.size()) {
        straighten(keys.back(), key);
    } else if (index > 0) {
        key.interpolation = keys[index - 1].interpolation;
        if (key.interpolation == Interpolation::Bezier) {
            splitBezier(keys[index - 1], key, keys[index]);
        }
    }
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(index), key);
    return index;
}

void setKey(Curve& curve, Frame frame, double value) {
    if (curve.isSampled() && setSample(curve.samples, frame, value)) {
        return;
    }
    convertToKeys(curve);
    std::vector<Key>& keys = curve.keys;
    const size_t index = curve.firstKeyFrom(frame);
    if (index < keys.size() && keys[index].frame <= frame + frameEpsilon) {
        Key& key = keys[index];
        key.left.value += value - key.value;
        key.right.value += value - key.value;
        key.value = value;
        key.origin = KeyOrigin::User;
    } else {
        const Interpolation interpolation =
            keys.empty() ? Interpolation::Bezier : keys[index > 0 ? index - 1 : 0].interpolation;
        keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(index),
                    {frame, value, interpolation, KeyOrigin::User, HandleType::Auto});
    }
    for (size_t near = index > 0 ? index - 1 : 0; near < std::min(index + 2, keys.size()); ++near) {
        if (keys[near].handles == HandleType::Auto) {
            placeAutoHandles(keys, near);
        }
    }
}

void updateAutoHandles(Curve& curve) {
    for (size_t index = 0; index < curve.keys.size(); ++index) {
        if (curve.keys[index].handles == HandleType::Auto) {
            placeAutoHandles(curve.keys, index);
        }
    }
}

} // namespace clipweave
