#include "core/travel/route.h"

#include "core/eval/natural/signals.h"

namespace clipweave::travel {
namespace {

// At a person's size.
constexpr double placeSpacing = 0.04;
constexpr double longestShuffle = 0.45; ///< A stop that is nearer than this is reached without turning towards it.
constexpr double turningDistance = 0.7; ///< In which a figure turns from or to the way that it stands.

/// What a person steps up on to without meaning to climb. A seat is higher.
constexpr double highestKerb = 0.3;
constexpr double highestStair = 0.62;

constexpr double climbEffort = 3.3; ///< So that a step takes one stair.
constexpr double asideEffort = 2;
constexpr double mostTurnOnTheWay = toRadians(55);

using Places = std::vector<Route::Place>;

size_t piecesIn(double metres, double size) {
    return static_cast<size_t>(std::ceil(metres / (placeSpacing * size))) + 1;
}

/// A corner that is cut: from `from` towards `corner`, and on to `to`.
void addBend(Places& places, const Vec3& from, const Vec3& corner, const Vec3& to, double size) {
    const size_t count = 8 + piecesIn(distance(from, corner) + distance(corner, to), size);
    for (size_t index = 0; index <= count; ++index) {
        const double u = static_cast<double>(index) / static_cast<double>(count);
        const Vec3 a = lerp(from, corner, u);
        const Vec3 b = lerp(corner, to, u);
        places.push_back({lerp(a, b, u), distance(a, b) > 1e-9 ? headingAlong(b - a) : places.back().facing});
    }
}

void addLine(Places& places, const Vec3& to, double facing, double size) {
    const Route::Place from = places.back();
    const double turn = wrapAngle(facing - from.facing);
    const size_t count = piecesIn(distance(from.at, to) + std::abs(turn) * Route::turnEffort * size, size);
    for (size_t index = 1; index <= count; ++index) {
        const double u = static_cast<double>(index) / static_cast<double>(count);
        places.push_back({lerp(from.at, to, u), from.facing + turn * u});
    }
}

/// A bend out of the one point, a straight line, and a bend into the other.
Places curveBetween(const Route::Place& from, const Route::Place& to, double sweep, double size) {
    const Vec3 chord = to.at - from.at;
    const auto handleOf = [&](const Route::Place& end) {
        // People swing wide through a gentle bend, and turn about on the spot.
        const double sharpness = std::abs(wrapAngle(end.facing - headingAlong(chord))) / (pi / 2);
        return std::min(0.22 * length(chord), sweep * std::lerp(1.4, 0.3, std::min(sharpness, 1.0)));
    };
    const Vec3 first = from.at + ahead(from.facing) * handleOf(from);
    const Vec3 second = to.at - ahead(to.facing) * handleOf(to);
    const Vec3 way = normalised(second - first);
    Places places{from};
    addBend(places, from.at, first, first + way * handleOf(from), size);
    addLine(places, second - way * handleOf(to), places.back().facing, size);
    addBend(places, places.back().at, second, to.at, size);
    return places;
}

/// Has the figure stand facing another way at the front of a stretch: it turns on the spot, and then as it sets off.
void turnFromStand(Places& places, double facing, double size) {
    const double turn = wrapAngle(facing - places.front().facing);
    const double reach = std::min(turningDistance * size, distance(places.front().at, places.back().at) / 2);
    const double most = mostTurnOnTheWay * reach / (turningDistance * size);
    const double onTheWay = std::clamp(turn, -most, most);
    for (Route::Place& place : places) {
        place.facing += onTheWay * std::max(0.0, 1 - distance(place.at, places.front().at) / reach);
    }
    Places turning{{places.front().at, facing}};
    addLine(turning, places.front().at, places.front().facing, size);
    places.insert(places.begin(), turning.begin(), turning.end() - 1);
}

/// To the next point in that direction that is somewhere else; zero if there is none.
Vec3 wayToNeighbour(const std::vector<PathPoint>& points, size_t from, int direction) {
    for (size_t index = from; index < points.size(); index += static_cast<size_t>(direction)) {
        if (const Vec3 way = onFloor(points[index].at - points[from].at); length(way) > 0.01) {
            return way;
        }
    }
    return {};
}

} // namespace

std::vector<double> Route::headingsThrough(const std::vector<PathPoint>& points, bool hasStops) {
    std::vector<double> headings;
    for (size_t index = 0; index < points.size(); ++index) {
        const PathPoint& point = points[index];
        const Vec3 in = -wayToNeighbour(points, index, -1);
        const Vec3 out = wayToNeighbour(points, index, 1);
        const bool arrives = length(in) > 1e-6;
        double heading = headings.empty() ? 0 : headings.back();
        if (arrives && length(out) > 1e-6 && !(hasStops && point.wait > 0)) {
            // Nearer to the shorter stretch, which has less room to turn in.
            const double share = std::clamp(length(in) / (length(in) + length(out)), 0.35, 0.65);
            heading = headingAlong(in) + share * wrapAngle(headingAlong(out) - headingAlong(in));
        } else if (arrives || length(out) > 1e-6) {
            heading = headingAlong(arrives ? in : out);
        }
        headings.push_back(wrapAngle(point.facing.value_or(heading)));
    }
    return headings;
}

Route::Route(const std::vector<PathPoint>& points, std::span<const double> headings, std::span<const double> sweeps,
             bool hasStops, const Terrain& terrain, double size, bool startsMoving) {
    const Vec3& start = points.front().at;
    places_.push_back({{start.x, terrain.heightNear(start, highestKerb * size), start.z},
                       headings.front(),
                       0,
                       0,
                       highestKerb * size});
    marks_.push_back(0);
    for (size_t index = 1; index < points.size(); ++index) {
        const Place from{onFloor(points[index - 1].at), headings[index - 1]};
        const Place to{onFloor(points[index].at), headings[index]};
        const bool startsStill = hasStops && isStopAt(points, index - 1) && !(startsMoving && index == 1);
        const bool endsStill = hasStops && isStopAt(points, index);
        const auto moving = [&](const Place& end, bool isStill) {
            const double chord = headingAlong(to.at - from.at);
            return isStill ? Place{end.at, chord + std::clamp(0.3 * wrapAngle(end.facing - chord), -0.45, 0.45)} : end;
        };
        Places stretch{from};
        if (distance(from.at, to.at) < (startsStill && endsStill ? longestShuffle : 0.01) * size) {
            addLine(stretch, to.at, to.facing, size);
        } else {
            stretch = curveBetween(moving(from, startsStill), moving(to, endsStill), sweeps[index], size);
            for (const auto& [isStill, facing] : {std::pair{startsStill, from.facing}, {endsStill, to.facing}}) {
                if (isStill) {
                    turnFromStand(stretch, facing, size);
                }
                std::ranges::reverse(stretch);
            }
        }
        append(stretch, points[index].at.y, terrain, size);
    }
}

void Route::append(const std::vector<Place>& stretch, double storey, const Terrain& terrain, double size) {
    const double start = places_.back().at.y;
    const auto heightsWith = [&](double most) {
        std::vector<double> found;
        found.reserve(stretch.size());
        for (const Place& place : stretch) {
            found.push_back(terrain.heightNear({place.at.x, found.empty() ? start : found.back(), place.at.z}, most));
        }
        return found;
    };
    // What is as high as a seat is climbed only if it leads on upwards, or to the point. The sets of games have such
    // stairs however short their figures' legs are.
    const double stair = highestStair * std::max(size, 1.0);
    const std::vector<double> stepping = heightsWith(highestKerb * size);
    const std::vector<double> climbing = heightsWith(stair);
    const auto [lowest, highest] = std::ranges::minmax(climbing);
    const bool climbs =
        highest - lowest > stair || std::abs(climbing.back() - storey) < std::abs(stepping.back() - storey);
    const std::vector<double>& heights = climbs ? climbing : stepping;
    // Stairs count as the slope that they make.
    const std::vector<double> slope = terrain.isLevel() ? heights : eval::smoothedSignal(heights, 0.22 / placeSpacing);
    for (size_t index = 1; index < stretch.size(); ++index) {
        const Place before = places_.back();
        Place place{{stretch[index].at.x, heights[index], stretch[index].at.z},
                    before.facing + wrapAngle(stretch[index].facing - before.facing)};
        const Vec3 way = Placement{{}, -(before.facing + place.facing) / 2} * onFloor(place.at - before.at);
        const Vec3 effort{std::hypot(way.x * asideEffort, way.z * (way.z < 0 ? asideEffort : 1)),
                          (slope[index] - slope[index - 1]) * climbEffort,
                          (place.facing - before.facing) * turnEffort * size};
        place.along = before.along + length(effort);
        place.metres = before.metres + length(way);
        place.rise = climbs ? stair : highestKerb * size;
        drop_ = std::max(drop_, {std::abs(place.at.y - before.at.y), marks_.size()});
        places_.push_back(place);
    }
    marks_.push_back(places_.size() - 1);
}

Route::Place Route::at(double along) const {
    Place place = between(&Place::along, along);
    if (along < 0) {
        place.at += ahead(place.facing) * along;
        place.along = place.metres = along;
    }
    return place;
}

Route::Place Route::between(double Place::* measure, double value) const {
    const auto after = std::ranges::upper_bound(places_, value, {}, measure);
    if (after == places_.begin() || after == places_.end()) {
        return after == places_.end() ? places_.back() : places_.front();
    }
    const Place& a = *(after - 1);
    const Place& b = *after;
    const double u = (value - a.*measure) / (b.*measure - a.*measure);
    return {lerp(a.at, b.at, u), std::lerp(a.facing, b.facing, u), std::lerp(a.along, b.along, u),
            std::lerp(a.metres, b.metres, u), b.rise};
}

} // namespace clipweave::travel
