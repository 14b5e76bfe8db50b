#include "core/solve/reduction.h"

#include "core/base/parallel.h"
#include "core/solve/fitted_curves.h"
#include "core/solve/sample_times.h"

namespace clipweave::solve {
namespace {

/// The samples and the halves between them find nearly all that is wrong, at half the cost of the quarters. A peak is a
/// further probe between two that are near the tolerance, since a kink can rise well above the probes beside it.
enum class Fineness : std::uint8_t { Halves, Quarters, Peaks };

struct Probe {
    Frame frame = 0;
    Fineness fineness = Fineness::Halves;
    bool isStale = true;    ///< A curve has changed there since `error` was measured.
    float exactMetres = -1; ///< What no fit can be asked to beat. Below 0 until it is needed.
    PoseError error{};
};

std::vector<Probe> probesBetween(std::span<const Frame> times) {
    static_assert(errorProbes == 4);
    std::vector<Probe> probes;
    probes.reserve(times.size() * errorProbes);
    for (size_t index = 0; index < times.size(); ++index) {
        probes.push_back({times[index]});
        for (int part = 1; part < errorProbes && index + 1 < times.size() && !isJump(times[index], times[index + 1]);
             ++part) {
            probes.push_back({std::lerp(times[index], times[index + 1], static_cast<double>(part) / errorProbes),
                              part == 2 ? Fineness::Halves : Fineness::Quarters});
        }
    }
    return probes;
}

class Reducer {
public:
    Reducer(std::vector<DenseCurve> dense, const Cast& reference, const Reduction& reduction)
        : reference_(reference), reduction_(reduction), fitted_(std::move(dense), reference.front(), reduction),
          probes_(probesBetween(reduction.times)) {}

    Result<std::optional<Reduced>> run(const Progress& progress) {
        constexpr int mostRounds = 128;
        constexpr int mostGentleRounds = 24;
        Fineness fineness = Fineness::Halves;
        bool isConfirming = false;
        for (int round = 0, failures = 0; round < mostRounds; ++round) {
            if (!progress.advance(1 - 0.7 / (1 + round / 6.0))) {
                return cancelled();
            }
            if (!measureAndMend(fineness, failures > mostGentleRounds)) {
                ++failures;
                isConfirming = false;
            } else if (fineness != Fineness::Peaks) {
                fineness = static_cast<Fineness>(static_cast<int>(fineness) + 1);
                failures = 0;
            } else if (addPeaks()) {
                continue;
            } else if (std::exchange(isConfirming, true)) {
                return std::optional(result());
            } else {
                // A stack may carry a change to other times, so the last word is one measure of them all.
                for (Probe& probe : probes_) {
                    probe.isStale = true;
                }
            }
        }
        return std::optional<Reduced>();
    }

private:
    Reduced result() const {
        Reduced reduced{fitted_.curves()};
        for (const Probe& probe : probes_) {
            reduced.errors.emplace_back(probe.frame, probe.error);
        }
        return reduced;
    }

    /// Measures the stale probes up to that fineness. If any is too far off, it fits closer there and returns false.
    bool measureAndMend(Fineness fineness, bool allCurves) {
        std::vector<Probe*> due;
        for (Probe& probe : probes_) {
            if (probe.isStale && probe.fineness <= fineness) {
                due.push_back(&probe);
            }
        }
        const std::vector<std::vector<size_t>> causes = measure(due, allCurves);
        if (std::ranges::none_of(due, &Probe::isStale)) {
            return true;
        }
        std::vector<std::vector<Frame>> frames(fitted_.size());
        size_t faults = 0;
        for (size_t index = 0; index < due.size(); ++index) {
            faults += causes[index].size();
            for (const size_t curve : causes[index]) {
                frames[curve].push_back(due[index]->frame);
            }
        }
        // A round costs as much for a few faults as for many, and splitting saves rounds, so it is worth a few keys.
        const bool areFew = faults * 20 < fitted_.keyCount();
        markStale(fitted_.tighten(frames, allCurves ? Mending::Force : areFew ? Mending::Split : Mending::Refit));
        return false;
    }

    /// Returns the curves at fault for each probe. One that is too far off stays stale.
    std::vector<std::vector<size_t>> measure(std::span<Probe* const> due, bool allCurves) const {
        std::vector<std::vector<size_t>> causes(due.size());
        const Cast played = reduction_.play(fitted_.curves());
        parallelFor(due.size(), 64, [&](size_t begin, size_t end) {
            PoseComparison fit(reference_, played);
            PoseComparison exact(reference_, reduction_.exact);
            FittedCurves::Blame blame(fitted_);
            for (size_t index = begin; index < end; ++index) {
                Probe& probe = *due[index];
                probe.error = fit.errorAt(probe.frame);
                // A margin, for the peaks between probes and for those who check with other rounding.
                double allowed = reduction_.tolerance * (probe.fineness == Fineness::Peaks ? 0.97 : 0.95);
                if (probe.error.metres > allowed && probe.exactMetres < 0) {
                    probe.exactMetres = static_cast<float>(exact.errorAt(probe.frame).metres);
                }
                allowed = std::max(allowed, 1.01 * probe.exactMetres);
                probe.isStale = probe.error.metres > allowed;
                if (probe.isStale) {
                    probe.fineness = std::min(probe.fineness, Fineness::Quarters);
                    causes[index] = blame.causesOf(fit.straysBeyond(allowed), probe.frame, allCurves);
                }
            }
        });
        return causes;
    }

    void markStale(std::vector<FrameRange> changes) {
        std::ranges::sort(changes, {}, &FrameRange::first);
        auto probe = probes_.begin();
        for (const FrameRange& change : changes) {
            for (; probe != probes_.end() && probe->frame <= change.last; ++probe) {
                probe->isStale = probe->isStale || probe->frame >= change.first;
            }
        }
    }

    /// False if none is needed.
    bool addPeaks() {
        const size_t known = probes_.size();
        for (size_t index = 1; index < known; ++index) {
            const Probe before = probes_[index - 1];
            const Probe after = probes_[index];
            if (std::max(before.error.metres, after.error.metres) > 0.85 * reduction_.tolerance &&
                std::max(before.fineness, after.fineness) < Fineness::Peaks && !isJump(before.frame, after.frame)) {
                probes_.push_back({(before.frame + after.frame) / 2, Fineness::Peaks});
            }
        }
        std::ranges::inplace_merge(probes_, probes_.begin() + static_cast<std::ptrdiff_t>(known), {}, &Probe::frame);
        return probes_.size() > known;
    }

    const Cast& reference_;
    const Reduction& reduction_;
    FittedCurves fitted_;
    std::vector<Probe> probes_; ///< In time order.
};

} // namespace

Result<std::optional<Reduced>> reduceCurves(std::vector<DenseCurve> dense, const Cast& reference,
                                            const Reduction& reduction, const Progress& progress) {
    return Reducer(std::move(dense), reference, reduction).run(progress);
}

} // namespace clipweave::solve
