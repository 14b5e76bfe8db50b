#include "core/travel/plan.h"

#include "core/travel/kept_steps.h"

namespace clipweave::travel {
namespace {

// By how much a time of arrival may change the cadence of the clips, and shorten their strides.
constexpr double slowestPace = 0.7;
constexpr double fastestPace = 1.25;
constexpr double shortestStride = 0.45;

/// Seconds. In less, a figure has not come to rest.
constexpr double briefestWait = 0.2;

double usualSpeed(const Repertoire& repertoire, PathGait gait) {
    const bool runs = repertoire.walkSpeed() == 0 || (gait == PathGait::Run && repertoire.runSpeed() > 0);
    return runs ? repertoire.runSpeed() : repertoire.walkSpeed();
}

/// The speed to search for, so that a change of cadence can make `haste` times the usual speed of it.
double speedToSearch(const Repertoire& repertoire, PathGait gait, double haste) {
    const double usual = usualSpeed(repertoire, gait);
    const double run = repertoire.runSpeed();
    const double slowestRun = std::min(run, std::max(0.5 * run, 1.35 * repertoire.walkSpeed()));
    if (usual == run || (gait == PathGait::Any && haste > fastestPace && run > 0)) {
        return std::clamp(usual * haste, slowestRun, run);
    }
    return usual * std::clamp(std::min(std::sqrt(haste), haste / (1.05 * slowestPace)), shortestStride, 1.0);
}

class Planner {
public:
    Planner(const Repertoire& repertoire, const std::vector<PathPoint>& points, const TravelOptions& options,
            const TravelPath* earlier)
        : repertoire_(repertoire), walker_(repertoire.walker()), points_(points),
          headings_(earlier ? keptHeadings(points, *earlier) : Route::headingsThrough(points, true)),
          plan_{{points, headings_, sweeps(), true, options.terrain, walker_.size(), options.leadIn.has_value()},
                headings_} {
        if (earlier) {
            kept_ = KeptSteps(repertoire, points, headings_, plan_.route, *earlier);
        }
        for (size_t index = 0; index < points.size(); ++index) {
            const double ends = (index == 0 ? options.lead : 0) + (index + 1 == points.size() ? options.tail : 0);
            const double seconds = isStopAt(points, index) ? std::max(briefestWait, ends + points[index].wait) : 0;
            plan_.stands.push_back(walker_.samplesIn(seconds));
        }
        if (const std::optional<LeadIn>& lead = options.leadIn) {
            const Step& step = repertoire.steps()[lead->step];
            const int passing = step.last - lead->after;
            plan_.leadIn = {lead->step, -length(step.take->advance(passing - lead->before, passing).move),
                            length(step.take->advance(passing, step.last).move), lead->before + lead->after};
            plan_.stands.front() = 0;
            firstArrival_ = lead->before;
        }
    }

    bool keepsSteps() const { return !kept_.isEmpty(); }

    /// Searches at other speeds until the cadence that meets each time is near that of the clips.
    std::optional<Plan> plan() {
        constexpr int mostRounds = 6;
        std::vector<double> hastes(points_.size(), 1);
        std::vector<double> bestHastes = hastes;
        std::vector<double> leastStrain(points_.size(), HUGE_VAL);
        std::vector<double> speeds;
        for (int round = 0; round < mostRounds && speeds != speedsAt(hastes); ++round) {
            speeds = speedsAt(hastes);
            if (!search(speeds)) {
                return std::nullopt;
            }
            const std::vector<double> paces = schedule();
            for (size_t first = 0, last = 1; last < points_.size(); ++last) {
                if (!points_[last].time) {
                    continue;
                }
                const double strain = std::log(paces[last]) / std::log(paces[last] > 1 ? fastestPace : slowestPace);
                if (strain < leastStrain[last]) {
                    leastStrain[last] = strain;
                    bestHastes[last] = hastes[last];
                }
                hastes[last] = strain > 0.4 ? hasteOver(speeds, first, last) * paces[last] : hastes[last];
                first = last;
            }
        }
        if (speeds != speedsAt(bestHastes) && !search(speedsAt(bestHastes))) {
            return std::nullopt;
        }
        schedule();
        return std::move(plan_);
    }

private:
    std::vector<double> sweeps() const {
        std::vector<double> metres;
        metres.reserve(points_.size());
        for (const PathPoint& point : points_) {
            metres.push_back(0.36 * std::max(usualSpeed(repertoire_, point.gait), walker_.size()));
        }
        return metres;
    }

    /// `hastes` has a value at each point with a time, for the way to it from the last such point.
    std::vector<double> speedsAt(const std::vector<double>& hastes) const {
        std::vector<double> speeds(points_.size());
        double haste = 1;
        for (size_t index = points_.size(); index-- > 0;) {
            haste = points_[index].time ? hastes[index] : haste;
            speeds[index] = speedToSearch(repertoire_, points_[index].gait, haste);
        }
        return speeds;
    }

    double hasteOver(const std::vector<double>& speeds, size_t first, size_t last) const {
        double usual = 1e-9;
        double searched = 1e-9;
        for (size_t index = first + 1; index <= last; ++index) {
            const double effort = plan_.route.mark(index).along - plan_.route.mark(index - 1).along;
            usual += effort / usualSpeed(repertoire_, points_[index].gait);
            searched += effort / speeds[index];
        }
        return usual / searched;
    }

    double entrySpeed() const { return plan_.leadIn ? repertoire_.steps()[plan_.leadIn->step].speed() : 0; }

