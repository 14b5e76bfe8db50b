#pragma once

#include "core/crowd/field.h"

namespace clipweave::crowd {

/// The first straight stretch of a way.
struct Stretch {
    Vec3 end;
    std::optional<Vec3> landing{}; ///< Set if the way leads over the dead at once: the first place beyond them.
};

/// Of the shortest way to `goal` round the dead, the duels and those who stand, for the fighter that the field is
/// attending to. Whoever is at the goal is no obstacle.
Stretch findWay(const Field& field, const Fighter& fighter, const Vec3& goal);

/// Whether none of those is on the straight line between two fighters.
bool isWayOpen(const Field& field, const Fighter& fighter, const Fighter& other);

} // namespace clipweave::crowd
