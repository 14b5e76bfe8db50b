#include "core/travel/kept_steps.h"

namespace clipweave::travel {
namespace {

constexpr double sameWithin = 1e-6;

/// How many points are the same from the first on, and how many from the last back.
std::pair<size_t, size_t> sharedEnds(const std::vector<PathPoint>& now, const TravelPath& earlier) {
    const std::vector<PathPoint>& was = earlier.points;
    const auto isSame = [&](size_t index, size_t old) {
        const PathPoint& a = now[index];
        const PathPoint& b = was[old];
        return distance(onFloor(a.at), onFloor(b.at)) < sameWithin && a.gait == b.gait && a.wait == b.wait &&
               a.facing.has_value() == b.facing.has_value() &&
               std::abs(a.facing.value_or(0) - b.facing.value_or(0)) < sameWithin &&
               isStopAt(now, index) == isStopAt(was, old);
    };
    const size_t most = earlier.marks.size() == was.size() ? std::min(now.size(), was.size()) : 0;
    size_t head = 0;
    size_t tail = 0;
    while (head < most && isSame(head, head)) {
        ++head;
    }
    while (head + tail < most && isSame(now.size() - 1 - tail, was.size() - 1 - tail)) {
        ++tail;
    }
    return {head, tail};
}

} // namespace

std::vector<double> keptHeadings(const std::vector<PathPoint>& points, const TravelPath& earlier) {
    constexpr double mostDetour = toRadians(25);
    std::vector<double> headings = Route::headingsThrough(points, true);
    const auto [head, tail] = sharedEnds(points, earlier);
    for (size_t index = 0; index < points.size(); ++index) {
        if ((index < head || index + tail >= points.size()) && !isStopAt(points, index)) {
            const double was =
                earlier.marks[index < head ? index : index + earlier.marks.size() - points.size()].heading;
            headings[index] = std::abs(wrapAngle(was - headings[index])) < mostDetour ? was : headings[index];
        }
    }
    return headings;
}

KeptSteps::KeptSteps(const Repertoire& repertoire, const std::vector<PathPoint>& points,
                     std::span<const double> headings, const Route& route, const TravelPath& earlier) {
    const auto [head, tail] = sharedEnds(points, earlier);
    if (head + tail == 0) {
        return;
    }
    const std::vector<PathMark>& marks = earlier.marks;
    const double shift = route.end().along - marks.back().along;
    const auto isSameMark = [&](size_t index, size_t old, double by) {
        return std::abs(headings[index] - marks[old].heading) < sameWithin &&
               std::abs(route.mark(index).along - marks[old].along - by) < sameWithin;
    };
    double sameUpTo = 0;
    for (size_t index = 0; index < head && isSameMark(index, index, 0); ++index) {
        sameUpTo = route.mark(index).along;
    }
    double sameFrom = route.end().along;
    for (size_t back = 1; back <= tail && isSameMark(points.size() - back, marks.size() - back, shift); ++back) {
        sameFrom = route.mark(points.size() - back).along;
    }
    // After a lead-in, the first step begins beyond the first point.
    double reached = earlier.steps.empty() ? 0 : earlier.steps.front().from;
    for (const PathStep& old : earlier.steps) {
        const std::optional<size_t> step = repertoire.find(old);
        const int samples = repertoire.walker().samplesIn(std::clamp(old.seconds, 0.1, 5.0));
        if (!step || std::abs(old.from - reached) > 0.05 || old.to < old.from) {
            *this = {};
            return;
        }
        reached = old.to;
        if (old.to < sameUpTo + sameWithin) {
            head_.push_back({*step, old.from, old.to, samples, true});
        } else if (old.from + shift > sameFrom - sameWithin) {
            tail_.push_back({*step, old.from + shift, old.to + shift, samples, true});
        }
    }
}

std::vector<PlannedStep> KeptSteps::completed(const Repertoire& repertoire, const Route& route, StepQuery query) const {
    const double start = route.mark(query.firstPoint).along;
    const double end = route.mark(query.lastPoint).along;
    const auto within = [&](std::vector<PlannedStep> steps) {
        std::erase_if(steps, [&](const PlannedStep& step) {
            return step.from < start - sameWithin || step.to > end + sameWithin;
        });
        return steps;
    };
    const std::optional<PlannedStep> leadIn = query.after;
    const auto starts = [&](const PlannedStep& step) {
        return leadIn ? std::abs(step.from - leadIn->to) < sameWithin : repertoire.steps()[step.step].starts();
    };
    const auto stops = [&](const PlannedStep& step) { return repertoire.steps()[step.step].stops(); };
    std::vector<PlannedStep> head = within(head_);
    std::vector<PlannedStep> tail = within(tail_);
    for (const std::vector<PlannedStep>* kept : {&head, &tail}) {
        if (!kept->empty() && starts(kept->front()) && stops(kept->back())) {
            return *kept;
        }
    }
    head.resize(!head.empty() && starts(head.front()) ? head.size() : 0);
    tail.resize(!tail.empty() && stops(tail.back()) ? tail.size() : 0);
    // The new steps need room to get on the right foot.
    const auto room = [&] {
        return (tail.empty() ? end : tail.front().from) - (!head.empty() ? head.back().to
                                                           : leadIn      ? leadIn->to
                                                                         : start);
    };
    const double top = std::ranges::max(query.speeds.subspan(query.firstPoint + 1, query.lastPoint - query.firstPoint));
    while (room() < 2.5 * top && !(head.empty() && tail.empty())) {
        head.resize(head.size() - (head.empty() ? 0 : 1));
        tail.erase(tail.begin(), tail.begin() + (tail.empty() ? 0 : 1));
    }
    query.after = head.empty() ? leadIn : std::optional(head.back());
    query.before = tail.empty() ? std::nullopt : std::optional(tail.front());
    const std::vector<PlannedStep> between = searchSteps(repertoire, route, query);
    if (between.empty()) {
        return {};
    }
    head.insert(head.end(), between.begin(), between.end());
    head.insert(head.end(), tail.begin(), tail.end());
    return head;
}

} // namespace clipweave::travel
