#include "core/solve/reduction.h"

#include "core/base/parallel.h"
#include "core/solve/pose_error.h"

namespace clipweave {
namespace {

/// The share of the tolerance that each curve may take at first. Errors down a chain partly cancel, and those
/// that do not are found and mended; of the values tried on motion capture this one left the fewest keys.
constexpr double firstShare = 0.4;

/// For each curve, the most metres that any point moves for one unit of change, as the figure is at `frame`.
std::vector<double> leverages(const std::vector<DenseCurve>& dense, const Evaluator& reference, Frame frame) {
    const Skeleton& skeleton = reference.skeleton();
    const WorldPose world = reference.worldAt(frame);
    std::vector<double> reach(skeleton.bones.size(), 0.03);
    for (int bone = skeleton.boneCount(); bone-- > 0;) {
        const Bone& spec = skeleton.bones[bone];
        reach[bone] = std::max(reach[bone], length(world.matrices[bone].direction(spec.tip.value_or(Vec3{}))));
        if (spec.parent != noBone) {
            reach[spec.parent] =
                std::max(reach[spec.parent], reach[bone] + distance(world.position(bone), world.position(spec.parent)));
        }
    }
    std::vector<double> result;
    for (const DenseCurve& curve : dense) {
        const int parent = skeleton.bones[curve.bone].parent;
        const double parentScale = parent == noBone ? 1 : length(world.matrices[parent].column(0));
        const double perUnit = curve.property == Property::Rotation ? 2 : 1;
        result.push_back(curve.property == Property::Location ? std::max(parentScale, 1e-9)
                                                              : reach[curve.bone] * perUnit);
    }
    return result;
}

/// A quaternion is normalised, so a component matters less the nearer it is to 1.
double shareThatShows(Property property, double value) {
    return property == Property::Rotation ? std::sqrt(std::max(0.04, 1 - value * value)) : 1;
}

/// At every whole and half frame.
std::vector<PoseError> errorsByHalfFrame(const Evaluator& reference, const Evaluator& trial, FrameRange frames) {
    std::vector<PoseError> errors(static_cast<size_t>(2 * frames.length()) + 1);
    parallelFor(errors.size(), 64, [&](size_t begin, size_t end) {
        WorldPose a;
        WorldPose b;
        for (size_t half = begin; half < end; ++half) {
            reference.evaluateWorld(frames.first + static_cast<Frame>(half) / 2, a);
            trial.evaluateWorld(frames.first + static_cast<Frame>(half) / 2, b);
            errors[half] = poseError(reference.skeleton(), a, b);
        }
    });
    return errors;
}

class Reducer {
public:
    Reducer(std::vector<DenseCurve> dense, const Evaluator& reference, const Reduction& reduction)
        : dense_(std::move(dense)), reference_(reference), reduction_(reduction),
          leverage_(leverages(dense_, reference, reduction.frames.first)), fits_(dense_.size()) {}

    Result<std::vector<Curve>> run(const Progress& progress) {
        std::vector<Curve> exact;
        exact.reserve(dense_.size());
        for (const DenseCurve& curve : dense_) {
            exact.push_back(curveThrough(curve.points));
        }
        const std::vector<PoseError> exactErrors = errorsOf(exact);
        double worstBetween = 0;
        for (size_t half = 1; half < exactErrors.size(); half += 2) {
            worstBetween = std::max(worstBetween, exactErrors[half].metres);
        }
        fitAll();
        constexpr int mostRounds = 48;
        for (int round = 0; round < mostRounds; ++round) {
            if (!progress.advance(1 - 0.7 / (1 + round / 3.0))) {
                return cancelled();
            }
            std::vector<Curve> curves;
            curves.reserve(fits_.size());
            for (const std::unique_ptr<CurveFit>& fit : fits_) {
                curves.push_back(fit->curve());
            }
            const std::vector<PoseError> errors = errorsOf(curves);
            bool holds = true;
            for (size_t half = 0; half < errors.size(); ++half) {
                // A margin, for those who check the saved file with other rounding.
                const double allowed = reduction_.tolerance * 0.99 + (half % 2 == 1 ? worstBetween : 0);
                if (errors[half].metres > std::max(allowed, exactErrors[half].metres)) {
                    holds = false;
                    tightenChain(errors[half].bone, reduction_.frames.first + static_cast<Frame>(half) / 2, round > 24);
                }
            }
            if (holds) {
                return curves;
            }
            forEachCurve([&](size_t index) { fits_[index]->refit(); });
        }
        return exact;
    }

private:
    std::vector<PoseError> errorsOf(const std::vector<Curve>& curves) const {
        return errorsByHalfFrame(reference_, reduction_.play(curves), reduction_.frames);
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
                    static_cast<float>(std::min(0.1, allowed / shareThatShows(curve.property, point.value)));
            }
            fits_[index] = std::make_unique<CurveFit>(std::move(curve.points));
        });
    }

    /// Fits closer the curves, from the root down to `bone`, that add most to its error; or all of them.
    void tightenChain(int bone, Frame frame, bool all) {
        std::vector<std::pair<double, size_t>> causes;
        for (size_t index = 0; index < dense_.size(); ++index) {
            if (reference_.skeleton().isWithin(bone, dense_[index].bone)) {
                const double shows = shareThatShows(dense_[index].property, fits_[index]->curve().valueAt(frame));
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
    const Evaluator& reference_;
    const Reduction& reduction_;
    std::vector<double> leverage_;
    std::vector<std::unique_ptr<CurveFit>> fits_;
};

} // namespace

Result<std::vector<Curve>> reduceCurves(std::vector<DenseCurve> dense, const Evaluator& reference,
                                        const Reduction& reduction, const Progress& progress) {
    return Reducer(std::move(dense), reference, reduction).run(progress);
}

} // namespace clipweave
