#pragma once

#include "core/model/strip.h"
#include "core/pose/channel_layout.h"
#include "core/pose/kinematics.h"

#include <span>

// The evaluator's inner loops, vectorised across bones. The best instruction set is chosen at run time.

namespace clipweave::pose {

/// Row `targets[i]` of `pose` becomes `from[i] + (to[i] - from[i]) * share`.
void interpolateRows(const Pose::Row* from, const Pose::Row* to, float share, std::span<const int> targets, Pose& pose);

/// Plays `strip` over `pose`. Each number weighs `weight` times its entry in `weights`.
/// The quaternions of `strip` need not be unit.
void blendSegments(BlendMode mode, const Pose& strip, float weight, const Pose& weights,
                   std::span<const Segment> segments, Pose& pose);

/// Raises each number of `largest` to the distance between those of `a` and `b`. Returns the largest such distance.
float keepLargestChanges(const Pose& a, const Pose& b, Pose& largest);

/// `world` must have its size. Reads the quaternions of `pose`, never its Euler angles.
void composeWorld(const Pose& rest, const Pose& pose, std::span<const int> parents, WorldPose& world);

} // namespace clipweave::pose
