#include "core/solve/simplify.h"

#include "core/eval/bound_skeleton.h"
#include "core/solve/reduction.h"

#include <map>

namespace clipweave {
namespace {

/// Every whole frame of the curve, its ends, and the keys that have to stay.
std::vector<FitPoint> pointsOf(const Curve& curve) {
    std::map<Frame, FitPoint> points;
    const auto add = [&](Frame frame) -> FitPoint& {
        const auto near = points.lower_bound(frame - frameEpsilon);
        return near != points.end() && near->first <= frame + frameEpsilon
                   ? near->second
                   : points[frame] = {frame, static_cast<float>(curve.valueAt(frame))};
    };
    for (size_t index = 0; index < curve.keyCount(); ++index) {
        const Key key = curve.keyAt(index);
        const bool steps = key.interpolation == Interpolation::Constant ||
                           (index > 0 && curve.keyAt(index - 1).interpolation == Interpolation::Constant);
        if (key.origin == KeyOrigin::User || steps || index == 0 || index + 1 == curve.keyCount()) {
            add(key.frame).isUserKey = key.origin == KeyOrigin::User;
        }
    }
    for (auto frame = static_cast<long>(std::ceil(curve.span().first)); static_cast<Frame>(frame) < curve.span().last;
         ++frame) {
        add(static_cast<Frame>(frame));
    }
    std::vector<FitPoint> ordered;
    for (auto& [frame, point] : points) {
        const size_t next = curve.firstKeyFrom(frame + 2 * frameEpsilon);
        point.stepsAfter = next > 0 && curve.keyAt(next - 1).interpolation == Interpolation::Constant;
        ordered.push_back(point);
    }
    return ordered;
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
    const auto rig = BoundSkeleton::of(skeleton);
    std::vector<DenseCurve> dense;
    std::vector<size_t> places;
    for (size_t place = 0; place < clip->curves.size(); ++place) {
        const ClipCurve& entry = clip->curves[place];
        const int bone = rig->boneOf(entry.channel);
        if (bone != noBone && entry.curve->keyCount() > 1 &&
            (only.empty() || std::ranges::find(only, entry.channel) != only.end())) {
            dense.push_back({bone, entry.channel.property, entry.index, pointsOf(*entry.curve)});
            places.push_back(place);
        }
    }
    const auto assemble = [&](const std::vector<Curve>& curves) {
        Clip result = *clip;
        for (size_t index = 0; index < curves.size(); ++index) {
            result.curves[places[index]].curve = withUserKeys(curves[index], *clip->curves[places[index]].curve);
        }
        return result;
    };
    const Evaluator before(skeleton, clip);
    const FrameRange frames{std::floor(clip->span().first), std::ceil(clip->span().last)};
    const Reduction reduction{frames, tolerance, 1,
                              [&](const std::vector<Curve>& curves) { return Evaluator(skeleton, assemble(curves)); }};
    const Result<std::vector<Curve>> curves = reduceCurves(std::move(dense), before, reduction, progress);
    CLIPWEAVE_TRY(curves);
    return Simplified{assemble(*curves), measureError(before, reduction.play(*curves), frames)};
}

} // namespace clipweave
