#include "core/motion/clip_grid.h"

namespace clipweave::motion {

ClipGrid gridOf(const Clip& clip, FrameRange range) {
    Frame finest = 0;
    for (const ClipCurve& curve : clip.curves) {
        const auto gaps = static_cast<double>(curve.curve->keyCount()) - 1;
        const Frame step = curve.curve->isSampled() ? curve.curve->span().length() / std::max(gaps, 1.0) : 0.5;
        if (gaps > 0 && (finest == 0 || step < finest)) {
            finest = step;
        }
    }
    if (range.length() <= 0) {
        return {range.first, 1, 1};
    }
    constexpr double mostSteps = 1'000'000;
    const double steps = finest > 0 ? std::clamp(std::ceil(range.length() / finest - 1e-3), 1.0, mostSteps) : 1;
    return {range.first, range.length() / steps, static_cast<size_t>(steps) + 1};
}

ClipGrid gridOf(const Clip& clip) {
    return gridOf(clip, clip.span());
}

ChannelRecorder::ChannelRecorder(const Skeleton& skeleton, std::vector<Channel> channels)
    : channels_(std::move(channels)), samples_(channels_.size()) {
    for (const Channel& channel : channels_) {
        bones_.push_back(skeleton.findBone(channel.bone));
    }
}

void ChannelRecorder::add(const pose::Pose& pose) {
    for (size_t slot = 0; slot < channels_.size(); ++slot) {
        samples_[slot].push(pose.get(bones_[slot], channels_[slot].property));
    }
}

std::vector<ClipCurve> ChannelRecorder::curves(const ClipGrid& grid) && {
    const auto isLevel = [](const ClipCurve& entry) {
        const SampleValues& values = entry.curve->samples.values;
        return std::ranges::all_of(values, [&](float value) { return std::abs(value - values.front()) < 1e-6F; });
    };
    std::vector<ClipCurve> made;
    for (size_t slot = 0; slot < channels_.size(); ++slot) {
        samples_[slot].moveInto(made, channels_[slot], grid.start, grid.step);
        const auto added = std::span(made).last(componentCount(channels_[slot].property));
        if (grid.count > 2 && std::ranges::all_of(added, isLevel)) {
            for (ClipCurve& entry : added) {
                entry.curve = sampledCurve(grid.start, grid.frameOf(grid.count - 1) - grid.start,
                                           std::vector(2, entry.curve->samples.values.front()));
            }
        }
    }
    return made;
}

} // namespace clipweave::motion
