#include "core/solve/simplify.h"

#include "core/solve/reduction.h"
#include "core/solve/sample_times.h"

namespace clipweave::solve {
namespace {

/// The curve at those of `times` that lie in its span.
std::vector<FitPoint> pointsOf(const Curve& curve, const std::vector<Frame>& times) {
    std::vector<FitPoint> points;
    for (const Frame frame : times) {
        if (!curve.span().contains(frame)) {
            continue;
        }
        const size_t next = curve.firstKeyFrom(frame + 2 * frameEpsilon);
        const Key key = curve.keyAt(std::max<size_t>(next, 1) - 1);
        const auto value = static_cast<float>(curve.valueAt(frame));
        if (!points.empty() && isJump(points.back().frame, frame) && isStep(points.back().value, value)) {
            points.back().stepsAfter = true;
        }
        points.push_back({frame, value, 0,
                          key.origin == KeyOrigin::User && std::abs(key.frame - frame) <= 2 * frameEpsilon,
                          key.interpolation == Interpolation::Constant});
    }
    return points;
}

/// Puts back the user's keys as they were, and the spans that lie between two of them.
Curve withUserKeys(Curve fitted, const Curve& original) {
    fitted.extrapolation = original.extrapolation;
    fitted.unknown = original.unknown;
    for (size_t index = 0; index < original.keyCount(); ++index) {
        const Key key = original.keyAt(index);
        if (key.origin != KeyOrigin::User) {
            continue;
        }
        convertToKeys(fitted);
        const size_t at = splitAt(fitted, key.frame, KeyOrigin::User);
        fitted.keys[at].value = key.value;
        if (index > 0 && original.keyAt(index - 1).origin == KeyOrigin::User) {
            const Key before = original.keyAt(index - 1);
            const size_t from = fitted.firstKeyFrom(before.frame);
            fitted.keys[from].interpolation = before.interpolation;
            fitted.keys[from].right = before.right;
            fitted.keys[at].left = key.left;
            fitted.keys.erase(fitted.keys.begin() + static_cast<std::ptrdiff_t>(from) + 1,
                              fitted.keys.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    return fitted.keyCount() < original.keyCount() ? fitted : original;
}

} // namespace

Result<Simplified> simplifyClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double tolerance,
                                const std::vector<Channel>& only, const Progress& progress) {
    if (!(tolerance > 0)) {
        return badInput("The tolerance must be above 0");
    }
    const eval::Evaluator before(skeleton, clip);
    const FrameRange frames{std::floor(clip->span().first), std::ceil(clip->span().last)};
    const std::vector<Frame> times = sampleTimes(before.stack(), frames);
    std::vector<DenseCurve> dense;
    std::vector<size_t> places;
    for (size_t place = 0; place < clip->curves.size(); ++place) {
        const ClipCurve& entry = clip->curves[place];
        const std::optional<pose::Slot> slot = before.layout().find(entry.channel);
        if (slot && entry.curve->keyCount() > 1 &&
            (only.empty() || std::ranges::find(only, entry.channel) != only.end())) {
            dense.push_back({*slot, entry.index, pointsOf(*entry.curve, times)});
            places.push_back(place);
        }
    }
    const auto assemble = [&](const std::vector<Shared<Curve>>& curves) {
        Clip result = *clip;
        for (size_t index = 0; index < curves.size(); ++index) {
            result.curves[places[index]].curve = withUserKeys(*curves[index], *clip->curves[places[index]].curve);
        }
        return result;
    };
    const Reduction reduction{times, tolerance, 1, {before}, [&](const std::vector<Shared<Curve>>& curves) {
                                  return Cast{{skeleton, assemble(curves)}};
                              }};
    const auto curves = reduceCurves(std::move(dense), {before}, reduction, progress);
    CLIPWEAVE_TRY(curves);
    const Clip result = *curves ? assemble((*curves)->curves) : *clip;
    return Simplified{result, measureError(before, eval::Evaluator(skeleton, result), frames)};
}

} // namespace clipweave::solve
