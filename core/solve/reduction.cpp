#include "core/solve/reduction.h"

#include "core/base/parallel.h"
#include "core/solve/leverage.h"
#include "core/solve/pose_error.h"
#include "core/solve/sample_times.h"

namespace clipweave::solve {
namespace {

/// The share of the tolerance that each curve may take at first. Errors down a chain partly cancel, and those
/// that do not are found and mended; of the values tried on motion capture this one left the fewest keys.
constexpr double firstShare = 0.4;

/// For each curve, the most metres that any point moves for one unit of change, as the figure is at `frame`.
std::vector<double> leverages(const std::vector<DenseCurve>& dense, const eval::Evaluator& reference, Frame frame) {
    const Leverage leverage(reference.skeleton(), reference.worldAt(frame));
    std::vector<double> result;
    result.reserve(dense.size());
    for (const DenseCurve& curve : dense) {
        const double perUnit = isQuaternion(curve.slot.property) ? 2 : 1;
        result.push_back(perUnit * leverage.of(curve.slot));
    }
    return result;
}

/// A quaternion is normalised, so a component matters less the nearer it is to 1.
double shareThatShows(Property property, double value) {
    return isQuaternion(property) ? std::sqrt(std::max(0.04, 1 - value * value)) : 1;
}

class Reducer {
public:
    Reducer(std::vector<DenseCurve> dense, const eval::Evaluator& reference, const Reduction& reduction)
        : dense_(std::move(dense)), reference_(reference), reduction_(reduction),
          leverage_(leverages(dense_, reference, reduction.times.front())), fits_(dense_.size()) {}

    Result<std::optional<std::vector<Curve>>> run(const Progress& progress) {
        fitAll();
        // Halves find nearly all that is wrong, at half the cost of the probes that the last word needs.
        int parts = 2;
        chooseProbes(parts);
        constexpr int mostRounds = 64;
        for (int round = 0; round < mostRounds; ++round) {
            if (!progress.advance(1 - 0.7 / (1 + round / 3.0))) {
                return cancelled();
            }
            std::vector<Curve> curves;
            curves.reserve(fits_.size());
            for (const std::unique_ptr<CurveFit>& fit : fits_) {
                curves.push_back(fit->curve());
            }
            const std::vector<PoseError> errors = errorsAt(reference_, reduction_.play(curves), probes_);
            bool holds = true;
            for (size_t probe = 0; probe < errors.size(); ++probe) {
                // A margin, for the peaks between probes and for those who check with other rounding.
                if (errors[probe].metres > std::max(reduction_.tolerance * 0.95, exactErrors_[probe].metres * 1.01)) {
                    holds = false;
                    tightenChain(errors[probe].slot, probes_[probe], round > 32);
                }
            }
            if (holds && parts == errorProbes) {
                // A kink can put a peak well above the probes on either side of it.
                if (const std::vector<Frame> missed = peaksBetweenProbes(curves, errors); !missed.empty()) {
                    probes_ = unitedTimes(probes_, missed);
                    exactErrors_ = errorsAt(reference_, reduction_.exact, probes_);
                    continue;
                }
                return std::optional(std::move(curves));
            }
            if (holds) {
                chooseProbes(parts = errorProbes);
            }
            forEachCurve([&](size_t index) { fits_[index]->refit(); });
        }
        return std::optional<std::vector<Curve>>();
    }

private:
    void chooseProbes(int parts) {
        probes_ = subdivided(reduction_.times, parts);
        exactErrors_ = errorsAt(reference_, reduction_.exact, probes_);
    }

    /// The times, half-way from a probe that is near the tolerance to the next, at which it is all but passed.
    std::vector<Frame> peaksBetweenProbes(const std::vector<Curve>& curves, std::span<const PoseError> errors) const {
        std::vector<Frame> middles;
        for (size_t probe = 1; probe < probes_.size(); ++probe) {
            if (std::max(errors[probe - 1].metres, errors[probe].metres) > 0.85 * reduction_.tolerance &&
                !isJump(probes_[probe - 1], probes_[probe])) {
                middles.push_back((probes_[probe - 1] + probes_[probe]) / 2);
            }
        }
        const std::vector<PoseError> fitted = errorsAt(reference_, reduction_.play(curves), middles);
        const std::vector<PoseError> exact = errorsAt(reference_, reduction_.exact, middles);
        std::vector<Frame> peaks;
        for (size_t index = 0; index < middles.size(); ++index) {
            if (fitted[index].metres > std::max(0.97 * reduction_.tolerance, 1.01 * exact[index].metres)) {
                peaks.push_back(middles[index]);
            }
        }
        return peaks;
    }

    void forEachCurve(const std::function<void(size_t)>& work) const {
        parallelFor(dense_.size(), 4, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                work(index);
            }
        });
    }

    void fitAll() {
        forEachCurve([&](size_t index) {
            DenseCurve& curve = dense_[index];
            const double allowed = firstShare * reduction_.tolerance / (leverage_[index] * reduction_.influence);
            for (FitPoint& point : curve.points) {
                point.allowed =
                    static_cast<float>(std::min(0.1, allowed / shareThatShows(curve.slot.property, point.value)));
            }
            fits_[index] = std::make_unique<CurveFit>(std::move(curve.points));
        });
    }

    /// Fits closer the curves that add most to the error of a slot, which for a bone are those from the root down to
    /// it; or all of them.
    void tightenChain(pose::Slot strayed, Frame frame, bool all) {
        std::vector<std::pair<double, size_t>> causes;
        for (size_t index = 0; index < dense_.size(); ++index) {
            if (const pose::Slot slot = dense_[index].slot;
                slot == strayed || reference_.skeleton().isWithin(strayed.bone(), slot.bone())) {
                const double shows = shareThatShows(dense_[index].slot.property, fits_[index]->curve().valueAt(frame));
                causes.emplace_back(fits_[index]->missAt(frame) * leverage_[index] * shows, index);
            }
        }
        const double worst = causes.empty() ? 0 : std::ranges::max(causes).first;
        for (const auto& [metres, index] : causes) {
            if (all || metres > 0.7 * worst) {
                fits_[index]->tighten(frame, all ? 0.1 : 0.6);
            }
        }
    }

    std::vector<DenseCurve> dense_;
    const eval::Evaluator& reference_;
    const Reduction& reduction_;
    std::vector<double> leverage_;
    std::vector<std::unique_ptr<CurveFit>> fits_;
    std::vector<Frame> probes_;
    std::vector<PoseError> exactErrors_; ///< At each probe: what no fit can be asked to beat.
};

} // namespace

Result<std::optional<std::vector<Curve>>> reduceCurves(std::vector<DenseCurve> dense, const eval::Evaluator& reference,
                                                       const Reduction& reduction, const Progress& progress) {
    return Reducer(std::move(dense), reference, reduction).run(progress);
}

} // namespace clipweave::solve
