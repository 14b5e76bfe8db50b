#pragma once

#include "core/math/placement.h"
#include "core/model/project.h"

#include <unordered_map>

namespace clipweave::travel {

/// What a figure can stand on: the faces of a set that look up, over a level ground at height 0.
class Floor {
public:
    using Triangle = std::array<Vec3, 3>;

    Floor() = default;
    explicit Floor(const std::vector<Triangle>& triangles);
    /// Of the props that never move. The last one is kept for as long as they stay as they are.
    static std::shared_ptr<const Floor> of(const Project& project);

    bool isLevel() const { return faces_.empty(); }
    /// The highest floor that is not above `point`.
    double heightUnder(const Vec3& point) const;
    /// Where a ray first meets it; unset if it points at the sky.
    std::optional<Vec3> hit(const Vec3& origin, const Vec3& direction) const;

private:
    std::vector<Triangle> faces_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> cells_; ///< The faces over each square of a grid.
    std::vector<std::uint32_t> wide_;                                     ///< Those over too many to list.
};

/// A floor, as seen from the space of a path.
struct Terrain {
    std::shared_ptr<const Floor> floor; ///< Null for level ground.
    Placement space;                    ///< From the path to the scene.

    bool isLevel() const { return !floor || floor->isLevel(); }
    /// Where a figure would put a foot, if it now stands at the height of `point` and steps up by at most `rise`.
    double heightNear(const Vec3& point, double rise) const;
};

} // namespace clipweave::travel
