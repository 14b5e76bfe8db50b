#include "core/cleanup/capture_channel.h"

#include "core/cleanup/principal_axes.h"
#include "core/cleanup/smoother.h"

namespace clipweave::cleanup {
namespace {

constexpr size_t fewestSamples = 10;
constexpr double leastCaptureRate = 8; ///< Samples a second.
constexpr double burstSeconds = 0.55;

/// A spike and a flip of the least size, in the units of a property.
std::pair<double, double> leastFaultsOf(Property property) {
    if (property == Property::Rotation || property == Property::RotationEuler) {
        const double perDegree = toRadians(isQuaternion(property) ? 0.5 : 1);
        return {2 * perDegree, 15 * perDegree};
    }
    return property == Property::Location ? std::pair(0.008, 0.08) : std::pair(0.05, 0.4);
}

/// The usual time between keys; 0 if they are too few, or not on a grid, to be capture.
Frame captureStep(const Curve& curve) {
    if (curve.keyCount() < fewestSamples) {
        return 0;
    }
    if (curve.isSampled()) {
        return curve.samples.step;
    }
    Series gaps;
    for (size_t index = 1; index < curve.keys.size(); ++index) {
        gaps.push_back(curve.keys[index].frame - curve.keys[index - 1].frame);
    }
    const double steps = std::round(curve.span().length() / medianOf(gaps));
    return steps < 2 * static_cast<double>(gaps.size()) ? curve.span().length() / steps : 0;
}

/// Gives each quaternion the sign of the last one that was not flipped, so that a half turn and back changes nothing.
void alignSigns(Signal& signal) {
    size_t trusted = 0;
    for (size_t at = 0; at < signal.values.size(); ++at) {
        Quat& value = signal.values[at];
        value = nearTo(normalised(value), signal.values[trusted]);
        if (dot(value, signal.values[trusted]) > 0.7 || static_cast<double>(at - trusted) > signal.rate + 0.25) {
            trusted = at;
        }
    }
    // What was in fact a sudden turn has to go on from its neighbour.
    for (size_t at = 1; at < signal.values.size(); ++at) {
        if (dot(signal.values[at], signal.values[at - 1]) < -0.7) {
            signal.values[at] = -signal.values[at];
        }
    }
}

} // namespace

std::optional<CaptureChannel> CaptureChannel::of(const Channel& channel, const std::array<const Curve*, 4>& curves,
                                                 double fps) {
    const Curve& densest =
        *std::ranges::max(curves, {}, [](const Curve* curve) { return curve ? curve->keyCount() : 0; });
    const Frame step = captureStep(densest);
    if (step == 0 || fps / step < leastCaptureRate) {
        return std::nullopt;
    }
    const auto [leastSpike, leastFlip] = leastFaultsOf(channel.property);
    CaptureChannel captured{channel, densest.span().first, step, {{}, fps / step, leastSpike, leastFlip}};
    const auto count = static_cast<size_t>(std::llround(densest.span().length() / step)) + 1;
    std::vector<Quat>& values = captured.signal.values;
    values.resize(count, {0, 0, 0, 0});
    captured.faults.resize(count);
    for (int index = 0; index < componentCount(channel.property); ++index) {
        const Curve* curve = curves[index];
        const bool isOnGrid =
            curve && curve->samples.values.size() == count && curve->samples.isTimedLike(densest.samples);
        for (size_t at = 0; at < count; ++at) {
            values[at][index] = isOnGrid ? curve->samples.values[at]
                                : curve  ? curve->valueAt(captured.frameOf(at))
                                         : defaultComponent(channel.property, index);
        }
    }
    if (count < fewestSamples || std::ranges::count(values, values.front()) == std::ssize(values)) {
        return std::nullopt;
    }
    for (size_t at = 0; !densest.isSampled() && at < count; ++at) {
        const size_t next = std::min(densest.firstKeyFrom(captured.frameOf(at) - 0.75 * step), densest.keys.size() - 1);
        captured.faults[at] =
            densest.keys[next].frame > captured.frameOf(at) + 0.75 * step ? Fault::Missing : Fault::None;
    }
    if (isQuaternion(channel.property)) {
        alignSigns(captured.signal);
    }
    return captured;
}

double CaptureChannel::clean(const CleanUp& settings, Clip& clip) const {
    const std::vector<Quat>& values = signal.values;
    Series weights;
    std::ranges::transform(faults, std::back_inserter(weights),
                           [](Fault fault) { return fault == Fault::None ? 1 : 0; });
    if (std::ranges::count(faults, Fault::None) < std::ssize(faults) / 2) {
        return 0;
    }
    // A knee moves about one axis and shakes about all three, so each axis of the motion gets its own smoothing.
    std::vector<Quat> mended(values.size(), {0, 0, 0, 0});
    double squares = 0;
    Series along(values.size());
    const auto burstWindow = static_cast<size_t>(std::max(17.0, burstSeconds * signal.rate + 0.3));
    for (const Quat& axis : principalAxes(values, weights)) {
        std::ranges::transform(values, along.begin(), [&](const Quat& value) { return dot(value, axis); });
        const double noise = measureNoise(along, weights);
        squares += noise * noise;
        // Far below what shows, and near what the floats of a sample hold.
        const Series fit =
            noise > signal.leastSpike / 500
                ? denoised(along, distrustingBursts(along, weights, noise, signal.leastSpike / 4, burstWindow),
                           noise * std::max(1.0, settings.strength))
                : smoothed(along, weights, 1e-6);
        for (size_t at = 0; at < values.size(); ++at) {
            mended[at] = mended[at] + axis * fit[at];
        }
    }
    const bool isTurn = isQuaternion(channel.property);
    for (size_t at = 0; at < values.size(); ++at) {
        const double share =
            !settings.frames || settings.frames->contains(frameOf(at)) ? std::min(1.0, settings.strength) : 0;
        mended[at] = values[at] + (mended[at] - values[at]) * share;
        mended[at] = isTurn ? nearTo(normalised(mended[at]), mended[at > 0 ? at - 1 : 0]) : mended[at];
    }
    for (int index = 0; index < componentCount(channel.property); ++index) {
        if (clip.findCurve(channel, index)) {
            std::vector<float> samples;
            std::ranges::transform(mended, std::back_inserter(samples),
                                   [&](const Quat& value) { return static_cast<float>(value[index]); });
            Curve& curve = clip.editCurve(channel, index);
            curve.keys.clear();
            curve.samples = {start, step, std::move(samples)};
        }
    }
    return std::sqrt(squares / std::min(3, componentCount(channel.property)));
}

} // namespace clipweave::cleanup
