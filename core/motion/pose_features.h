#pragma once

#include "core/eval/evaluator.h"
#include "core/motion/strip_access.h"

#include <span>
#include <vector>

namespace clipweave::motion {

/// Plays one clip strip with nothing else: no neighbours, weight, mask, placement or foot lock.
eval::Evaluator evaluatorOfStripAlone(const Project& project, const StripWithClip& strip);

/// The frames between two samples when motion is compared: whole frames, about 30 to the second.
Frame comparisonStep(double fps);

/// Motion at even steps, described so that it does not matter where the figure is or which way it faces:
/// the places and velocities of its main joints, and which feet are planted.
class PoseFeatures {
public:
    /// Samples `count` frames from `first` on. Velocities are taken within `playing`. `contacts` are in the same time.
    PoseFeatures(const eval::Evaluator& evaluator, FrameRange playing, Frame first, Frame step, size_t count,
                 double fps, std::span<const Contact> contacts);

    size_t count() const { return count_; }
    /// In metres, between samples of two motions of one skeleton.
    double difference(size_t sample, const PoseFeatures& other, size_t otherSample) const;

private:
    size_t count_;
    std::vector<float> values_;
};

} // namespace clipweave::motion
