#include "core/solve/merge.h"

#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/solve/merge_samples.h"
#include "core/solve/stack_solver.h"

namespace clipweave {
namespace {

Evaluator evaluatorOf(const Project& project, CharacterId character, const Evaluator* previous = nullptr) {
    return {project, findById(project.characters, character), previous};
}

/// `layout` has the clip's curves without their keys.
Project withCurves(const MergePlan& plan, std::vector<ClipCurve> layout, std::vector<Curve> curves) {
    for (size_t index = 0; index < curves.size(); ++index) {
        layout[index].curve = std::move(curves[index]);
    }
    Project project = plan.project;
    editById(project.clips, plan.clip)->curves = std::move(layout);
    return project;
}

Result<Merged> tryMerge(const Project& project, const MergeOptions& options, const Progress& progress,
                        MergeRefusal& refusal) {
    const Result<MergePlan> plan = planMerge(project, options);
    CLIPWEAVE_TRY(plan);
    const Evaluator before = evaluatorOf(project, plan->character);
    const double solvingShare = options.tolerance > 0 ? 0.2 : 0.9;
    Result<std::vector<DenseCurve>> dense = solveMerge(*plan, before, progress.part(0, solvingShare), refusal);
    CLIPWEAVE_TRY(dense);
    if (!refusal.obstacles.empty()) {
        return Error{ErrorKind::Unreachable, {}};
    }

    std::vector<ClipCurve> layout;
    std::vector<Curve> exact;
    for (const DenseCurve& curve : *dense) {
        layout.push_back({{before.skeleton().bones[curve.bone].name, curve.property}, curve.index, {}});
        exact.push_back(curveThrough(curve.points));
    }
    Project merged = withCurves(*plan, layout, std::move(exact));
    Evaluator after = evaluatorOf(merged, plan->character, &before);
    confirmMerge(*plan, before, after, refusal);
    if (!refusal.obstacles.empty()) {
        return Error{ErrorKind::Unreachable, {}};
    }

    if (options.tolerance > 0) {
        const Reduction reduction{plan->span, options.tolerance, options.influence,
                                  [&](const std::vector<Curve>& curves) {
                                      return evaluatorOf(withCurves(*plan, layout, curves), plan->character, &after);
                                  }};
        Result<std::vector<Curve>> reduced =
            reduceCurves(*std::move(dense), before, reduction, progress.part(solvingShare, 1));
        CLIPWEAVE_TRY(reduced);
        merged = withCurves(*plan, layout, *std::move(reduced));
        after = evaluatorOf(merged, plan->character, &after);
    }
    const size_t keyCount = findById(merged.clips, plan->clip)->keyCount();
    return Merged{std::move(merged), plan->strip, keyCount, measureError(before, after, plan->scene)};
}

/// The first that works of: another place, full influence, Combine, and Replace above the selection.
std::optional<MergeOptions> findSuggestion(const Project& project, const MergeOptions& refused,
                                           const Progress& progress) {
    MergeOptions options = refused;
    const auto works = [&] {
        MergeOptions exact = options;
        exact.tolerance = 0;
        MergeRefusal ignored;
        return static_cast<bool>(tryMerge(project, exact, {{}, progress.stopRequested}, ignored));
    };
    if (options.place != MergePlace::Above || options.track) {
        options.place = MergePlace::Above;
        options.track = {};
        if (works()) {
            return options;
        }
    }
    options.influence = 1;
    if (refused.influence < 1 && works()) {
        return options;
    }
    for (const BlendMode blend : {BlendMode::Combine, BlendMode::Replace}) {
        options.blend = blend;
        if (blend != refused.blend && works()) {
            return options;
        }
    }
    return std::nullopt;
}

Error explain(const MergeRefusal& refusal) {
    constexpr size_t mostListed = 6;
    std::string frames;
    for (size_t index = 0; index < std::min(refusal.frames.size(), mostListed); ++index) {
        const FrameRange& range = refusal.frames[index];
        frames += (index > 0 ? ", " : "") + std::to_string(std::lround(range.first));
        frames += range.length() > 0 ? ':' + std::to_string(std::lround(range.last)) : "";
    }
    frames += refusal.frames.size() > mostListed ? ", ..." : "";
    if (!refusal.suggestion) {
        return unreachable("This merge cannot keep the result on frames %1: %2", frames,
                           describeAll(refusal.obstacles));
    }
    return unreachable("This merge cannot keep the result on frames %1: %2. It works with blend %3 and influence %4, "
                       "just above the selection",
                       frames, describeAll(refusal.obstacles), toWord(refusal.suggestion->blend),
                       refusal.suggestion->influence);
}

} // namespace

Result<Merged> mergeStrips(const Project& project, const MergeOptions& options, const Progress& progress,
                           MergeRefusal* refusal) {
    MergeRefusal found;
    Result<Merged> merged = tryMerge(project, options, progress, found);
    if (found.obstacles.empty()) {
        return merged;
    }
    found.suggestion = findSuggestion(project, options, progress);
    if (refusal) {
        *refusal = found;
    }
    return explain(found);
}

} // namespace clipweave
