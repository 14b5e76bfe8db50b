#include "core/solve/merge_curves.h"

#include "core/base/parallel.h"
#include "core/solve/sample_times.h"

#include <cmath>
#include <numeric>

namespace clipweave::solve {
namespace {

/// One scalar curve of the merged clip.
struct Column {
    const MergedChannel* channel = nullptr;
    int index = 0;
    size_t offset = 0; ///< Into MergeSample::values.

    /// The rising indices of the samples that the user keyed.
    std::vector<int> userKeys(std::span<const MergeSample> samples) const {
        std::vector<int> keyed;
        for (const Frame frame : channel->userKeys[index]) {
            const auto sample = std::ranges::lower_bound(samples, frame - 2 * frameEpsilon, {}, &MergeSample::frame);
            if (sample != samples.end() && sample->frame <= frame + 2 * frameEpsilon) {
                keyed.push_back(static_cast<int>(sample - samples.begin()));
            }
        }
        std::ranges::sort(keyed);
        keyed.erase(std::ranges::unique(keyed).begin(), keyed.end());
        return keyed;
    }

    std::vector<FitPoint> points(std::span<const MergeSample> samples) const {
        std::vector<FitPoint> all;
        all.reserve(samples.size());
        for (const MergeSample& sample : samples) {
            if (!all.empty() && isJump(all.back().frame, sample.frame)) {
                all.back().stepsAfter = isStep(all.back().value, sample.values[offset]);
            }
            all.push_back({sample.frame, sample.values[offset]});
        }
        for (const int sample : userKeys(samples)) {
            all[static_cast<size_t>(sample)].isUserKey = true;
        }
        return all;
    }
};

std::vector<Column> columnsOf(const MergePlan& plan) {
    std::vector<Column> columns;
    for (size_t channel = 0; channel < plan.channels.size(); ++channel) {
        for (int index = 0; index < 4; ++index) {
            if (plan.channels[channel].components[index]) {
                columns.push_back({&plan.channels[channel], index, 4 * channel + static_cast<size_t>(index)});
            }
        }
    }
    return columns;
}

/// The timing of the samples, with no values.
Samples sampleTimingOf(std::span<const MergeSample> samples) {
    const Frame start = samples.front().frame;
    const Frame step = (samples.back().frame - start) / static_cast<double>(std::max<size_t>(samples.size(), 2) - 1);
    Samples timing{start, step, {}, KeyOrigin::Baked};
    std::vector<double> places;
    bool isEven = true;
    for (const MergeSample& sample : samples) {
        isEven = isEven && std::abs(timing.frameOf(places.size()) - sample.frame) < 1e-9;
        places.push_back(sample.frame - start);
    }
    if (!isEven) {
        timing.step = 1;
        timing.places = std::move(places);
    }
    return timing;
}

Curve steppedCurve(const std::vector<FitPoint>& points) {
    Curve curve;
    for (size_t index = 0; index < points.size(); ++index) {
        const FitPoint& point = points[index];
        if (index == 0 || point.isUserKey || points[index - 1].stepsAfter) {
            curve.keys.push_back({point.frame, point.value, Interpolation::Constant,
                                  point.isUserKey ? KeyOrigin::User : KeyOrigin::Baked});
        }
    }
    return curve;
}

Curve exactCurve(const MergePlan& plan, const Column& column, std::span<const MergeSample> samples,
                 const Samples& timing) {
    Curve curve{{}, timing};
    std::vector<float>& values = curve.samples.values.edit();
    values.reserve(samples.size());
    bool onlyJumps = true;
    float level = samples.front().values[column.offset];
    for (size_t index = 0; index < samples.size(); ++index) {
        values.push_back(samples[index].values[column.offset]);
        if (onlyJumps && !isLevel(level, values.back())) {
            onlyJumps = isJump(samples[index - 1].frame, samples[index].frame);
            level = values.back();
        }
    }
    if (onlyJumps) {
        const std::vector<FitPoint> points = column.points(samples);
        return std::ranges::any_of(points, &FitPoint::stepsAfter) ? steppedCurve(points)
                                                                  : levelCurve(points, plan.isLayerOfEdits);
    }
    curve.samples.userKeys = column.userKeys(samples);
    return curve;
}

/// A time that has no point of its own lies on a straight line between two.
void pinAround(std::span<const Frame> times, std::vector<FitPoint>& points) {
    for (const Frame time : times) {
        const auto next = std::ranges::lower_bound(points, time - frameEpsilon, {}, &FitPoint::frame);
        next->isPinned = true;
        next[next->frame > time + frameEpsilon ? -1 : 0].isPinned = true;
    }
}

} // namespace

void keepInOneHemisphere(const MergePlan& plan, std::span<MergeSample> samples) {
    const std::array<float, 4> identity{1, 0, 0, 0};
    for (size_t index = 0; index < samples.size(); ++index) {
        for (size_t channel = 0; channel < plan.channels.size(); ++channel) {
            float* turn = &samples[index].values[4 * channel];
            const float* last = index > 0 ? &samples[index - 1].values[4 * channel] : identity.data();
            if (isQuaternion(plan.channels[channel].slot.property) &&
                std::inner_product(turn, turn + 4, last, 0.0F) < 0) {
                std::transform(turn, turn + 4, turn, std::negate());
            }
        }
    }
}

void dropStraightSamples(const MergePlan& plan, std::vector<MergeSample>& samples) {
    const std::vector<Frame> keyed = userKeyTimes(plan);
    const auto isNeeded = [&](const MergeSample& last, const MergeSample& sample, const MergeSample& next) {
        const auto key = std::ranges::lower_bound(keyed, sample.frame - 2 * frameEpsilon);
        if (sample.frame == std::floor(sample.frame) ||
            (key != keyed.end() && *key <= sample.frame + 2 * frameEpsilon)) {
            return true;
        }
        // Within a jump's width a motion of any speed moves by a few roundings.
        const double slack = isJump(last.frame, sample.frame) || isJump(sample.frame, next.frame) ? 1e-5 : 1e-6;
        const double share = (sample.frame - last.frame) / (next.frame - last.frame);
        for (size_t offset = 0; offset < sample.values.size(); ++offset) {
            const double straight = std::lerp(double{last.values[offset]}, double{next.values[offset]}, share);
            if (std::abs(sample.values[offset] - straight) > slack * std::max(1.0, std::abs(straight))) {
                return true;
            }
        }
        return false;
    };
    std::vector<MergeSample> kept;
    for (size_t index = 0; index < samples.size(); ++index) {
        if (index == 0 || index + 1 == samples.size() || isNeeded(kept.back(), samples[index], samples[index + 1])) {
            kept.push_back(std::move(samples[index]));
        }
    }
    samples = std::move(kept);
}

std::vector<ClipCurve> exactCurves(const MergePlan& plan, const pose::ChannelLayout& layout,
                                   std::span<const MergeSample> samples) {
    const Samples timing = sampleTimingOf(samples);
    const std::vector<Column> columns = columnsOf(plan);
    std::vector<ClipCurve> curves(columns.size());
    parallelFor(columns.size(), 16, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            const Column& column = columns[index];
            curves[index] = {layout.channelOf(column.channel->slot), column.index,
                             exactCurve(plan, column, samples, timing)};
        }
    });
    return curves;
}

std::vector<DenseCurve> denseCurves(const MergePlan& plan, std::span<const MergeSample> samples) {
    const std::vector<Column> columns = columnsOf(plan);
    std::vector<DenseCurve> curves(columns.size());
    const std::vector<Frame> handOvers = handOverTimes(plan.before, {samples.front().frame, samples.back().frame});
    parallelFor(columns.size(), 16, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            curves[index] = {columns[index].channel->slot, columns[index].index, columns[index].points(samples)};
            pinAround(handOvers, curves[index].points);
        }
    });
    return curves;
}

std::vector<Frame> userKeyTimes(const MergePlan& plan) {
    std::vector<Frame> frames;
    for (const Column& column : columnsOf(plan)) {
        std::ranges::copy(column.channel->userKeys[column.index], std::back_inserter(frames));
    }
    std::ranges::sort(frames);
    return unitedTimes({}, frames);
}

} // namespace clipweave::solve
