#include "core/edit/strip_curves.h"

#include "core/eval/timing.h"

#include <cmath>

namespace clipweave::edit {
namespace {

constexpr Frame weightKeyStep = 0.125;

void addWeightGrid(std::vector<Frame>& frames, FrameRange range) {
    const auto first = static_cast<std::int64_t>(std::ceil(range.first / weightKeyStep));
    const auto last = static_cast<std::int64_t>(std::floor(range.last / weightKeyStep));
    for (std::int64_t step = first; step <= last; ++step) {
        frames.push_back(static_cast<Frame>(step) * weightKeyStep);
    }
}

/// Where the product of the ramps bends.
std::vector<Frame> rampCorners(const TimedStrip& strip) {
    const FrameRange span = strip.span();
    if (strip.blendIn + strip.blendOut > span.length()) {
        const Frame peak = span.first + span.length() * strip.blendIn / (strip.blendIn + strip.blendOut);
        return {span.first, peak, peak, span.last};
    }
    return {span.first, span.first + strip.blendIn, span.last - strip.blendOut, span.last};
}

bool hasEvenWeight(const TimedStrip& strip) {
    return !strip.influenceCurve && strip.blendIn <= 0 && strip.blendOut <= 0;
}

Curve linearCurveThrough(std::vector<Frame> frames, const std::function<double(Frame)>& valueAt) {
    std::ranges::sort(frames);
    Curve curve;
    for (const Frame frame : frames) {
        if (curve.keys.empty() || frame > curve.keys.back().frame + 100 * frameEpsilon) {
            curve.keys.push_back({frame, valueAt(frame)});
        }
    }
    return curve;
}

/// The influence curve keeps its own keys between the ramps.
Curve rampedInfluence(const TimedStrip& strip) {
    const std::vector<Frame> corners = rampCorners(strip);
    Curve curve = *strip.influenceCurve;
    convertToKeys(curve);
    for (const FrameRange ramp : {FrameRange{corners[0], corners[1]}, FrameRange{corners[2], corners[3]}}) {
        if (ramp.length() <= frameEpsilon) {
            continue;
        }
        std::vector<Frame> frames{ramp.first, ramp.last};
        addWeightGrid(frames, ramp);
        for (const Frame frame : frames) {
            splitAt(curve, frame, KeyOrigin::Baked);
        }
        for (Key& key : curve.keys) {
            if (ramp.contains(key.frame)) {
                key.value = eval::weightAt(strip, key.frame);
                key.handles = HandleType::Free;
                if (key.frame < ramp.last - frameEpsilon) {
                    key.interpolation = Interpolation::Linear;
                }
            }
        }
    }
    return curve;
}

} // namespace

Curve mirroredCurve(Curve curve, Frame sum) {
    convertToKeys(curve);
    const auto mirror = [sum](CurvePoint point) { return CurvePoint{sum - point.frame, point.value}; };
    std::vector<Key> keys;
    for (size_t index = curve.keys.size(); index-- > 0;) {
        const Key& old = curve.keys[index];
        Key key = old;
        key.frame = sum - old.frame;
        key.left = mirror(old.right);
        key.right = mirror(old.left);
        key.interpolation = index > 0 ? curve.keys[index - 1].interpolation : old.interpolation;
        keys.push_back(key);
        if (index > 0 && key.interpolation == Interpolation::Constant) {
            // A step holds the value before it, which now comes after.
            const Key& held = curve.keys[index - 1];
            keys.push_back({key.frame + std::min(1e-3, (old.frame - held.frame) / 2), held.value, key.interpolation});
        }
    }
    curve.keys = std::move(keys);
    return curve;
}

void bakeRamps(TimedStrip& strip) {
    strip.influenceCurve =
        strip.influenceCurve
            ? rampedInfluence(strip)
            : linearCurveThrough(rampCorners(strip), [&](Frame frame) { return eval::weightAt(strip, frame); });
    strip.blendIn = 0;
    strip.blendOut = 0;
}

void multiplyWeight(TimedStrip& inner, const Meta& meta) {
    const FrameRange span = inner.span();
    const FrameRange outer = meta.span();
    const bool metaIsEven = !meta.influenceCurve && span.first >= outer.first + meta.blendIn - frameEpsilon &&
                            span.last <= outer.last - meta.blendOut + frameEpsilon;
    if (metaIsEven && (!inner.influenceCurve || meta.influence == 1)) {
        inner.influence *= meta.influence;
        return;
    }
    std::vector<Frame> frames = rampCorners(inner);
    for (const Frame corner : rampCorners(meta)) {
        frames.push_back(span.clamp(corner));
    }
    if (meta.influenceCurve || !hasEvenWeight(inner)) {
        addWeightGrid(frames, span);
    }
    inner.influenceCurve = linearCurveThrough(
        frames, [&](Frame frame) { return eval::weightAt(inner, frame) * eval::weightAt(meta, frame); });
    inner.blendIn = 0;
    inner.blendOut = 0;
}

} // namespace clipweave::edit
