#include "core/solve/fitted_curves.h"

#include "core/base/parallel.h"
#include "core/solve/leverage.h"

namespace clipweave::solve {
namespace {

/// The share of the tolerance that each curve may take at first. Errors down a chain partly cancel, and those
/// that do not are found and mended; of the values tried on motion capture this one left the fewest keys.
constexpr double firstShare = 0.4;

/// A quaternion is normalised, so a component matters less the nearer it is to 1.
double shareThatShows(Property property, double value) {
    return isQuaternion(property) ? std::sqrt(std::max(0.04, 1 - value * value)) : 1;
}

} // namespace

FittedCurves::FittedCurves(std::vector<DenseCurve> dense, const eval::Evaluator& reference, const Reduction& reduction)
    : skeleton_(reference.skeleton()), ofBone_(skeleton_.bones.size()) {
    const Leverage leverage(skeleton_, reference.worldAt(reduction.times.front()));
    for (const DenseCurve& curve : dense) {
        (curve.slot.bone() != noBone ? ofBone_[curve.slot.owner] : ofScalars_).push_back(entries_.size());
        entries_.push_back({curve.slot, (isQuaternion(curve.slot.property) ? 2 : 1) * leverage.of(curve.slot)});
    }
    parallelFor(dense.size(), 1, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            Entry& entry = entries_[index];
            const double allowed = firstShare * reduction.tolerance / (entry.leverage * reduction.influence);
            for (FitPoint& point : dense[index].points) {
                point.allowed =
                    static_cast<float>(std::min(0.1, allowed / shareThatShows(entry.slot.property, point.value)));
            }
            entry.fit.emplace(std::move(dense[index].points));
        }
    });
}

std::vector<Shared<Curve>> FittedCurves::curves() const {
    std::vector<Shared<Curve>> all;
    all.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        all.push_back(entry.fit->curve());
    }
    return all;
}

size_t FittedCurves::keyCount() const {
    size_t count = 0;
    for (const Entry& entry : entries_) {
        count += entry.fit->curve()->keyCount();
    }
    return count;
}

std::vector<size_t> FittedCurves::Blame::causesOf(std::span<const pose::Slot> strays, Frame frame, bool all) {
    metres_.assign(fitted_.size(), -1);
    std::vector<size_t> causes;
    for (const pose::Slot stray : strays) {
        chain_.clear();
        std::ranges::copy_if(fitted_.ofScalars_, std::back_inserter(chain_),
                             [&](size_t curve) { return fitted_.entries_[curve].slot == stray; });
        for (int bone = stray.bone(); bone != noBone; bone = fitted_.skeleton_.bones[bone].parent) {
            chain_.insert(chain_.end(), fitted_.ofBone_[bone].begin(), fitted_.ofBone_[bone].end());
        }
        double worst = 0;
        for (const size_t curve : chain_) {
            if (const Entry& entry = fitted_.entries_[curve]; metres_[curve] < 0) {
                const double value = entry.fit->curve()->valueAt(frame, hints_[curve]);
                metres_[curve] = std::abs(value - entry.fit->chordAt(frame)) * entry.leverage *
                                 shareThatShows(entry.slot.property, value);
            }
            worst = std::max(worst, metres_[curve]);
        }
        std::ranges::copy_if(chain_, std::back_inserter(causes),
                             [&](size_t curve) { return all || metres_[curve] > 0.7 * worst; });
    }
    std::ranges::sort(causes);
    causes.erase(std::ranges::unique(causes).begin(), causes.end());
    return causes;
}

std::vector<FrameRange> FittedCurves::tighten(const std::vector<std::vector<Frame>>& frames, Mending mending) {
    std::vector<std::vector<FrameRange>> changes(entries_.size());
    parallelFor(entries_.size(), 1, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            changes[index] = entries_[index].fit->tighten(frames[index], mending);
        }
    });
    std::vector<FrameRange> all;
    for (const std::vector<FrameRange>& ranges : changes) {
        all.insert(all.end(), ranges.begin(), ranges.end());
    }
    return all;
}

} // namespace clipweave::solve
