#pragma once

#include "core/travel/moments.h"

namespace clipweave::travel {

/// Where the hips are to be at one moment.
struct Waypoint {
    size_t moment = 0;
    Vec3 at;
    bool isExact = false;         ///< Else they may pass it by as much as they sway.
    std::optional<double> facing; ///< Wound as the guides are.
};

/// Puts the moments in the world, with the least change to the clips' own turns and speeds that keeps them near their
/// guides and takes them through the waypoints. `usualWay` is the way, in its own axes, that the figure is taken to
/// travel while it hardly does. The feet still move with the body.
void steer(const Walker& walker, std::span<const Waypoint> waypoints, const Vec3& usualWay, Moments& moments);

} // namespace clipweave::travel
