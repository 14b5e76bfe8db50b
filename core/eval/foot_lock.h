#pragma once

#include "core/model/strip.h"
#include "core/pose/pose.h"

#include <functional>
#include <vector>

namespace clipweave::eval {

/// A foot that one strip has planted, in scene frames.
struct PlannedContact {
    Side foot = Side::Left;
    FrameRange frames; ///< Cut to the strip's span.
    size_t strip = 0;  ///< Into FootLockRun::strips.
};

/// Strips that follow one another on a track, each but perhaps the first with foot lock.
struct FootLockRun {
    const Skeleton* skeleton = nullptr;
    double fps = 30;
    FrameRange frames;              ///< The whole run.
    FrameGrid grid;                 ///< Each of its times is a sample.
    bool eases = true;              ///< As Strip::footLockEases.
    std::vector<FrameRange> strips; ///< Their spans, in order.
    /// The fades, cuts and loop seams to repair, in order. A cut or a seam has no length.
    std::vector<FrameRange> seams;
    std::vector<PlannedContact> contacts; ///< By strip, then by time.
    /// What the run plays without foot lock and without keys of limited reach, over the rest pose.
    std::function<void(Frame, pose::Pose&)> sample;
    /// The same with those keys; empty if there are none.
    std::function<void(Frame, pose::Pose&)> sampleTweaked;
    /// What one strip plays alone, with its placement, held outside its span.
    std::function<void(size_t strip, Frame, pose::Pose&)> sampleStrip;
};

/// The correction that pins planted feet: a clip in scene frames, which the evaluator plays in Combine mode over
/// the run. It has no curves if the skeleton has no legs. It should vary continuously with the sampled poses,
/// since the solver keys through it by iteration.
Clip lockFeet(const FootLockRun& run);

} // namespace clipweave::eval
