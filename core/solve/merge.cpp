#include "core/solve/merge.h"

#include "core/edit/events.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/solve/bake.h"
#include "core/solve/stack_solver.h"

namespace clipweave::solve {
namespace {

Result<Merged> tryMerge(const Project& project, const MergeOptions& options, const Progress& progress,
                        MergeRefusal& refusal) {
    const Result<MergePlan> plan = planMerge(project, options);
    CLIPWEAVE_TRY(plan);
    Result<Merged> merged = bakeMerge(*plan, options.tolerance, progress, refusal);
    if (merged) {
        const auto eventsOf = [&](const Project& version) {
            return edit::eventsInScene(version, *findById(version.characters, plan->character), plan->span);
        };
        edit::addSceneEvents(merged->project, {merged->strip},
                             edit::eventsMissingFrom(eventsOf(merged->project), eventsOf(project)));
    }
    return merged;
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
        frames +=
            std::lround(range.last) > std::lround(range.first) ? ':' + std::to_string(std::lround(range.last)) : "";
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

} // namespace clipweave::solve
