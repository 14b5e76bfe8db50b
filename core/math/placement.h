#pragma once

#include "core/math/transform.h"

namespace clipweave {

/// A turn about the vertical through the origin, then a move. `move.y` lifts off the floor.
struct Placement {
    Vec3 move;
    double turn = 0; ///< Radians, not wrapped. A positive turn takes +Z towards +X.

    bool operator==(const Placement&) const = default;
};

inline Vec3 operator*(const Placement& placement, const Vec3& point) {
    const double sine = std::sin(placement.turn);
    const double cosine = std::cos(placement.turn);
    return placement.move + Vec3{cosine * point.x + sine * point.z, point.y, cosine * point.z - sine * point.x};
}

/// `inner` first.
inline Placement operator*(const Placement& outer, const Placement& inner) {
    return {outer * inner.move, outer.turn + inner.turn};
}

inline Placement inverse(const Placement& placement) {
    return {Placement{{}, -placement.turn} * -placement.move, -placement.turn};
}

/// `placement` applied `times` times along its own arc; `times` may be fractional or negative.
inline Placement power(const Placement& placement, double times) {
    const double half = placement.turn / 2;
    const double chord = std::abs(std::sin(half)) > 1e-9 ? std::sin(half * times) / std::sin(half) : times;
    Vec3 move = Placement{{}, half * (times - 1)} * (placement.move * chord);
    move.y = placement.move.y * times;
    return {move, placement.turn * times};
}

inline Transform toTransform(const Placement& placement) {
    return {placement.move, fromHeading(placement.turn), {1, 1, 1}};
}

} // namespace clipweave
