#include "core/solve/bake.h"

#include "core/model/lookup.h"
#include "core/solve/merge_curves.h"
#include "core/solve/sample_times.h"

#include <cmath>

namespace clipweave::solve {
namespace {

/// Metres: the promise of an exact merge, and the error at which a gap between two samples is halved to keep it.
constexpr double exactError = 1e-3;
constexpr double refinedError = exactError / 2;

/// Metres. An error that tracks above hide would show if they went, so it is refined too. A larger one means that
/// the merge is possible only under those tracks, and no more samples would help.
constexpr double largestUnseenError = 0.02;

/// Frames. A Multiply has no value where the stack below passes through zero. The samples close in on such an
/// instant, which is reported but is no reason to refuse.
constexpr Frame instant = 0.01;

bool isWhole(const MergeSample& sample) {
    return sample.frame == std::floor(sample.frame);
}

class Baker {
public:
    Baker(const MergePlan& plan, MergeRefusal& refusal)
        : plan_(plan), before_(plan.before.front()), solver_(plan, before_), refusal_(refusal), report_(plan.scene) {}

    Result<Merged> run(double tolerance, const Progress& progress) {
        const double share = tolerance > 0 ? 0.2 : 1;
        CLIPWEAVE_TRY(solveSourceTimes(progress.part(0, 0.6 * share)));
        CLIPWEAVE_TRY(refine(tolerance > 0 ? std::min(refinedError, tolerance / 2) : refinedError,
                             progress.part(0.6 * share, share)));
        std::vector<ClipCurve> curves = exactCurves(plan_, before_.layout(), samples_);
        const Cast after = play(curves);
        confirmMerge(plan_, before_, after.front(), refusal_);
        measureOutside(after);
        if (refusal_.obstacles.empty() && hasUnsolvedStretch_) {
            refusal_ = betweenFrames_;
        }
        CLIPWEAVE_TRY(checkRefusal());
        if (tolerance > 0) {
            CLIPWEAVE_TRY(reduce(curves, after, tolerance, progress.part(share, 1)));
        }
        Project merged = withCurves(std::move(curves));
        const size_t keyCount = findById(merged.clips, plan_.clip)->keyCount();
        return Merged{std::move(merged), plan_.strip, keyCount, std::move(report_)};
    }

private:
    Project withCurves(std::vector<ClipCurve> curves) const {
        Project project = plan_.project;
        Clip& clip = *editById(project.clips, plan_.clip);
        clip.curves = std::move(curves);
        for (const MergeSample& sample : samples_) {
            if (sample.swing) {
                clip.swing.edit().keys.push_back(
                    {sample.frame, *sample.swing, Interpolation::Linear, KeyOrigin::Baked});
            }
        }
        return project;
    }

    Cast play(std::vector<ClipCurve> curves) const { return castIn(withCurves(std::move(curves)), plan_.before); }

    Status checkRefusal() const { return refusal_.obstacles.empty() ? Status() : Error{ErrorKind::Unreachable, {}}; }

    /// A time between frames that cannot be solved is left out, and is a fault only if the result then shows it.
    Status solveSourceTimes(const Progress& progress) {
        for (const Frame frame : unitedTimes(plan_.times, userKeyTimes(plan_))) {
            if (plan_.span.contains(frame)) {
                samples_.push_back({frame});
            }
        }
        if (!solver_.solve(samples_, progress, betweenFrames_)) {
            return cancelled();
        }
        if (std::ranges::any_of(samples_,
                                [](const MergeSample& each) { return isWhole(each) && each.values.empty(); })) {
            refusal_ = betweenFrames_;
            return checkRefusal();
        }
        std::erase_if(samples_, [](const MergeSample& sample) { return sample.values.empty(); });
        keepInOneHemisphere(plan_, samples_);
        dropStraightSamples(plan_, samples_);
        return {};
    }

