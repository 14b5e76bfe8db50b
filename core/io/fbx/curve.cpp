#include "core/io/fbx/curve.h"

#include "core/io/fbx/keys.h"

#include <bit>
#include <cmath>
#include <limits>

namespace clipweave::io::fbx {
namespace {

double chordSlope(const FbxKey& from, const FbxKey& to) {
    return (to.value - from.value) / (to.seconds - from.seconds);
}

/// `bias` is in per cent, towards the chord after the key.
double automaticSlope(const FbxKey* before, const FbxKey& key, const FbxKey* after, double bias) {
    if ((!before && !after) || ((!before || !after) && key.has(FbxKey::NeverOvershoots))) {
        return 0;
    }
    const double in = before ? chordSlope(*before, key) : chordSlope(key, *after);
    const double out = after ? chordSlope(key, *after) : in;
    if (key.has(FbxKey::LevelsBesideEqualKey) && (in == 0 || out == 0)) {
        return 0;
    }
    // Past 500 per cent, MotionBuilder steepens even a key whose chords agree.
    const double excess = !key.has(FbxKey::IgnoresSpacing) ? std::max(0.0, std::abs(bias) / 100 - 5) : 0;
    const double steepening = 40 * excess * excess;
    if (!before || !after) {
        return in + std::copysign(steepening, bias);
    }
    double slope = chordSlope(*before, *after);
    if (!key.has(FbxKey::IgnoresSpacing)) {
        const double share = (key.seconds - before->seconds) / (after->seconds - before->seconds);
        const double unbiased = (slope + std::lerp(in, out, share)) / 2;
        const double pull = (bias > 0 ? out : in) - unbiased;
        slope = unbiased + pull * std::abs(bias) / 100 + std::copysign(steepening, std::abs(pull) > 1e-5 ? pull : bias);
    }
    if (key.has(FbxKey::NeverOvershoots)) {
        const double sign = slope < 0 ? -1 : 1;
        const double steepest = std::min(sign * in / key.in.weight, sign * out / key.out.weight);
        slope = sign * std::min(sign * slope, std::max(0.0, steepest));
    }
    return slope;
}

/// Kochanek and Bartels's spline. An end key has only one chord, which then counts twice.
void setTensionSlopes(const FbxKey* before, FbxKey& key, const FbxKey* after) {
    const double half = (1.0 - key.data[0]) / (before && after ? 2 : 1);
    const double continuity = key.data[1];
    const double in = before ? chordSlope(*before, key) * half * (1.0 + key.data[2]) : 0;
    const double out = after ? chordSlope(key, *after) * half * (1.0 - key.data[2]) : 0;
    key.in.slope = in * (1 - continuity) + out * (1 + continuity);
    key.out.slope = in * (1 + continuity) + out * (1 - continuity);
}

/// A key's record describes the span after it, which includes the next key's handle.
void setFbxTangents(const FbxKey* before, FbxKey& key, FbxKey* after) {
    const auto weights = std::bit_cast<std::uint32_t>(key.data[2]);
    const auto weightOf = [](std::uint32_t tenThousandths) { return std::clamp(tenThousandths * 1e-4, 1e-4, 1.0); };
    const bool isCubic = key.has(FbxKey::IsCubic);
    if (isCubic && key.has(FbxKey::HasTension)) {
        setTensionSlopes(before, key, after);
        return;
    }
    key.out.slope = key.data[0];
    if (key.has(FbxKey::HasOutWeight)) {
        key.out.weight = weightOf(weights & 0xFFFFU);
    }
    if (after) {
        after->in = {isCubic ? key.data[1] : 0, key.has(FbxKey::HasNextInWeight) ? weightOf(weights >> 16U) : 1.0 / 3};
    }
    if (isCubic && !key.has(FbxKey::HasUserSlopes)) {
        key.in.slope = automaticSlope(before, key, after, -key.in.slope);
        key.out.slope = automaticSlope(before, key, after, key.out.slope);
    }
}

} // namespace

FbxCurve::FbxCurve(const FbxScene& scene, const FbxRecord& record)
    : before_(beyondOf(record.child("Pre-Extrapolation"))), after_(beyondOf(record.child("Post-Extrapolation"))) {
    std::vector<FbxKey> keys = readFbxKeys(scene, record);
    for (size_t index = 0; index < keys.size(); ++index) {
        FbxKey& key = keys[index];
        const FbxKey* before = index > 0 ? &keys[index - 1] : nullptr;
        FbxKey* after = index + 1 < keys.size() ? &keys[index + 1] : nullptr;
        setFbxTangents(before, key, after);
        const double back = before ? (key.seconds - before->seconds) * key.in.weight : 0;
        const double ahead = after ? (after->seconds - key.seconds) * key.out.weight : 0;
        Key& added = keyed_.keys.emplace_back(Key{key.seconds, key.value});
        added.left = {key.seconds - back, key.value - back * key.in.slope};
        added.right = {key.seconds + ahead, key.value + ahead * key.out.slope};
        if (key.has(FbxKey::HoldsValue) || key.has(FbxKey::IsCubic)) {
            added.interpolation = key.has(FbxKey::HoldsValue) ? Interpolation::Constant : Interpolation::Bezier;
        }
        if (after && key.has(FbxKey::HoldsValue) && key.has(FbxKey::HoldsNextValue)) {
            keyed_.keys.push_back(
                {std::lerp(key.seconds, after->seconds, 1e-3), after->value, Interpolation::Constant});
        }
    }
}

FbxCurve::Beyond FbxCurve::beyondOf(const FbxRecord& extrapolation) {
    const FbxValue& type = extrapolation.child("Type").value(0);
    const FbxRecord& repetition = extrapolation.child("Repetition");
    const bool isEndless = repetition.name.empty() || repetition.value(0).integer < 0;
    return {type.letter != 0 ? type.letter : static_cast<char>(type.integer),
            isEndless ? std::numeric_limits<double>::infinity() : static_cast<double>(repetition.value(0).integer)};
}

double FbxCurve::endSlope(bool isBefore) const {
    const Key& from = keyed_.keys[isBefore ? 0 : keyed_.keys.size() - 2];
    const Key& to = keyed_.keys[isBefore ? 1 : keyed_.keys.size() - 1];
    const auto slope = [](const CurvePoint& a, const CurvePoint& b) {
        return b.frame > a.frame ? (b.value - a.value) / (b.frame - a.frame) : 0;
    };
    const CurvePoint start{from.frame, from.value};
    const CurvePoint end{to.frame, to.value};
    if (from.interpolation == Interpolation::Bezier) {
        return isBefore ? slope(start, from.right) : slope(to.left, end);
    }
    return from.interpolation == Interpolation::Linear ? slope(start, end) : 0;
}

double FbxCurve::valueAt(double seconds) const {
    const FrameRange span = keyed_.span();
    const bool isBefore = seconds < span.first;
    const Beyond& beyond = isBefore ? before_ : after_;
    if (span.contains(seconds) || span.length() <= frameEpsilon) {
        return keyed_.valueAt(seconds);
    }
    if (beyond.kind == 'K') {
        return keyed_.valueAt(seconds) + endSlope(isBefore) * (seconds - span.clamp(seconds));
    }
    if (std::string_view("RMA").find(beyond.kind) == std::string_view::npos || beyond.cycles == 0) {
        return keyed_.valueAt(seconds);
    }
    // Counted away from the keys. The frame on which two cycles meet belongs to the further one.
    const double away = std::abs(seconds - span.clamp(seconds)) / span.length();
    const double whole = std::min(std::floor(away + frameEpsilon / span.length()), beyond.cycles - 1);
    const double part = std::clamp(away - whole, 0.0, 1.0);
    const bool isMirrored = beyond.kind == 'M' && std::fmod(whole, 2) == 0;
    const double value = keyed_.valueAt(std::lerp(span.first, span.last, isBefore != isMirrored ? 1 - part : part));
    const double gain = beyond.kind == 'A' ? keyed_.keys.back().value - keyed_.keys.front().value : 0;
    return value + gain * (isBefore ? -1 - whole : 1 + whole);
}

} // namespace clipweave::io::fbx
