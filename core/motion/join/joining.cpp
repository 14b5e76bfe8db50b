#include "core/edit/fades.h"
#include "core/edit/matching.h"
#include "core/edit/strip_timing.h"
#include "core/eval/natural/stride_fit.h"
#include "core/motion/contacts.h"
#include "core/motion/join/join_side_survey.h"
#include "core/motion/join/natural_cuts.h"
#include "core/motion/join/short_gaits.h"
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

Result<Project> cutAndJoin(const Project& project, StripId later, const JoinOptions& options, bool leavesRoom) {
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
    return applyJoin(project, later, join);
}

/// Of the two strips by themselves, which costs as little in a long row as in a short one. Unset unless `later` is a
/// clip strip that meets another.
std::optional<JoinGrading> gradePair(const Project& project, StripId later) {
    const Result<StripPair> pair = findPair(project, later);
    if (!pair || pair->overlap() < -frameEpsilon) {
        return std::nullopt;
    }
    const ClipStrip first = bareStrip(*pair->earlier.strip);
    ClipStrip second = bareStrip(*pair->later.strip);
    second.join = {pair->later.strip->join.fade, {MatchTo::Previous}};
    return gradeTwo(evaluatorOfRow(project, pair->later.skeleton->id, {first, second}), project.fps);
}

/// The most that a measure of the join into `later` has of its limit, and 1 if that is good or there is none.
double shareOfFault(const Project& project, StripId later) {
    const std::optional<JoinGrading> grading = gradePair(project, later);
    return std::max(1.0, grading ? grading->worstShare() : 0);
}

/// `joined`, unless it hurries its change of speed for want of strides, and loops of the two takes do better.
Project withStridesToSpare(Project project, const StripPair& pair, Project joined, const JoinOptions& options,
                           bool leavesRoom) {
    constexpr double unhurried = 0.7; // Of the limit: about what a person's own start into a run has.
    const StripId earlier = pair.earlier.strip->id;
    const StripId later = pair.later.strip->id;
    std::optional<JoinGrading> best = gradePair(joined, later);
    // Each is looped only if the join still needs it, the shorter first.
    const bool isEarlierShorter = pair.earlier.clip->span().length() < pair.later.clip->span().length();
    for (const StripId side : {isEarlierShorter ? earlier : later, isEarlierShorter ? later : earlier}) {
        if (!best || (best->share(Measure::Rush) < unhurried && best->grade() == JoinGrade::Good)) {
            break;
        }
        std::optional<Project> looped = loopShortGait(project, side, std::clamp(best->worstShare(), 1.0, fairShare));
        if (!looped || shareOfFault(*looped, earlier) > shareOfFault(project, earlier)) {
            continue;
        }
        project = *std::move(looped);
        Result<Project> again = cutAndJoin(project, later, options, leavesRoom);
        const std::optional<JoinGrading> grading = again ? gradePair(*again, later) : std::nullopt;
        if (grading && std::pair(grading->grade(), grading->measures[Measure::Rush]) <
                           std::pair(best->grade(), 0.9 * best->measures[Measure::Rush])) {
            best = grading;
            joined = *std::move(again);
        }
    }
    return joined;
}

Result<Project> joinOne(const Project& project, StripId later, const JoinOptions& options, bool leavesRoom) {
    Result<Project> joined = cutAndJoin(project, later, options, leavesRoom);
    CLIPWEAVE_TRY(joined);
    const Result<StripPair> pair = findPair(project, later);
    if (options.kind.value_or(pair->later.strip->join.fade) == FadeShape::Natural && options.bestJoin &&
        !options.overlap && canJoinNaturally(*pair)) {
        joined = withStridesToSpare(project, *pair, *std::move(joined), options, leavesRoom);
    }
    if (!options.footLock || !rig::hasLegs(*pair->later.skeleton)) {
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

/// A join that left room for the next one may have wanted some of it. Those that are not good get what is still free.
Project useRoomLeft(Project project, const edit::StripIds& later, const JoinOptions& options) {
    for (const StripId id : later) {
        if (const double share = shareOfFault(project, id); share > 1) {
            Result<Project> again = joinOne(project, id, options, false);
            project = again && shareOfFault(*again, id) < share ? *std::move(again) : project;
        }
    }
    return project;
}

/// A cycle that its joins have lengthened and then all but used up gets one more repeat, which changes neither.
Result<Project> showWholeCycles(const Project& before, Result<Project> edited, const edit::StripIds& later) {
    const auto showWhole = [&](const StripWithClip& side, Frame fadeIn, Frame fadeOut) -> Result<Project> {
        const ClipStrip& strip = *side.strip;
        const ClipStrip& was = *findStripAs<ClipStrip>(before, strip.id);
        const Frame alone = strip.span().length() - fadeIn - fadeOut;
        // At an end of the row it all but plays by itself in the outer steps of its join, which is enough for a take.
        const bool isUsedUp = strip.repeat > was.repeat &&
                              (std::min(fadeIn, fadeOut) > 0
                                   ? alone < std::min(0.9 * strip.span().length() / strip.repeat, 1.2 * before.fps)
                                   : alone < 0.25 * before.fps && strip.clip == was.clip);
        return isUsedUp && bearsRepeating(*edited, side)
                   ? edit::repeatStrip(*edited, strip.id, strip.repeat + 1, edit::Ripple::On)
                   : edited;
    };
    for (const StripId id : later) {
        const Result<StripPair> pair = findPair(*edited, id);
        CLIPWEAVE_TRY(pair);
        edited = showWhole(pair->earlier, pair->earlierFadeIn, pair->overlap());
        CLIPWEAVE_TRY(edited);
        edited = showWhole(pair->later, pair->overlap(), pair->laterFadeOut);
        CLIPWEAVE_TRY(edited);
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
    return edited ? showWholeCycles(project, useRoomLeft(*std::move(edited), leftRoom, options), later) : edited;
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
        // It was moved along with the end of the new strip, and goes back as far as that end now lets it.
        const StripPath path = findStrip(*edited, follower).value();
        const Frame now = stripAt(*edited, path).span().first;
        const Frame end = std::ceil(spanInRow(rowAt(*edited, path), path.rows.back() - 1).last - frameEpsilon);
        const Frame back = std::max(start, std::min(now, end)) - now;
        edited =
            std::abs(back) > frameEpsilon ? edit::moveStrips(*edited, {follower}, {back, 0, edit::Ripple::On}) : edited;
    }
    return edited;
}

} // namespace clipweave::motion