    bool search(const std::vector<double>& speeds) {
        plan_.steps.clear();
        for (size_t first = 0, last = 1; last < points_.size(); ++last) {
            if (!isStopAt(points_, last)) {
                continue;
            }
            if (!areOneSpot(plan_.route, first, last, walker_.size())) {
                const std::vector<PlannedStep> steps = kept_.completed(
                    repertoire_, plan_.route,
                    {first, last, speeds, first == 0 ? plan_.leadIn : std::nullopt, {}, first == 0 ? entrySpeed() : 0});
                if (steps.empty()) {
                    return false;
                }
                plan_.steps.insert(plan_.steps.end(), steps.begin(), steps.end());
            }
            first = last;
        }
        return true;
    }

    int naturalSamples(const PlannedStep& planned) const {
        const Step& step = repertoire_.steps()[planned.step];
        return planned.isKept ? planned.samples : step.last - step.first;
    }

    /// The steps that begin before a point, from `first` on.
    std::span<PlannedStep> stepsUpTo(size_t point, size_t first) {
        size_t end = first;
        while (end < plan_.steps.size() && plan_.steps[end].from < plan_.route.mark(point).along - 1e-7) {
            ++end;
        }
        return std::span(plan_.steps).subspan(first, end - first);
    }

    double shareBefore(size_t point, const PlannedStep& step) const {
        return step.to > step.from ? std::min(1.0, (plan_.route.mark(point).along - step.from) / (step.to - step.from))
                                   : 1;
    }

    /// Gives the steps their lengths so that they reach the point in `samples`, as nearly as they can. Returns the pace
    /// that would.
    double fitToTime(std::span<PlannedStep> steps, size_t point, double samples) const {
        double free = 0;
        for (const PlannedStep& step : steps) {
            (step.isKept ? samples : free) += (step.isKept ? -1 : 1) * naturalSamples(step) * shareBefore(point, step);
        }
        const double pace = free > 0 ? free / std::max(samples, 0.05 * free) : 1;
        double owed = 0;
        for (PlannedStep& step : steps) {
            if (!step.isKept) {
                owed += naturalSamples(step) / std::clamp(pace, slowestPace, fastestPace);
                step.samples = static_cast<int>(std::lround(owed));
                owed -= step.samples;
            }
        }
        return pace;
    }

    /// Fills in the lengths of the steps and the arrivals. Returns the pace that each point's time calls for.
    std::vector<double> schedule() {
        std::vector<double> paces(points_.size(), 1);
        const int led = plan_.leadIn ? plan_.leadIn->samples : 0;
        double clock = led;
        size_t fitted = 0;
        for (size_t point = 1; point < points_.size(); ++point) {
            clock += plan_.stands[point - 1];
            if (const std::optional<double> time = points_[point].time) {
                const std::span<PlannedStep> steps = stepsUpTo(point, fitted);
                paces[point] = fitToTime(steps, point, *time * walker_.rate() - clock);
                fitted += steps.size();
                for (const PlannedStep& step : steps) {
                    clock += step.samples;
                }
            }
        }
        plan_.arrivals = {firstArrival_};
        plan_.isOnTime = {true};
        clock = led;
        for (size_t point = 1, taken = 0; point < points_.size(); ++point) {
            clock += plan_.stands[point - 1];
            for (const PlannedStep& step : stepsUpTo(point, taken)) {
                clock += step.samples;
                ++taken;
            }
            const PlannedStep* last = taken > 0 ? &plan_.steps[taken - 1] : nullptr;
            const double arrival = clock - (last ? last->samples * (1 - shareBefore(point, *last)) : 0);
            const double wanted = points_[point].time ? *points_[point].time * walker_.rate() : arrival;
            plan_.isOnTime.push_back(std::abs(arrival - wanted) < 1.01);
            const bool passesOnTime = plan_.isOnTime.back() && !isStopAt(points_, point);
            plan_.arrivals.push_back(static_cast<int>(std::lround(passesOnTime ? wanted : arrival)));
        }
        return paces;
    }

    const Repertoire& repertoire_;
    const Walker& walker_;
    const std::vector<PathPoint>& points_;
    std::vector<double> headings_;
    Plan plan_;
    KeptSteps kept_;
    int firstArrival_ = 0;
};

bool haveSameTimes(const std::vector<PathPoint>& a, const std::vector<PathPoint>& b) {
    const auto timesOf = [](const std::vector<PathPoint>& points) {
        std::vector<double> times;
        for (const PathPoint& point : points) {
            if (point.time) {
                times.push_back(*point.time);
            }
        }
        return times;
    };
    return timesOf(a) == timesOf(b);
}

} // namespace

bool areOneSpot(const Route& route, size_t first, size_t last, double size) {
    return route.mark(last).along - route.mark(first).along < 0.02 * size;
}

Result<Plan> planSteps(const Repertoire& repertoire, const std::vector<PathPoint>& points,
                       const TravelOptions& options) {
    if (options.earlier && haveSameTimes(points, options.earlier->points)) {
        Planner nearby(repertoire, points, options, options.earlier);
        std::optional<Plan> plan = nearby.keepsSteps() ? nearby.plan() : std::nullopt;
        if (plan && std::ranges::count(plan->isOnTime, false) == 0) {
            return *std::move(plan);
        }
    }
    std::optional<Plan> plan = Planner(repertoire, points, options, nullptr).plan();
    if (!plan) {
        return unreachable("The clips have too few steps to follow one another. Choose a longer walk, or a cycle.");
    }
    return *std::move(plan);
}

} // namespace clipweave::travel
