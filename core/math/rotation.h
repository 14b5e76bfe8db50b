#pragma once

#include "core/math/vector.h"

#include <cstdint>

namespace clipweave {

/// `Xyz` turns about x first, so its matrix is Rz Ry Rx.
enum class RotationMode : std::uint8_t { Quaternion, Xyz, Xzy, Yxz, Yzx, Zxy, Zyx };

inline Quat operator*(const Quat& a, const Quat& b) {
    return {a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z, a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x, a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}
inline Quat operator*(const Quat& a, double k) {
    return {a.w * k, a.x * k, a.y * k, a.z * k};
}
inline Quat operator+(const Quat& a, const Quat& b) {
    return {a.w + b.w, a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Quat operator-(const Quat& a, const Quat& b) {
    return {a.w - b.w, a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Quat operator-(const Quat& a) {
    return a * -1.0;
}
inline double dot(const Quat& a, const Quat& b) {
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Of a unit quaternion.
inline Quat inverse(const Quat& q) {
    return {q.w, -q.x, -q.y, -q.z};
}

inline Vec3 operator*(const Quat& q, const Vec3& v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = cross(axis, v) * 2;
    return v + twice * q.w + cross(axis, twice);
}

/// A zero quaternion gives `fallback`.
inline Quat normalised(const Quat& q, const Quat& fallback = {}) {
    const double squared = dot(q, q);
    return squared > 1e-20 ? q * (1 / std::sqrt(squared)) : fallback;
}

/// The same rotation, in the hemisphere of `reference`.
inline Quat nearTo(const Quat& q, const Quat& reference) {
    return dot(q, reference) < 0 ? -q : q;
}

Quat fromAxisAngle(const Vec3& unitAxis, double radians);
/// About the vertical. A positive turn takes +Z towards +X.
Quat fromHeading(double radians);
/// The part of `q` that turns about the vertical, -pi to pi.
double headingOf(const Quat& q);

/// Axis times angle, by the short arc.
Vec3 toRotationVector(const Quat& q);
Quat fromRotationVector(const Vec3& v);

/// `q` turned `exponent` times, by the short arc.
Quat power(const Quat& q, double exponent);
Quat slerp(const Quat& a, const Quat& b, double u);
/// In radians, 0 to pi, whatever the signs.
double angleBetween(const Quat& a, const Quat& b);
/// The least rotation that takes one direction to the other.
Quat rotationBetween(const Vec3& from, const Vec3& to);
/// The rotation whose matrix has these orthonormal columns.
Quat fromAxes(const Vec3& x, const Vec3& y, const Vec3& z);

/// `radians` holds the angles about x, y and z, whatever the order.
Quat fromEuler(const Vec3& radians, RotationMode order);
/// Of all angles that give `q`, those nearest to `previous`, so that a sequence neither wraps nor flips.
Vec3 toEuler(const Quat& q, RotationMode order, const Vec3& previous = {});

} // namespace clipweave
