#pragma once

#include "core/math/vector.h"

namespace clipweave {

/// To `point`, from the nearest point of a line segment.
inline Vec3 offsetFromSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 axis = to - from;
    return point - from - axis * std::clamp(dot(point - from, axis) / std::max(dot(axis, axis), 1e-12), 0.0, 1.0);
}

inline double distanceToSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    return length(offsetFromSegment(point, from, to));
}

} // namespace clipweave
