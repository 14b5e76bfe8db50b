#include "core/eval/clip_table.h"

#include "core/base/weak_cache.h"
#include "core/model/interleaving.h"

#include <hwy/cache_control.h>

namespace clipweave::eval {
namespace {

/// Keying binds a new version of a clip and samples it once or twice; only playing repays a copy of its samples.
constexpr int usesBeforeRuns = 8;

static_assert(SampleBlock::margin >= pose::Pose::lanes);

/// Where this thread last found its place in a curve. Curves that share a hint only search more often.
std::uint32_t& hintFor(const void* table, size_t curve) {
    thread_local std::array<std::uint32_t, 4096> hints{};
    return hints[(reinterpret_cast<std::uintptr_t>(table) / 16 * 41 + curve) % hints.size()];
}

/// While a clip plays at a steady pace, the frames that come next are on their way before they are needed.
void prefetchAhead(const SampleBlock& block, size_t frame, size_t count, std::uint32_t& lastFrame) {
    constexpr size_t longestStep = 8;
    constexpr size_t numbersPerLine = 16;
    const size_t step = frame - std::exchange(lastFrame, static_cast<std::uint32_t>(frame));
    if (step > 0 && step <= longestStep && frame + step + count <= block.frameCount()) {
        for (size_t at = 0; at < count * block.width() + numbersPerLine; at += numbersPerLine) {
            hwy::Prefetch(block.frame(frame + step) + at);
        }
    }
}

} // namespace

std::shared_ptr<const ClipTable> ClipTable::of(const Shared<Clip>& clip,
                                               const std::shared_ptr<const BoundSkeleton>& rig) {
    static WeakCache<std::pair<const Clip*, const BoundSkeleton*>, ClipTable> cache;
    return cache.get({clip.get(), rig.get()}, [&] { return std::make_shared<ClipTable>(clip, rig); });
}

ClipTable::ClipTable(const Shared<Clip>& clip, std::shared_ptr<const BoundSkeleton> rig)
    : clip_(clip), rig_(std::move(rig)), span_(clip->span()), curves_(rig_->ones.rows().size() * pose::Pose::lanes) {
    for (const ClipCurve& entry : clip->curves) {
        if (const std::optional<pose::Slot> slot = rig_->layout.find(entry.channel);
            slot && entry.curve->keyCount() > 0) {
            curves_[placeOf(*slot, entry.index)] = entry.curve.get();
        }
    }
    if (const Curve* common = commonlyTimed(curves_)) {
        grid_ = &common->samples;
    }
    sortCurves();
}

void ClipTable::sortCurves() {
    for (const pose::Segment& segment : rig_->layout.segments()) {
        const int count = componentCount(segment.property);
        const auto curves = std::span(curves_).subspan(static_cast<size_t>(segment.firstRow) * pose::Pose::lanes,
                                                       static_cast<size_t>(count) * pose::Pose::lanes);
        const pose::Slot ofRoot{rig_->root, segment.property};
        const bool holdsRoot = BoundSkeleton::isRigid(ofRoot) && segment.firstRow == rig_->ones.rowOf(ofRoot);
        if (!holdsRoot && std::ranges::count(curves, nullptr) == std::ssize(curves)) {
            continue;
        }
        for (int index = 0; index < count; ++index) {
            rows_.push_back(segment.firstRow + index);
            pose::Pose::Row& constants = constants_.emplace_back(rig_->layout.rest().rows()[rows_.back()]);
            for (int lane = 0; lane < pose::Pose::lanes; ++lane) {
                const Curve* curve = curves[index * pose::Pose::lanes + lane];
                if (curve && curve->keyCount() == 1 && curve->extrapolation == Extrapolation::Constant) {
                    constants.lane[lane] = static_cast<float>(curve->keyAt(0).value);
                } else if (curve) {
                    const bool fits = canInterleave(*curve) && curve->samples.isTimedLike(*grid_);
                    (fits ? onGrid_ : offGrid_).push_back({rows_.back(), lane, curve});
                }
            }
        }
    }
}

bool ClipTable::animates(pose::Slot slot) const {
    for (int index = 0; index < componentCount(slot.property); ++index) {
        if (curve(slot, index)) {
            return true;
        }
    }
    return false;
}

void ClipTable::findRuns() const {
    std::vector<const SampleValues*> columns;
    for (const Lane& lane : onGrid_) {
        columns.push_back(&lane.curve->samples.values);
    }
    block_ = columns.front()->block();
    const bool isCopy =
        !block_ || std::ranges::any_of(columns, [&](const SampleValues* values) { return values->block() != block_; });
    if (isCopy) {
        block_ = std::make_shared<const SampleBlock>(columns);
    }
    size_t next = 0;
    for (size_t index = 0; index < rows_.size(); ++index) {
        runs_.push_back({.row = rows_[index], .others = &constants_[index]});
        for (; next < onGrid_.size() && onGrid_[next].row == rows_[index]; ++next) {
            const int lane = onGrid_[next].lane;
            const int column = static_cast<int>(isCopy ? next : columns[next]->column()) - lane;
            if (pose::LaneRun& run = runs_.back(); run.endLane == 0) {
                run = {run.row, column, lane, lane + 1, run.others};
            } else if (run.endLane == lane && run.column == column) {
                ++run.endLane;
            } else {
                runs_.push_back({rows_[index], column, lane, lane + 1});
            }
        }
    }
}

bool ClipTable::areRunsReady() const {
    if (uses_.load(std::memory_order_acquire) > usesBeforeRuns) {
        return true;
    }
    // The count is only a hint, but it must not pass the mark before the runs are found.
    int uses = uses_.load(std::memory_order_relaxed);
    if (uses < usesBeforeRuns) {
        uses_.compare_exchange_weak(uses, uses + 1, std::memory_order_relaxed);
        return false;
    }
    std::call_once(findingRuns_, [this] { findRuns(); });
    uses_.store(usesBeforeRuns + 1, std::memory_order_release);
    return true;
}

void ClipTable::sample(Frame frame, pose::Pose& pose) const {
    if (!onGrid_.empty() && areRunsReady()) {
        const auto last = static_cast<double>(block_->frameCount() - 1);
        const double position = std::min(last, std::max(0.0, grid_->indexAt(frame)));
        const auto index = static_cast<size_t>(position);
        const auto share = static_cast<float>(position - static_cast<double>(index));
        pose::interpolateRuns(block_->frame(index), block_->frame(share > 0 ? index + 1 : index), share, runs_, pose);
        prefetchAhead(*block_, index, share > 0 ? 2 : 1, hintFor(this, offGrid_.size()));
    } else {
        for (size_t index = 0; index < rows_.size(); ++index) {
            pose.rows()[rows_[index]] = constants_[index];
        }
        for (const Lane& lane : onGrid_) {
            pose.rows()[lane.row].lane[lane.lane] = static_cast<float>(lane.curve->valueAt(frame));
        }
    }
    for (size_t index = 0; index < offGrid_.size(); ++index) {
        const Lane& lane = offGrid_[index];
        pose.rows()[lane.row].lane[lane.lane] = static_cast<float>(lane.curve->valueAt(frame, hintFor(this, index)));
    }
}

ChannelValue ClipTable::sampleChannel(pose::Slot slot, Frame frame) const {
    ChannelValue value{};
    for (int index = 0; index < componentCount(slot.property); ++index) {
        const Curve* found = curve(slot, index);
        value[index] = found ? found->valueAt(frame) : rig_->layout.rest().at(slot, index);
    }
    return pose::normalised(slot.property, value);
}

} // namespace clipweave::eval
