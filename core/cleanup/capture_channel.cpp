#include "core/cleanup/capture_channel.h"

#include "core/cleanup/principal_axes.h"
#include "core/cleanup/smoother.h"

#include <numeric>
#include <utility>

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

Quat betweenSamples(const Quat& from, const Quat& to, double u, bool isTurn) {
    return isTurn ? slerp(normalised(from), normalised(to), u) : from + (to - from) * u;
}

/// Into how many straight pieces each captured step was cut. Reading and retargeting do that about a wide turn, and
/// other programs to raise the rate. Such a signal bends only at the captured samples, and a spike is a ramp in it.
size_t piecesOfAStep(const Signal& signal, bool isTurn) {
    constexpr double leastCutRate = 14; ///< Samples a second. Straight lines between fewer were keyed by hand.
    const std::vector<Quat>& values = signal.values;
    Series bends(values.size());
    for (size_t at = 1; at + 1 < values.size(); ++at) {
        const Quat off = values[at] - betweenSamples(values[at - 1], values[at + 1], 0.5, isTurn);
        bends[at] = dot(off, off);
    }
    const double all = std::accumulate(bends.begin(), bends.end(), 0.0);
    const size_t steps = values.size() - 1;
    for (size_t pieces = std::min(static_cast<size_t>(signal.rate / leastCutRate), steps / fewestSamples); pieces > 1;
         --pieces) {
        double atCaptured = 0;
        for (size_t at = 0; steps % pieces == 0 && at < steps; at += pieces) {
            atCaptured += bends[at];
        }
        if (atCaptured > 0.98 * all) {
            return pieces;
        }
    }
    return 1;
}

void keepEvery(size_t pieces, CaptureChannel& channel) {
    channel.finer = std::exchange(channel.signal.values, {});
    for (size_t at = 0; at < channel.finer.size(); at += pieces) {
        channel.signal.values.push_back(channel.finer[at]);
    }
    channel.faults.resize(channel.signal.values.size());
    channel.step *= static_cast<double>(pieces);
    channel.signal.rate /= static_cast<double>(pieces);
}

/// The finer samples, moved as the captured ones about them were.
std::vector<Quat> finerAfter(const CaptureChannel& channel, const std::vector<Quat>& mended, bool isTurn) {
    const std::vector<Quat>& values = channel.signal.values;
    const size_t pieces = (channel.finer.size() - 1) / (values.size() - 1);
    std::vector<Quat> finer;
    for (size_t at = 0; at + 1 < channel.finer.size(); ++at) {
        const size_t from = at / pieces;
        const double u = static_cast<double>(at % pieces) / static_cast<double>(pieces);
        const Quat was = betweenSamples(values[from], values[from + 1], u, isTurn);
        const Quat now = betweenSamples(mended[from], mended[from + 1], u, isTurn);
        const Quat own = isTurn ? nearTo(channel.finer[at], was) : channel.finer[at];
        // What a fault did between the samples goes with it.
        const auto isFilledIn = [&](size_t sample) {
            const Quat change = (isTurn ? nearTo(mended[sample], values[sample]) : mended[sample]) - values[sample];
            return channel.faults[sample] != Fault::None && dot(change, change) > 1e-10;
        };
        const Quat value = isFilledIn(from) || isFilledIn(from + 1) ? now
                           : isTurn                                 ? now * inverse(was) * own
                                                                    : now + own - was;
        finer.push_back(isTurn && at > 0 ? nearTo(value, finer.back()) : value);
    }
    finer.push_back(isTurn ? nearTo(mended.back(), finer.back()) : mended.back());
    return finer;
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
    if (const size_t pieces = densest.isSampled() ? piecesOfAStep(captured.signal, isQuaternion(channel.property)) : 1;
        pieces > 1) {
        keepEvery(pieces, captured);
    }
    if (isQuaternion(channel.property)) {
        alignSigns(captured.signal);
    }
    return captured;
}

bool CaptureChannel::isClosed() const {
    const Quat gap = signal.values.back() - signal.values.front();
    return dot(gap, gap) < 1e-10;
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
    if (isClosed()) {
        mended.front() = mended.back() = (mended.front() + mended.back()) * 0.5;
    }
    const bool isTurn = isQuaternion(channel.property);
    for (size_t at = 0; at < values.size(); ++at) {
        const double share =
            !settings.frames || settings.frames->contains(frameOf(at)) ? std::min(1.0, settings.strength) : 0;
        mended[at] = values[at] + (mended[at] - values[at]) * share;
        mended[at] = isTurn ? nearTo(normalised(mended[at]), mended[at > 0 ? at - 1 : 0]) : mended[at];
    }
    if (!finer.empty()) {
        mended = finerAfter(*this, mended, isTurn);
    }
    const Frame ownStep = step * static_cast<double>(values.size() - 1) / static_cast<double>(mended.size() - 1);
    for (int index = 0; index < componentCount(channel.property); ++index) {
        if (clip.findCurve(channel, index)) {
            std::vector<float> samples;
            std::ranges::transform(mended, std::back_inserter(samples),
                                   [&](const Quat& value) { return static_cast<float>(value[index]); });
            Curve& curve = clip.editCurve(channel, index);
            curve.keys.clear();
            curve.samples = {start, finer.empty() ? step : ownStep, std::move(samples)};
        }
    }
    return std::sqrt(squares / std::min(3, componentCount(channel.property)));
}

} // namespace clipweave::cleanup
