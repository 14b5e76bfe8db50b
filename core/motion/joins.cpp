#include "core/motion/joins.h"

#include "core/edit/strip_timing.h"
#include "core/motion/contacts.h"
#include "core/motion/join/natural_cuts.h"
#include "core/motion/pose_features.h"

namespace clipweave::motion {

namespace {

/// Of equally good joins, the one that cuts away least wins: metres of cost for each second cut.
constexpr double costOfCutting = 0.01;

PoseFeatures featuresOfStrip(const Project& project, const StripWithClip& strip, Frame first, size_t count) {
    const std::vector<Contact> contacts =
        contactsInScene(*strip.strip, contactsOf(project, strip.skeleton, *strip.strip));
    return {evaluatorOfStripAlone(project, strip),
            strip.strip->span(),
            first,
            comparisonStep(project.fps),
            count,
            project.fps,
            contacts};
}

/// The mean difference through a fade of `steps`, which counts most where both strips weigh alike.
double fadeCost(const PoseFeatures& earlier, size_t from, const PoseFeatures& later, size_t to, size_t steps) {
    double sum = 0;
    double weights = 0;
    for (size_t step = 0; step <= steps; ++step) {
        const double weight = std::sin(pi * static_cast<double>(step + 1) / static_cast<double>(steps + 2));
        sum += weight * earlier.difference(from + step, later, to + step);
        weights += weight;
    }
    return sum / weights;
}

size_t wholeSteps(Frame frames, Frame step) {
    return static_cast<size_t>(std::max(0.0, frames / step + frameEpsilon));
}

Result<Project> shiftWithFollowers(const Project& project, StripId strip, Frame frames) {
    return std::abs(frames) < frameEpsilon ? project
                                           : edit::moveStrips(project, {strip}, {frames, 0, edit::Ripple::On});
}

Result<Project> cutEdge(const Project& project, StripId strip, edit::Edge edge, Frame frames, bool holds) {
    if (std::abs(frames) < frameEpsilon) {
        return project;
    }
    const Result<StripWithClip> found = findClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    const FrameRange span = found->strip->span();
    if (frames < 0 && !holds) {
        const double cycles = -frames / span.length() * found->strip->repeat;
        const Result<Project> earlier = edit::changeStripsOf<ClipStrip>(project, {strip}, [&](ClipStrip& cycle) {
            cycle.loop = cycle.loop == LoopMode::Restart ? LoopMode::Continue : cycle.loop;
            cycle.phase -= edge == edit::Edge::Start ? cycles + std::floor(cycle.phase - cycles) : 0;
        });
        CLIPWEAVE_TRY(earlier);
        return edit::repeatStrip(*earlier, strip, found->strip->repeat + cycles, edit::Ripple::On);
    }
    return edit::trimStrip(project, strip, edge, edge == edit::Edge::Start ? span.first + frames : span.last - frames,
                           edit::Ripple::On);
}

} // namespace

Result<std::vector<JoinCandidate>> findJoins(const Project& project, StripId later, const JoinSearch& search) {
    const Result<StripPair> pair = findPair(project, later);
    CLIPWEAVE_TRY(pair);
    const FadeShape kind = search.kind.value_or(pair->later.strip->join.fade);
    if (kind == FadeShape::Natural && canJoinNaturally(*pair)) {
        const Result<Project> travelling = addTravelToGaits(project, std::array{pair->earlier.strip->id, later});
        const Project& played = travelling ? *travelling : project; // A locked track still has offers to show.
        if (auto natural = findNaturalCuts(played, *findPair(played, later), search); !natural.empty()) {
            return natural;
        }
    }
    const Frame step = comparisonStep(project.fps);
    const Frame overlap = pair->overlapFor(search.overlap, project.fps);
    const FrameRange first = pair->earlier.strip->span();
    const FrameRange second = pair->later.strip->span();
    const auto stepsToSpare = [&](FrameRange span, Frame otherFade) {
        return wholeSteps(std::min({search.trims ? search.reachSeconds * project.fps : 0, span.length() / 2,
                                    span.length() - otherFade - overlap - step}),
                          step);
    };
    const size_t tail = stepsToSpare(first, pair->earlierFadeIn);
    const size_t head = stepsToSpare(second, pair->laterFadeOut);
    const size_t fade = wholeSteps(overlap, step);
    const PoseFeatures ending = featuresOfStrip(
        project, pair->earlier, first.last - overlap - step * static_cast<double>(tail), tail + fade + 1);
    const PoseFeatures opening = featuresOfStrip(project, pair->later, second.first, head + fade + 1);

    std::vector<JoinCandidate> all;
    for (size_t cut = 0; cut <= tail; ++cut) {
        for (size_t skip = 0; skip <= head; ++skip) {
            const double seconds = static_cast<double>(cut + skip) * step / project.fps;
            all.push_back({first.length() - step * static_cast<double>(cut), step * static_cast<double>(skip), overlap,
                           fadeCost(ending, tail - cut, opening, skip, fade) + costOfCutting * seconds, kind});
        }
    }
    std::ranges::stable_sort(all, {}, &JoinCandidate::cost);
    std::vector<JoinCandidate> best;
    const Frame apart = 0.25 * project.fps;
    for (const JoinCandidate& candidate : all) {
        const auto isLike = [&](const JoinCandidate& other) {
            return std::abs(other.earlierLength - candidate.earlierLength) < apart &&
                   std::abs(other.laterSkip - candidate.laterSkip) < apart;
        };
        if (best.size() < std::max<size_t>(search.count, 1) && std::ranges::none_of(best, isLike)) {
            best.push_back(candidate);
        }
    }
    return best;
}

Result<Project> applyJoin(const Project& project, StripId later, const JoinCandidate& join) {
    const Result<StripPair> pair = findPair(project, later);
    CLIPWEAVE_TRY(pair);
    const ClipStrip& earlier = *pair->earlier.strip;
    // Pulled apart first, the two can be trimmed without either coming to lie inside the other.
    Result<Project> edited = shiftWithFollowers(project, later, pair->overlap());
    CLIPWEAVE_TRY(edited);
    edited = edit::changeStripsOf<ClipStrip>(*edited, {later}, [&](ClipStrip& strip) { strip.join.fade = join.kind; });
    if (edited && join.kind == FadeShape::Natural) {
        edited = addTravelToGaits(*edited, std::array{earlier.id, later});
    }
    CLIPWEAVE_TRY(edited);
    edited = cutEdge(*edited, earlier.id, edit::Edge::End, earlier.span().length() - join.earlierLength, join.holds[0]);
    CLIPWEAVE_TRY(edited);
    edited = cutEdge(*edited, later, edit::Edge::Start, join.laterSkip, join.holds[1]);
    CLIPWEAVE_TRY(edited);
    edited = shiftWithFollowers(*edited, later, -join.overlap);
    if (!edited || earlier.join.match.to == MatchTo::Next || pair->later.strip->join.match.to != MatchTo::Nothing) {
        return edited;
    }
    return edit::matchStrips(*edited, {later}, [](Match& match) { match.to = MatchTo::Previous; });
}

std::vector<Frame> goodStarts(const Project& project, StripId earlier, StripId later) {
    const Result<StripWithClip> first = findClipStrip(project, earlier);
    const Result<StripWithClip> second = findClipStrip(project, later);
    if (!first || !second || first->skeleton != second->skeleton) {
        return {};
    }
    const Frame step = comparisonStep(project.fps);
    const FrameRange span = first->strip->span();
    const size_t longest =
        wholeSteps(std::min({3 * project.fps, span.length() - step, second->strip->span().length() - step}), step);
    const auto startOf = [&](size_t steps) { return span.last - step * static_cast<double>(steps); };
    const PoseFeatures ending = featuresOfStrip(project, *first, startOf(longest), longest + 1);
    const PoseFeatures opening = featuresOfStrip(project, *second, second->strip->start, longest + 1);
    std::vector<double> costs;
    double mean = 0;
    for (size_t steps = 0; steps <= longest; ++steps) {
        costs.push_back(fadeCost(ending, longest - steps, opening, 0, steps));
        mean += costs.back() / static_cast<double>(longest + 1);
    }
    constexpr size_t shortestFade = 3;
    std::vector<Frame> starts;
    for (size_t steps = longest; steps-- > shortestFade;) {
        if (costs[steps] < 0.9 * mean && costs[steps] <= costs[steps - 1] && costs[steps] < costs[steps + 1]) {
            starts.push_back(startOf(steps));
        }
    }
    return starts;
}

} // namespace clipweave::motion
