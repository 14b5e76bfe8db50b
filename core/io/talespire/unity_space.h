#pragma once

#include "core/math/rotation.h"

/// The General Animation Plugin speaks Unity: left-handed, Y up, and Euler degrees with R = Ry Rx Rz.
namespace clipweave::io::talespire {

constexpr RotationMode eulerOrder = RotationMode::Zxy;

/// Mirroring X goes either way between Unity's world and ours.
inline Vec3 mirrored(const Vec3& point) {
    return {-point.x, point.y, point.z};
}
inline Quat mirrored(const Quat& turn) {
    return {turn.w, turn.x, -turn.y, -turn.z};
}

} // namespace clipweave::io::talespire
