#include "core/io/fbx/curve.h"

#include "core/io/refusal.h"

#include <array>
#include <bit>
#include <cmath>

namespace clipweave {
namespace {

enum FbxKeyFlag : std::uint32_t {
    HoldsValue = 0x2,
    IsCubic = 0x8,
    HoldsNextValue = 0x100, ///< Only with HoldsValue.
    HasTension = 0x200,
    HasUserSlopes = 0x400,
    LevelsBesideEqualKey = 0x1000,
    IgnoresSpacing = 0x2000,
    NeverOvershoots = 0x4000,
    HasOutWeight = 0x1000000,
    HasNextInWeight = 0x2000000,
};

/// A handle: its slope per second, and its share of the span.
struct FbxTangent {
    double slope = 0;
    double weight = 1.0 / 3;
};

struct FbxKey {
    double seconds = 0;
    double value = 0;
    std::uint32_t flags = 0;
    std::array<float, 4> data{}; ///< Slopes out and into the next key, then weights; or tension, continuity and bias.
    FbxTangent in;
    FbxTangent out;
};

std::vector<FbxKey> unpackFbxKeys(const FbxRecord& record, double ticksPerSecond, std::string_view fileName) {
    const auto array = [&](std::string_view name) { return unpackFbxArray(record.child(name), fileName); };
    const std::vector<double> ticks = array("KeyTime");
    const std::vector<double> values = array("KeyValueFloat");
    const std::vector<double> flags = array("KeyAttrFlags");
    const std::vector<double> data = array("KeyAttrDataFloat");
    const std::vector<double> runs = array("KeyAttrRefCount");
    const auto isUsable = [](double value) { return std::abs(value) < 1e30; };
    if (values.size() != ticks.size() || !std::ranges::all_of(ticks, isUsable) ||
        !std::ranges::all_of(values, isUsable)) {
        throw Refusal(badInput("%1: a curve's keys are incomplete, or one is not a number.", fileName));
    }
    const auto bitsOf = [](double number) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::abs(number) < 1e10 ? number : 0));
    };
    // Text files give these floats' bits as integers.
    const FbxValue& written = record.child("KeyAttrDataFloat").value(0);
    const bool holdsBits = written.arrayType == 'a' && written.bytes.find('.') == std::string_view::npos;

    std::vector<FbxKey> keys;
    size_t run = 0;
    double leftInRun = runs.empty() ? 0 : runs[0];
    for (size_t index = 0; index < ticks.size(); ++index, --leftInRun) {
        while (leftInRun < 1 && run + 1 < runs.size()) {
            leftInRun = runs[++run];
        }
        FbxKey key;
        key.seconds = ticks[index] / ticksPerSecond;
        key.value = values[index];
        key.flags = run < flags.size() ? bitsOf(flags[run]) : 0;
        for (size_t part = 0; part < 4 && 4 * run + part < data.size(); ++part) {
            const double number = data[4 * run + part];
            key.data[part] =
                holdsBits ? std::bit_cast<float>(bitsOf(number)) : static_cast<float>(isUsable(number) ? number : 0);
            key.data[part] = std::isfinite(key.data[part]) ? key.data[part] : 0;
        }
        if (keys.empty() || key.seconds > keys.back().seconds) {
            keys.push_back(key);
        }
    }
    return keys;
}

double chordSlope(const FbxKey& from, const FbxKey& to) {
    return (to.value - from.value) / (to.seconds - from.seconds);
}

/// `bias` is in per cent, towards the chord after the key.
double automaticSlope(const FbxKey* before, const FbxKey& key, const FbxKey* after, double bias) {
    if ((!before && !after) || ((!before || !after) && (key.flags & NeverOvershoots) != 0)) {
        return 0;
    }
    const double in = before ? chordSlope(*before, key) : chordSlope(key, *after);
    const double out = after ? chordSlope(key, *after) : in;
    if ((key.flags & LevelsBesideEqualKey) != 0 && (in == 0 || out == 0)) {
        return 0;
    }
    // Past 500 per cent, MotionBuilder steepens even a key whose chords agree.
    const double excess = (key.flags & IgnoresSpacing) == 0 ? std::max(0.0, std::abs(bias) / 100 - 5) : 0;
    const double steepening = 40 * excess * excess;
    if (!before || !after) {
        return in + std::copysign(steepening, bias);
    }
    double slope = chordSlope(*before, *after);
    if ((key.flags & IgnoresSpacing) == 0) {
        const double share = (key.seconds - before->seconds) / (after->seconds - before->seconds);
        const double unbiased = (slope + std::lerp(in, out, share)) / 2;
        const double pull = (bias > 0 ? out : in) - unbiased;
        slope = unbiased + pull * std::abs(bias) / 100 + std::copysign(steepening, std::abs(pull) > 1e-5 ? pull : bias);
    }
    if ((key.flags & NeverOvershoots) != 0) {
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
    const bool isCubic = (key.flags & IsCubic) != 0;
    if (isCubic && (key.flags & HasTension) != 0) {
        setTensionSlopes(before, key, after);
        return;
    }
    key.out.slope = key.data[0];
    if ((key.flags & HasOutWeight) != 0) {
        key.out.weight = weightOf(weights & 0xFFFFU);
    }
    if (after) {
        after->in = {isCubic ? key.data[1] : 0,
                     (key.flags & HasNextInWeight) != 0 ? weightOf(weights >> 16U) : 1.0 / 3};
    }
    if (isCubic && (key.flags & HasUserSlopes) == 0) {
        key.in.slope = automaticSlope(before, key, after, -key.in.slope);
        key.out.slope = automaticSlope(before, key, after, key.out.slope);
    }
}

} // namespace

Curve readFbxCurve(const FbxRecord& record, double ticksPerSecond, std::string_view fileName) {
    std::vector<FbxKey> keys = unpackFbxKeys(record, ticksPerSecond, fileName);
    Curve curve;
    for (size_t index = 0; index < keys.size(); ++index) {
        FbxKey& key = keys[index];
        const FbxKey* before = index > 0 ? &keys[index - 1] : nullptr;
        FbxKey* after = index + 1 < keys.size() ? &keys[index + 1] : nullptr;
        setFbxTangents(before, key, after);
        const double back = before ? (key.seconds - before->seconds) * key.in.weight : 0;
        const double ahead = after ? (after->seconds - key.seconds) * key.out.weight : 0;
        Key& added = curve.keys.emplace_back(Key{key.seconds, key.value});
        added.left = {key.seconds - back, key.value - back * key.in.slope};
        added.right = {key.seconds + ahead, key.value + ahead * key.out.slope};
        if ((key.flags & (HoldsValue | IsCubic)) != 0) {
            added.interpolation = (key.flags & HoldsValue) != 0 ? Interpolation::Constant : Interpolation::Bezier;
        }
        if (after && (key.flags & HoldsValue) != 0 && (key.flags & HoldsNextValue) != 0) {
            curve.keys.push_back({std::lerp(key.seconds, after->seconds, 1e-3), after->value, Interpolation::Constant});
        }
    }
    return curve;
}

} // namespace clipweave
