#pragma once

#include "core/model/travel_path.h"
#include "core/travel/floor.h"

namespace clipweave::travel {

/// A smooth line through the points of a path. The way along it is measured in effort: metres ahead, to which turning,
/// climbing and stepping aside add. So a step of one effort is shorter in a bend, and turns on the spot at a cusp.
class Route {
public:
    struct Place {
        Vec3 at;
        double facing = 0; ///< Not wrapped.
        double along = 0;
        double metres = 0; ///< Over the floor.
        double rise = 0;   ///< The most that a foot steps up by here.
    };

    /// Metres of effort for a radian of turn, at a person's size: a full step turns 55 degrees.
    static constexpr double turnEffort = 0.68;

    /// The way that a route best goes through each point.
    static std::vector<double> headingsThrough(const std::vector<PathPoint>& points, bool hasStops);

    /// Each stretch depends only on the two points and headings at its ends. `sweeps` says for each by how many metres
    /// it may swing wide. Without `hasStops` the figure always faces the way that it goes.
    Route(const std::vector<PathPoint>& points, std::span<const double> headings, std::span<const double> sweeps,
          bool hasStops, const Terrain& terrain, double size, bool startsMoving = false);

    /// Before its start it comes straight from behind.
    Place at(double along) const;
    Place atMetres(double metres) const { return between(&Place::metres, metres); }
    const Place& mark(size_t point) const { return places_[marks_[point]]; }
    size_t markCount() const { return marks_.size(); }
    const Place& end() const { return places_.back(); }
    /// The largest drop or rise of the floor from one place to the next, and the point that it comes before.
    std::pair<double, size_t> largestDrop() const { return drop_; }

private:
    Place between(double Place::* measure, double value) const;
    void append(const std::vector<Place>& stretch, double storey, const Terrain& terrain, double size);

    std::vector<Place> places_;
    std::vector<size_t> marks_;
    std::pair<double, size_t> drop_;
};

inline Vec3 ahead(double heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}

inline double headingAlong(const Vec3& way) {
    return std::atan2(way.x, way.z);
}

} // namespace clipweave::travel
