#include "core/edit/fades.h"
#include "core/edit/matching.h"
#include "core/edit/strip_timing.h"
#include "core/eval/natural/stride_fit.h"
#include "core/motion/contacts.h"
#include "core/motion/join/natural_cuts.h"
#include "core/rig/roles.h"

#include <set>

namespace clipweave::motion {
namespace {

/// The strips of a selection that are to be joined to the one before them, in time order.
std::vector<StripId> laterStrips(const Project& project, std::span<const StripId> strips) {
    const std::set<StripId> chosen(strips.begin(), strips.end());
    std::vector<std::pair<Frame, StripId>> found;
    for (const StripId id : strips) {
        const Result<StripPair> pair = findPair(project, id);
        if (pair && (strips.size() == 1 || chosen.contains(pair->earlier.strip->id))) {
            found.emplace_back(pair->later.strip->start, id);
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<Frame, StripId>::first);
    std::vector<StripId> later(found.size());
    std::ranges::transform(found, later.begin(), &std::pair<Frame, StripId>::second);
    return later;
}

Result<Project> joinOne(const Project& project, StripId later, const JoinOptions& options, bool leavesRoom) {
    const Result<StripPair> pair = findPair(project, later);
    CLIPWEAVE_TRY(pair);
    const FadeShape kind = options.kind.value_or(pair->later.strip->join.fade);
    JoinCandidate join{pair->earlier.strip->span().length(), 0, pair->overlapFor(options.overlap, project.fps), 0,
                       kind};
    const JoinSearch search{
        .overlap = options.overlap, .count = 1, .kind = kind, .trims = options.bestJoin, .leavesRoom = leavesRoom};
    // What is no figure has no steps to cut for, and just fades.
    if (kind == FadeShape::Natural ? canJoinNaturally(*pair) && (options.bestJoin || !options.overlap)
                                   : options.bestJoin) {
        const Result<std::vector<JoinCandidate>> best = findJoins(project, later, search);
        CLIPWEAVE_TRY(best);
        join = best->front();
    }
    Result<Project> joined = applyJoin(project, later, join);
    if (!joined || !options.footLock || !rig::hasLegs(*pair->later.skeleton)) {
        return joined;
    }
    return setFootLock(*joined, std::array{later}, true);
}

Result<Project> addTravelAround(const Project& project, std::span<const StripId> laterStrips) {
    edit::StripIds sides;
    for (const StripId later : laterStrips) {
        if (const Result<StripPair> pair = findPair(project, later)) {
            sides.insert(sides.end(), {pair->earlier.strip->id, later});
        }
    }
    return addTravelToGaits(project, sides);
}

/// The most that a measure of a join has of its limit.
double worstShare(const Project& project, const eval::Evaluator& player, StripId later) {
    const std::optional<JoinGrading> grading = gradeJoin(project, player, later);
    return grading && grading->grade() != JoinGrade::Good ? grading->share(grading->faults().front()) : 1;
}

/// A join that left room for the next one may have wanted some of it. Those that are not good get what is still free.
Project useRoomLeft(Project project, const edit::StripIds& later, const JoinOptions& options) {
    const auto playerOf = [](const Project& version, StripId strip) {
        return eval::Evaluator(version, version.characters[findStrip(version, strip).value().character]);
    };
    std::optional<eval::Evaluator> player;
    for (const StripId id : later) {
        if (!player || player->character().id != characterAt(project, findStrip(project, id).value()).id) {
            player.emplace(playerOf(project, id));
        }
        if (const double share = worstShare(project, *player, id); share > 1) {
            Result<Project> again = joinOne(project, id, options, false);
            if (again && worstShare(*again, playerOf(*again, id), id) < share) {
                project = *std::move(again);
                player.reset();
            }
        }
    }
    return project;
}

/// A cycle that its two joins have lengthened and then all but used up gets one more repeat, which changes neither.
Result<Project> showWholeCycles(const Project& before, Result<Project> edited, const edit::StripIds& strips) {
    for (const StripId id : strips) {
        const Result<StripPair> pair = findPair(*edited, id);
        CLIPWEAVE_TRY(pair);
        const ClipStrip& strip = *pair->later.strip;
        const Frame alone = strip.span().length() - pair->overlap() - pair->laterFadeOut;
        if (strip.repeat > findStripAs<ClipStrip>(before, id)->repeat &&
            alone < 0.9 * strip.span().length() / strip.repeat) {
            edited = edit::repeatStrip(*edited, id, strip.repeat + 1, edit::Ripple::On);
            CLIPWEAVE_TRY(edited);
        }
    }
    return edited;
}

/// Makes the joins into `later`, in order.
Result<Project> joinEach(const Project& project, const edit::StripIds& later, const JoinOptions& options,
                         const Progress& progress) {
    Result<Project> edited = project;
    edit::StripIds leftRoom;
    for (size_t index = 0; index < later.size() && edited; ++index) {
        if (!progress.advance(static_cast<double>(index) / static_cast<double>(later.size()))) {
            return cancelled();
        }
        const auto leadsOn = [&](const Result<StripPair>& next) {
            return next && next->earlier.strip->id == later[index];
        };
        const bool leavesRoom = index + 1 < later.size() && leadsOn(findPair(*edited, later[index + 1]));
        edited = joinOne(*edited, later[index], options, leavesRoom);
        if (leavesRoom && options.kind == FadeShape::Natural && options.bestJoin && !options.overlap) {
            leftRoom.push_back(later[index]);
        }
    }
    return edited ? showWholeCycles(project, useRoomLeft(*std::move(edited), leftRoom, options), leftRoom) : edited;
}

/// A meta is not cut for a join. New strips that abut one move back over the end of its last strip, where a path
/// stands.
Result<Project> overlapMetaBefore(const Project& project, std::span<const StripId> strips) {
    constexpr double joinSeconds = 0.7;
    const std::optional<StripPath> path = strips.empty() ? std::nullopt : findStrip(project, strips.front());
    if (!path || path->rows.back() == 0) {
        return project;
    }
    const Strip& earlier = *rowAt(project, *path)[path->rows.back() - 1];
    const Strip& later = stripAt(project, *path);
    if (!earlier.as<Meta>() || std::abs(later.span().first - earlier.span().last) > 1 ||
        !edit::carriesTravel(earlier) || !edit::carriesTravel(later)) {
        return project;
    }
    const StripRow& inner = earlier.inner();
    const Frame alone = inner.size() > 1 ? spanInRow(inner, inner.size() - 2).last : earlier.span().first + 1;
    const Frame start = std::ceil(
        std::max(earlier.span().last - std::min(joinSeconds * project.fps, later.span().length() / 2), alone));
    return start < later.span().first
               ? edit::moveStrips(project, {strips.begin(), strips.end()}, {start - later.span().first})
               : project;
}

} // namespace

Result<Project> addTravelToGaits(const Project& project, std::span<const StripId> strips) {
    edit::StripIds gaits;
    for (const StripId id : strips) {
        const Result<StripWithClip> found = findClipStrip(project, id);
        if (found && edit::carriesTravel(*found->strip) && !found->strip->mask &&
            found->strip->loop != LoopMode::InPlace) {
            const auto source = eval::StripSource::of({found->clip}, eval::BoundSkeleton::of(found->skeleton));
            if (length(eval::fittedTravel(*source, project.fps)) > 0) {
                gaits.push_back(id);
            }
        }
    }
    return gaits.empty() ? project : edit::changeStripsOf<ClipStrip>(project, gaits, [](ClipStrip& strip) {
        strip.loop = LoopMode::Travel;
    });
}

Result<Project> joinStrips(const Project& project, std::span<const StripId> strips, const JoinOptions& options,
                           const Progress& progress) {
    Result<Project> edited = project;
    if (strips.size() > 1 && laterStrips(project, strips).size() + 1 < strips.size()) {
        // Strips on several tracks gather on one first.
        edited = edit::blendOverlapping(project, {strips.begin(), strips.end()},
                                        options.overlap.value_or(std::round(project.fps / 3)));
        CLIPWEAVE_TRY(edited);
    }
    const std::vector<StripId> later = laterStrips(*edited, strips);
    if (later.empty()) {
        return badInput("There is nothing to join. Select two or more clip strips, or one that follows another.");
    }
    return joinEach(*edited, later, options, progress);
}

Result<Project> blendStrips(const Project& project, std::span<const StripId> strips, std::optional<Frame> length,
                            FadeShape kind, const Progress& progress) {
    Result<Project> edited =
        edit::blendOverlapping(project, {strips.begin(), strips.end()}, length.value_or(std::round(project.fps / 3)));
    CLIPWEAVE_TRY(edited);
    const std::set<StripId> chosen(strips.begin(), strips.end());
    edit::StripIds joined; // Metas too, which are not cut.
    for (const StripId id : strips) {
        const std::optional<StripPath> path = findStrip(*edited, id);
        if (path && path->rows.back() > 0 && chosen.contains(rowAt(*edited, *path)[path->rows.back() - 1]->id)) {
            joined.push_back(id);
        }
    }
    edited = joined.empty() ? edited : edit::changeStripsOf<TimedStrip>(*edited, joined, [kind](TimedStrip& strip) {
        strip.join.fade = kind;
    });
    if (!edited || kind != FadeShape::Natural) {
        return edited;
    }
    const edit::StripIds later = laterStrips(*edited, strips);
    return length ? addTravelAround(*edited, later) : joinEach(*edited, later, naturalJoins, progress);
}

Result<Project> joinDroppedStrips(const Project& project, std::span<const StripId> strips, const Progress& progress) {
    edit::StripIds touching;
    edit::StripIds abutting;
    std::vector<std::pair<StripId, Frame>> followers;
    for (const StripId id : strips) {
        const Result<StripPair> pair = findPair(project, id);
        if (!pair || !canJoinNaturally(*pair) || pair->overlap() < frameEpsilon - 1) {
            continue;
        }
        touching.push_back(id);
        if (pair->overlap() < frameEpsilon) {
            abutting.push_back(id);
        }
        const StripRow& row = rowAt(project, pair->later.path);
        const auto next =
            std::find_if(row.begin() + static_cast<std::ptrdiff_t>(pair->later.path.rows.back()) + 1, row.end(),
                         [](const Shared<Strip>& strip) { return strip->type != StripType::Transition; });
        if (next != row.end() && std::ranges::count(strips, (*next)->id) == 0) {
            followers.emplace_back((*next)->id, (*next)->span().first);
        }
    }
    Result<Project> edited = overlapMetaBefore(project, strips);
    CLIPWEAVE_TRY(edited);
    edited = addTravelAround(*edited, touching);
    CLIPWEAVE_TRY(edited);
    edited = joinEach(*edited, abutting, naturalJoins, progress);
    for (const auto& [follower, start] : followers) {
        CLIPWEAVE_TRY(edited);
        const Frame back = start - findStripAs<TimedStrip>(*edited, follower)->span().first;
        edited = back > frameEpsilon ? edit::moveStrips(*edited, {follower}, {back, 0, edit::Ripple::On}) : edited;
    }
    return edited;
}

} // namespace clipweave::motion
