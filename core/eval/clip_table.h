#pragma once

#include "core/eval/bound_skeleton.h"
#include "core/pose/kernels.h"

#include <atomic>
#include <mutex>

namespace clipweave::eval {

/// A clip bound to a skeleton. Its evenly sampled curves are played from a SampleBlock: the clip's own if it has one,
/// and else a copy. Safe to call from many threads.
class ClipTable {
public:
    static std::shared_ptr<const ClipTable> of(const Shared<Clip>& clip,
                                               const std::shared_ptr<const BoundSkeleton>& rig);
    ClipTable(const Shared<Clip>& clip, std::shared_ptr<const BoundSkeleton> rig);

    const Shared<Clip>& clip() const { return clip_; }
    FrameRange span() const { return span_; }

    /// Null where the clip has none.
    const Curve* curve(pose::Slot slot, int index) const { return curves_[placeOf(slot, index)]; }
    bool animates(pose::Slot slot) const;

    /// Writes the segments that have curves, and the root's; the rest of `pose` is left as it was.
    /// Quaternions are not normalised.
    void sample(Frame frame, pose::Pose& pose) const;
    /// A quaternion is normalised.
    ChannelValue sampleChannel(pose::Slot slot, Frame frame) const;

private:
    struct Lane {
        int row = 0;
        int lane = 0;
        const Curve* curve = nullptr;
    };

    size_t placeOf(pose::Slot slot, int index) const {
        return static_cast<size_t>(rig_->ones.rowOf(slot) + index) * pose::Pose::lanes + slot.owner % pose::Pose::lanes;
    }
    void sortCurves();
    void findRuns() const;
    bool areRunsReady() const;

    Shared<Clip> clip_;
    std::shared_ptr<const BoundSkeleton> rig_;
    FrameRange span_;
    std::vector<const Curve*> curves_;       ///< One for each number of a pose.
    std::vector<int> rows_;                  ///< The rows of a pose that it writes.
    std::vector<pose::Pose::Row> constants_; ///< Those rows, with the defaults and the curves that never change.
    const Samples* grid_ = nullptr;          ///< The timing that the curves in the block share.
    std::vector<Lane> onGrid_;
    std::vector<Lane> offGrid_;

    mutable std::shared_ptr<const SampleBlock> block_;
    mutable std::vector<pose::LaneRun> runs_; ///< At least one for each of `rows_`.
    mutable std::once_flag findingRuns_;
    mutable std::atomic<int> uses_{0};
};

} // namespace clipweave::eval