    /// Halves each gap between samples in which the figure strays, until none does. Blends of rotations, fades and
    /// Bezier spans curve between any two samples.
    Status refine(double allowed, const Progress& progress) {
        // Far from the origin, or on a figure that is scaled up, rounding alone may pass the bound.
        const size_t most =
            std::min(samples_.size() * 64 + 4096, static_cast<size_t>(mostMergedValues) / (4 * plan_.channels.size()));
        std::vector<FrameRange> gaps;
        for (size_t index = 0; index + 1 < samples_.size(); ++index) {
            gaps.push_back({samples_[index].frame, samples_[index + 1].frame});
        }
        for (int round = 0; !gaps.empty(); ++round) {
            if (!progress.advance(1 - 1.0 / (round + 1))) {
                return cancelled();
            }
            std::erase_if(gaps, [](const FrameRange& gap) { return isJump(gap.first, gap.last); });
            std::vector<Frame> probes;
            for (const FrameRange& gap : gaps) {
                for (int part = 1; part < errorProbes; ++part) {
                    probes.push_back(std::lerp(gap.first, gap.last, static_cast<double>(part) / errorProbes));
                }
            }
            const Cast after = playAround(gaps);
            const std::vector<PoseError> errors = errorsAt(plan_.before, after, probes);
            const std::vector<PoseError> hidden = errorsUnderUpperTracks(after.front(), probes);
            constexpr size_t each = errorProbes - 1;
            const auto worstOf = [&](size_t gap) {
                const auto own = std::span(errors).subspan(gap * each, each);
                return gap * each +
                       static_cast<size_t>(std::ranges::max_element(own, {}, &PoseError::metres) - own.begin());
            };
            std::vector<size_t> halved;
            std::vector<MergeSample> middles;
            for (size_t gap = 0; gap < gaps.size(); ++gap) {
                const double unseen =
                    hidden.empty()
                        ? 0
                        : std::ranges::max(std::span(hidden).subspan(gap * each, each), {}, &PoseError::metres).metres;
                const bool straysUnseen = unseen > allowed && unseen < largestUnseenError && gaps[gap].length() > 0.1;
                if ((errors[worstOf(gap)].metres > allowed || straysUnseen) &&
                    samples_.size() + middles.size() < most) {
                    halved.push_back(gap);
                    middles.push_back({(gaps[gap].first + gaps[gap].last) / 2, sampleAt(gaps[gap].first)->values});
                } else {
                    report_.add(probes[worstOf(gap)], errors[worstOf(gap)]);
                }
            }
            solver_.solve(middles, {}, betweenFrames_);
            std::vector<FrameRange> halves;
            const auto known = std::ssize(samples_);
            for (size_t index = 0; index < middles.size(); ++index) {
                const size_t gap = halved[index];
                if (middles[index].values.empty()) {
                    hasUnsolvedStretch_ |= errors[worstOf(gap)].metres > exactError && gaps[gap].length() > instant;
                    report_.add(probes[worstOf(gap)], errors[worstOf(gap)]);
                    continue;
                }
                halves.insert(halves.end(),
                              {{gaps[gap].first, middles[index].frame}, {middles[index].frame, gaps[gap].last}});
                samples_.push_back(std::move(middles[index]));
            }
            std::ranges::inplace_merge(samples_, samples_.begin() + known, {}, &MergeSample::frame);
            if (!halves.empty()) {
                keepInOneHemisphere(plan_, samples_);
            }
            gaps = std::move(halves);
        }
        return {};
    }

    /// Empty if no track lies above the merge.
    std::vector<PoseError> errorsUnderUpperTracks(const eval::Evaluator& after, std::span<const Frame> times) const {
        if (!plan_.viewAfter.topTrack || plan_.viewAfter.topTrack == after.character().tracks.back()->id) {
            return {};
        }
        return errorsAt(before_, after, times, plan_.viewBefore, plan_.viewAfter);
    }

    std::vector<MergeSample>::const_iterator sampleAt(Frame frame) const {
        return std::ranges::lower_bound(samples_, frame, {}, &MergeSample::frame);
    }

    /// The merged stack, right within `gaps` only, so that a round costs no more than the gaps that are left. What
    /// it carries reads it at other times too.
    Cast playAround(const std::vector<FrameRange>& gaps) const {
        if (gaps.empty() || plan_.before.size() > 1 || gaps.size() * 2 > samples_.size()) {
            return play(exactCurves(plan_, before_.layout(), samples_));
        }
        std::vector<MergeSample> ends;
        for (const FrameRange& gap : gaps) {
            if (ends.empty() || ends.back().frame != gap.first) {
                ends.push_back(*sampleAt(gap.first));
            }
            ends.push_back(*sampleAt(gap.last));
        }
        keepInOneHemisphere(plan_, ends);
        return play(exactCurves(plan_, before_.layout(), ends));
    }

    void measureOutside(const Cast& after) {
        std::vector<Frame> times = plan_.times;
        std::erase_if(times, [&](Frame time) { return plan_.span.contains(time); });
        const std::vector<PoseError> errors = errorsAt(plan_.before, after, times);
        for (size_t index = 0; index < times.size(); ++index) {
            report_.add(times[index], errors[index]);
        }
    }

    Status reduce(std::vector<ClipCurve>& curves, const Cast& exact, double tolerance, const Progress& progress) {
        const auto with = [&](const std::vector<Shared<Curve>>& fitted) {
            std::vector<ClipCurve> all = curves;
            for (size_t index = 0; index < all.size(); ++index) {
                all[index].curve = fitted[index];
            }
            return all;
        };
        Reduction reduction{{},
                            tolerance,
                            findStripAs<ClipStrip>(plan_.project, plan_.strip)->influence,
                            exact,
                            [&](const std::vector<Shared<Curve>>& fitted) { return play(with(fitted)); }};
        std::ranges::transform(samples_, std::back_inserter(reduction.times), &MergeSample::frame);
        const auto fitted = reduceCurves(denseCurves(plan_, samples_), plan_.before, reduction, progress);
        CLIPWEAVE_TRY(fitted);
        if (*fitted) {
            curves = with((*fitted)->curves);
            report_ = ErrorReport(plan_.scene);
            for (const auto& [frame, error] : (*fitted)->errors) {
                report_.add(frame, error);
            }
            measureOutside(play(curves));
        }
        return {};
    }

    const MergePlan& plan_;
    const eval::Evaluator& before_;
    MergeSolver solver_;
    MergeRefusal& refusal_;
    MergeRefusal betweenFrames_; ///< All that could not be solved.
    bool hasUnsolvedStretch_ = false;
    std::vector<MergeSample> samples_;
    ErrorReport report_;
};

} // namespace

Result<Merged> bakeMerge(const MergePlan& plan, double tolerance, const Progress& progress, MergeRefusal& refusal) {
    return Baker(plan, refusal).run(tolerance, progress);
}

} // namespace clipweave::solve
