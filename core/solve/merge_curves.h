#pragma once

#include "core/solve/merge_samples.h"
#include "core/solve/reduction.h"

// From the samples of a merge, which are in time order and all have values, to its curves.

namespace clipweave::solve {

/// Turns each quaternion to the hemisphere of the sample before.
void keepInOneHemisphere(const MergePlan& plan, std::span<MergeSample> samples);

/// Drops the samples between whole frames at which no curve bends, and the user has no key.
void dropStraightSamples(const MergePlan& plan, std::vector<MergeSample>& samples);

/// Curves through every sample: one key if it is constant, stepped keys if it only jumps, and else samples.
std::vector<ClipCurve> exactCurves(const MergePlan& plan, const pose::ChannelLayout& layout,
                                   std::span<const MergeSample> samples);

/// The same curves, in the same order, to be fitted.
std::vector<DenseCurve> denseCurves(const MergePlan& plan, std::span<const MergeSample> samples);

/// The rising frames of the user's keys on any channel.
std::vector<Frame> userKeyTimes(const MergePlan& plan);

} // namespace clipweave::solve
