#include "core/travel/steering.h"

#include "core/eval/natural/banded_least_squares.h"
#include "core/eval/natural/signals.h"

namespace clipweave::travel {
namespace {

// Seconds. What differs from the guides for a shorter time than this is the clips' own sway, and stays.
constexpr double turningTime = 0.22;
constexpr double surgingTime = 0.33;

constexpr double exactly = 1e7;

/// Asks for a change that is smooth, near to `wanted`, and level while the figure stands.
eval::BandedLeastSquares smoothChange(const Walker& walker, const Moments& moments, std::span<const Vec3> wanted,
                                      double seconds) {
    eval::BandedLeastSquares system(moments.size(), 2);
    const double stiffness = std::pow(seconds * walker.rate(), 4);
    for (size_t index = 0; index < moments.size(); ++index) {
        system.add({{index, 1}}, 1, wanted[index]);
        if (index >= 2) {
            system.add({{index - 2, 1}, {index - 1, -2}, {index, 1}}, stiffness);
        }
        const auto isHeld = [](const Moment& moment) { return moment.stands || moment.isPinned; };
        if (index >= 1 && isHeld(moments[index - 1]) && isHeld(moments[index])) {
            system.add({{index - 1, -1}, {index, 1}}, 10 * exactly);
        }
    }
    return system;
}

/// Radians from the way that the figure faces to the way that it goes, as in a strafe.
std::vector<double> driftsOf(const Walker& walker, const Moments& moments, const Vec3& usualWay) {
    std::vector<Vec3> ways;
    std::ranges::transform(moments, std::back_inserter(ways), [&](const Moment& moment) {
        return moment.advance.move * (walker.rate() / walker.size()) + usualWay * 0.2;
    });
    std::vector<double> drifts;
    for (const Vec3& way : eval::smoothedSignal(ways, 0.4 * walker.rate())) {
        const double before = drifts.empty() ? 0 : drifts.back();
        drifts.push_back(before + wrapAngle(headingAlong(way) - before));
    }
    return drifts;
}

void steerHeadings(const Walker& walker, std::span<const Waypoint> waypoints, const Vec3& usualWay, Moments& moments) {
    const std::vector<double> drifts = driftsOf(walker, moments, usualWay);
    std::vector<Vec3> wanted;
    double heading = 0;
    for (size_t index = 0; index < moments.size(); ++index) {
        moments[index].path.turn = heading;
        wanted.push_back({moments[index].guide.facing - drifts[index] - heading, 0, 0});
        heading += moments[index].advance.turn;
    }
    eval::BandedLeastSquares system = smoothChange(walker, moments, wanted, turningTime);
    for (const Waypoint& waypoint : waypoints) {
        if (const Moment& moment = moments[waypoint.moment]; waypoint.facing) {
            system.add({{waypoint.moment, 1}}, exactly,
                       {*waypoint.facing - moment.pose.facing() - moment.path.turn, 0, 0});
        }
    }
    const std::vector<Vec3> changes = std::move(system).solve();
    for (size_t index = 0; index < moments.size(); ++index) {
        moments[index].path.turn += changes[index].x;
    }
}

void steerPlaces(const Walker& walker, std::span<const Waypoint> waypoints, Moments& moments) {
    std::vector<Vec3> wanted;
    Vec3 place;
    for (Moment& moment : moments) {
        moment.path.move = place;
        wanted.push_back(onFloor(moment.guide.at) - place);
        place = moment.path * moment.advance.move;
    }
    eval::BandedLeastSquares system = smoothChange(walker, moments, wanted, surgingTime);
    for (const Waypoint& waypoint : waypoints) {
        const Moment& moment = moments[waypoint.moment];
        system.add({{waypoint.moment, 1}}, waypoint.isExact ? exactly : 5 * walker.rate(),
                   onFloor(waypoint.at - moment.path * moment.pose.body));
    }
    const std::vector<Vec3> changes = std::move(system).solve();
    for (size_t index = 0; index < moments.size(); ++index) {
        moments[index].path.move += changes[index];
    }
}

/// Tilts the body into the bends that it was not recorded in, and puts the feet out against them.
void leanIntoBends(const Walker& walker, Moments& moments) {
    constexpr double gravity = 9.81;
    std::vector<double> swerves(moments.size());
    for (size_t index = 0; index + 1 < moments.size(); ++index) {
        const Moment& moment = moments[index];
        const double added = moments[index + 1].path.turn - moment.path.turn - moment.advance.turn;
        swerves[index] = added * moment.advance.move.z * walker.rate() * walker.rate() / walker.size();
    }
    swerves = eval::smoothedSignal(swerves, 0.15 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        Moment& moment = moments[index];
        const double slant = 0.5 * std::atan(swerves[index] / gravity);
        const Quat roll = fromAxisAngle({0, 0, 1}, -slant);
        for (LegPose& leg : moment.pose.legs) {
            const Vec3 out{-slant * (moment.pose.body.y - leg.ankle.y), 0, 0};
            leg.hip = moment.pose.body + roll * (leg.hip - moment.pose.body);
            leg.ankle += out;
            leg.ball += out;
        }
        moment.lean = fromAxisAngle(ahead(moment.path.turn), -slant);
    }
}

/// People look into a turn before they take it. The clips' own turns have that already.
void lookIntoTurns(const Walker& walker, Moments& moments) {
    constexpr double mostRadians = 0.6;
    std::vector<double> added{0};
    for (size_t index = 0; index + 1 < moments.size(); ++index) {
        added.push_back(added.back() + moments[index + 1].path.turn - moments[index].path.turn -
                        moments[index].advance.turn);
    }
    added = eval::smoothedSignal(added, 0.1 * walker.rate());
    const auto lead = static_cast<size_t>(walker.samplesIn(0.25));
    for (size_t index = 0; index < moments.size(); ++index) {
        const double coming = added[std::min(index + lead, added.size() - 1)] - added[index];
        moments[index].glance = mostRadians * std::tanh(coming / mostRadians);
    }
}

} // namespace

void steer(const Walker& walker, std::span<const Waypoint> waypoints, const Vec3& usualWay, Moments& moments) {
    steerHeadings(walker, waypoints, usualWay, moments);
    steerPlaces(walker, waypoints, moments);
    leanIntoBends(walker, moments);
    lookIntoTurns(walker, moments);
    for (Moment& moment : moments) {
        moment.pose = moment.pose.placed(moment.path);
        for (FootMove& foot : moment.feet) {
            foot.travel = Placement{{}, moment.path.turn} * foot.travel;
        }
    }
}

} // namespace clipweave::travel
