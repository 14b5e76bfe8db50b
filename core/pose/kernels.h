#pragma once

#include "core/model/strip.h"
#include "core/pose/channel_layout.h"
#include "core/pose/kinematics.h"

#include <span>

// The evaluator's inner loops, vectorised across bones. The best instruction set is chosen at run time.

namespace clipweave::pose {

/// Neighbouring lanes of a pose's row, whose numbers are neighbours in a frame of samples too.
struct LaneRun {
    int row = 0;
    int column = 0; ///< Where lane 0 would be in the frame. All lanes are read, those outside the run too.
    int firstLane = 0;
    int endLane = 0;
    const Pose::Row* others = nullptr; ///< What the row's other lanes become. If null they stay.
};

/// The lanes of each run become `from + (to - from) * share`, of two frames of samples.
void interpolateRuns(const float* from, const float* to, float share, std::span<const LaneRun> runs, Pose& pose);

/// Plays `strip` over `pose`. Each number weighs `weight` times its entry in `weights`.
/// The quaternions of `strip` need not be unit.
void blendSegments(BlendMode mode, const Pose& strip, float weight, const Pose& weights,
                   std::span<const Segment> segments, Pose& pose);

/// Raises each number of `largest` to the distance between those of `a` and `b`. Returns the largest such distance.
float keepLargestChanges(const Pose& a, const Pose& b, Pose& largest);

/// `world` must have its size. Reads the quaternions of `pose`, never its Euler angles.
void composeWorld(const Pose& rest, const Pose& pose, std::span<const int> parents, WorldPose& world);

} // namespace clipweave::pose
