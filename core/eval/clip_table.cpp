#include "core/eval/clip_table.h"

#include "core/base/weak_cache.h"

#include <tuple>

namespace clipweave::eval {
namespace {

/// Keying binds a new version of a clip and samples it once or twice; only playing repays filling the table.
constexpr int usesBeforeTable = 8;

auto timingOf(const Samples& samples) {
    return std::tuple(samples.values.size(), samples.start, samples.step, samples.places.get());
}

bool couldJoinTable(const Curve& curve) {
    return curve.samples.values.size() > 1 && curve.extrapolation == Extrapolation::Constant;
}

} // namespace

std::shared_ptr<const ClipTable> ClipTable::of(const Shared<Clip>& clip,
                                               const std::shared_ptr<const BoundSkeleton>& rig) {
    static WeakCache<std::pair<const Clip*, const BoundSkeleton*>, ClipTable> cache;
    return cache.get({clip.get(), rig.get()}, [&] { return std::make_shared<ClipTable>(clip, rig); });
}

ClipTable::ClipTable(const Shared<Clip>& clip, std::shared_ptr<const BoundSkeleton> rig)
    : clip_(clip), rig_(std::move(rig)), span_(clip->span()), curves_(rig_->ones.rows().size() * pose::Pose::lanes) {
    std::map<decltype(timingOf({})), int> votes;
    int mostVotes = 0;
    for (const ClipCurve& entry : clip->curves) {
        const std::optional<pose::Slot> slot = rig_->layout.find(entry.channel);
        if (!slot || entry.curve->keyCount() == 0) {
            continue;
        }
        curves_[placeOf(*slot, entry.index)] = entry.curve.get();
        if (couldJoinTable(*entry.curve) && ++votes[timingOf(entry.curve->samples)] > mostVotes) {
            ++mostVotes;
            grid_ = &entry.curve->samples;
        }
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
                    const bool fits = couldJoinTable(*curve) && curve->samples.isTimedLike(*grid_);
                    (fits ? onGrid_ : offGrid_)
                        .push_back({rows_.back(), lane, static_cast<int>(rows_.size()) - 1, curve});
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

void ClipTable::fillTable() const {
    const size_t frames = grid_->values.size();
    table_.reserve(frames * rows_.size());
    // A few frames at a time, so that both the curves and the table are touched in whole cache lines.
    constexpr size_t batch = 16;
    for (size_t first = 0; first < frames; first += batch) {
        const size_t end = std::min(first + batch, frames);
        for (size_t frame = first; frame < end; ++frame) {
            table_.insert(table_.end(), constants_.begin(), constants_.end());
        }
        for (const Lane& lane : onGrid_) {
            const float* values = lane.curve->samples.values.data();
            for (size_t frame = first; frame < end; ++frame) {
                table_[frame * rows_.size() + lane.tableRow].lane[lane.lane] = values[frame];
            }
        }
    }
}

bool ClipTable::isTableReady() const {
    if (uses_.load(std::memory_order_acquire) > usesBeforeTable) {
        return true;
    }
    // The count is only a hint, but it must not pass the mark before the table is filled.
    int uses = uses_.load(std::memory_order_relaxed);
    if (uses < usesBeforeTable) {
        uses_.compare_exchange_weak(uses, uses + 1, std::memory_order_relaxed);
        return false;
    }
    std::call_once(filling_, [this] { fillTable(); });
    uses_.store(usesBeforeTable + 1, std::memory_order_release);
    return true;
}

void ClipTable::sample(Frame frame, pose::Pose& pose) const {
    const auto sampleEach = [&](const std::vector<Lane>& lanes) {
        for (const Lane& lane : lanes) {
            pose.rows()[lane.row].lane[lane.lane] = static_cast<float>(lane.curve->valueAt(frame));
        }
    };
    // With few curves to a row, a table would be mostly padding.
    if (grid_ && onGrid_.size() >= rows_.size() && isTableReady()) {
        const auto last = static_cast<double>(grid_->values.size() - 1);
        const double position = std::min(last, std::max(0.0, grid_->indexAt(frame)));
        const auto index = static_cast<size_t>(position);
        const auto share = static_cast<float>(position - static_cast<double>(index));
        const pose::Pose::Row* from = &table_[index * rows_.size()];
        pose::interpolateRows(from, share > 0 ? from + rows_.size() : from, share, rows_, pose);
    } else {
        pose::interpolateRows(constants_.data(), constants_.data(), 0, rows_, pose);
        sampleEach(onGrid_);
    }
    sampleEach(offGrid_);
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
