#pragma once

#include "core/model/channel_samples.h"
#include "core/pose/pose.h"

#include <vector>

namespace clipweave::motion {

/// Even times at which a clip is sampled.
struct ClipGrid {
    Frame start = 0;
    Frame step = 1;
    size_t count = 1;

    Frame frameOf(size_t sample) const { return start + step * static_cast<double>(sample); }
};

/// From end to end of `range`, as finely as the clip's own samples; twice a frame for a clip of keys.
ClipGrid gridOf(const Clip& clip, FrameRange range);
ClipGrid gridOf(const Clip& clip);

/// Turns poses, one for each sample of a grid, into curves for some of their channels.
class ChannelRecorder {
public:
    ChannelRecorder(const Skeleton& skeleton, std::vector<Channel> channels);

    void add(const pose::Pose& pose);
    /// A channel that never changes gets only its two ends.
    std::vector<ClipCurve> curves(const ClipGrid& grid) &&;

private:
    std::vector<Channel> channels_;
    std::vector<int> bones_;
    std::vector<ChannelSamples> samples_;
};

} // namespace clipweave::motion
