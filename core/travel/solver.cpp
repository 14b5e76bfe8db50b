#include "core/travel/solver.h"

#include "core/travel/footwork.h"
#include "core/travel/steering.h"

namespace clipweave::travel {
namespace {

// By how much a bend may change the length of a motion's strides.
constexpr double shortestBend = 0.8;
constexpr double longestBend = 1.15;

size_t momentAt(const Moments& moments, double Route::Place::* measure, double value) {
    const auto off = [&](const Moment& moment) { return moment.guide.*measure - value; };
    const auto after = std::ranges::lower_bound(moments.begin(), moments.end() - 1, 0.0, {}, off);
    const bool isBefore = after != moments.begin() && -off(*(after - 1)) < off(*after);
    return static_cast<size_t>(after - moments.begin()) - (isBefore ? 1 : 0);
}

std::vector<Waypoint> waypointsOf(const Plan& plan, const std::vector<PathPoint>& points, const Moments& moments) {
    std::vector<Waypoint> waypoints;
    for (size_t index = 0; index < points.size(); ++index) {
        const Route::Place& mark = plan.route.mark(index);
        const auto arrival = static_cast<size_t>(plan.arrivals[index]);
        if (index == 0 && plan.leadIn) {
            waypoints.push_back({0, moments.front().guide.at});
        } else if (isStopAt(points, index)) {
            const size_t middle = arrival + static_cast<size_t>(plan.stands[index] / 2);
            waypoints.push_back({index + 1 == points.size() ? moments.size() - 1
                                 : index == 0               ? 0
                                                            : middle,
                                 mark.at, true, mark.facing});
        } else if (points[index].time) {
            waypoints.push_back({arrival, mark.at});
        } else {
            // The mark lies between two moments, and only the way across the route is to be made up.
            const size_t moment = momentAt(moments, &Route::Place::along, mark.along);
            waypoints.push_back({moment, moments[moment].guide.at});
        }
    }
    return waypoints;
}

void putOnFeet(const Walker& walker, const Terrain& terrain, Moments& moments) {
    plantFeet(walker, moments);
    followFloor(walker, terrain, moments);
    keepFeetInReach(walker, moments);
}

void warnOfDrop(const Walker& walker, const Route& route, Warnings& warnings) {
    if (const auto [metres, point] = route.largestDrop(); metres > 0.65 * walker.size()) {
        warnings.push_back(
            message("On the way to point %1 the floor rises or drops by %2 m, which is more than a step.", point + 1,
                    std::round(metres * 100) / 100));
    }
}

void warnOfGaits(const Repertoire& repertoire, const std::vector<PathPoint>& points, Warnings& warnings) {
    const auto isAsked = [&](PathGait gait) {
        return std::ranges::count(points.begin() + 1, points.end(), gait, &PathPoint::gait) > 0;
    };
    if (isAsked(PathGait::Run) && repertoire.runSpeed() == 0) {
        warnings.push_back(message("The clips have no run, so the figure walks."));
    }
    if (isAsked(PathGait::Walk) && repertoire.walkSpeed() == 0) {
        warnings.push_back(message("The clips have no walk, so the figure runs."));
    }
}

} // namespace

Result<Solution> solvePath(const Repertoire& repertoire, const std::vector<PathPoint>& points,
                           const TravelOptions& options) {
    CLIPWEAVE_TRY(validatePathPoints(points));
    if (!repertoire.hasStrides() || !repertoire.hasStand()) {
        return badInput("A path needs a clip that walks or runs, and one in which the figure stands.");
    }
    const Walker& walker = repertoire.walker();
    const Result<Plan> plan = planSteps(repertoire, points, options);
    CLIPWEAVE_TRY(plan);
    auto [moments, pieces] = playOut(repertoire, *plan);
    const std::vector<Waypoint> waypoints = waypointsOf(*plan, points, moments);
    steer(walker, waypoints, {0, 0, 1}, moments);
    putOnFeet(walker, options.terrain, moments);

    Solution solution{recordPieces(walker, repertoire.rest(), moments, pieces)};
    for (size_t index = 0; index < points.size(); ++index) {
        const double arrival =
            isStopAt(points, index) ? plan->arrivals[index] : static_cast<double>(waypoints[index].moment);
        solution.marks.push_back({plan->headings[index], plan->route.mark(index).along, arrival / walker.rate()});
        if (!plan->isOnTime[index]) {
            solution.late.push_back(index);
        }
    }
    for (const PlannedStep& planned : plan->steps) {
        PathStep& step = solution.steps.emplace_back(repertoire.describe(planned.step));
        step.from = planned.from;
        step.to = planned.to;
        step.seconds = planned.samples / walker.rate();
    }
    warnOfGaits(repertoire, points, solution.warnings);
    warnOfDrop(walker, plan->route, solution.warnings);
    return solution;
}

double lengthOf(const Take& take) {
    double metres = 0;
    for (int sample = 0; sample < take.last(); ++sample) {
        metres += length(take.advance(sample, sample + 1).move);
    }
    return metres;
}

Route routeOfBend(const Walker& walker, const std::vector<PathPoint>& points, double speed, const Terrain& terrain) {
    // It cannot slow down for a corner, so it swings wider.
    const std::vector<double> sweeps(points.size(), 0.7 * std::max(speed, walker.size()));
    return {points, Route::headingsThrough(points, false), sweeps, false, terrain, walker.size()};
}

Result<Solution> bendTake(const Walker& walker, const Take& take, const std::vector<PathPoint>& points,
                          const Terrain& terrain) {
    CLIPWEAVE_TRY(validatePathPoints(points));
    const double own = lengthOf(take);
    if (own < 0.3 * walker.size()) {
        return badInput("\"%1\" goes nowhere, so it cannot be bent along a path.", take.clip->name);
    }
    const Route route = routeOfBend(walker, points, own * walker.rate() / take.last(), terrain);
    const double whole = route.end().metres;
    if (whole < 0.1 * walker.size()) {
        return badInput("A strip is bent along two or more points that lie apart.");
    }
    const double stride = whole / own < shortestBend ? 1 : std::min(whole / own, longestBend);
    Moments moments;
    Vec3 usualWay;
    double metres = 0;
    for (int sample = 0;
         sample <= take.last() && (moments.size() < 3 || moments.back().guide.metres < whole || stride != 1);
         ++sample) {
        Moment& moment =
            moments.emplace_back(Moment{{Played{&take, static_cast<double>(sample), 1}}, route.atMetres(metres)});
        blendParts(walker, take.at(0), moment);
        metres += length(moment.advance.move) * stride;
        usualWay += moment.advance.move;
        moment.stands = length(moment.advance.move) < 1e-5 && sample < take.last() &&
                        std::min(moment.feet[0].planted, moment.feet[1].planted) > 0.5;
        moment.advance.move = moment.advance.move * stride;
    }
    Solution solution;
    std::vector<Waypoint> waypoints;
    const std::vector<double> headings = Route::headingsThrough(points, false);
    for (size_t index = 0; index < points.size(); ++index) {
        const bool isLast = index + 1 == points.size();
        const size_t moment =
            isLast ? moments.size() - 1 : momentAt(moments, &Route::Place::metres, route.mark(index).metres);
        waypoints.push_back({moment, moments[moment].guide.at, index == 0 || isLast});
        solution.marks.push_back(
            {headings[index], route.mark(index).along, static_cast<double>(moment) / walker.rate()});
    }
    steer(walker, waypoints, normalised(usualWay), moments);
    putOnFeet(walker, terrain, moments);
    solution.clips =
        recordPieces(walker, take.at(0), moments, std::array{Piece{&take, 0, static_cast<int>(moments.size()) - 1}});
    if (const double missing = whole - own * stride; missing > 0.03 * walker.size()) {
        solution.warnings.push_back(
            message("\"%1\" ends %2 m short of the last point. Make a loop of it to go further.", take.clip->name,
                    std::round(missing * 100) / 100));
    }
    warnOfDrop(walker, route, solution.warnings);
    return solution;
}

} // namespace clipweave::travel
