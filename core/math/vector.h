#pragma once

#include <clipweave/geometry.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clipweave {

constexpr double pi = std::numbers::pi;

constexpr double toRadians(double degrees) {
    return degrees * pi / 180;
}
constexpr double toDegrees(double radians) {
    return radians * 180 / pi;
}

/// The same direction, between -pi and pi.
inline double wrapAngle(double radians) {
    return std::remainder(radians, 2 * pi);
}

/// 0 up to `u` = 0, 1 from `u` = 1 on, and level at both.
inline double smoothStep(double u) {
    u = std::clamp(u, 0.0, 1.0);
    return u * u * (3 - 2 * u);
}

inline Vec3 operator+(const Vec3& a, const Vec3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3 operator-(const Vec3& a, const Vec3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec3 operator-(const Vec3& a) {
    return {-a.x, -a.y, -a.z};
}
inline Vec3 operator*(const Vec3& a, double k) {
    return {a.x * k, a.y * k, a.z * k};
}
inline Vec3 operator*(double k, const Vec3& a) {
    return a * k;
}
inline Vec3 operator/(const Vec3& a, double k) {
    return a * (1 / k);
}
inline Vec3& operator+=(Vec3& a, const Vec3& b) {
    return a = a + b;
}
inline Vec3& operator-=(Vec3& a, const Vec3& b) {
    return a = a - b;
}

/// Component by component.
inline Vec3 scaled(const Vec3& a, const Vec3& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline double dot(const Vec3& a, const Vec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(const Vec3& a) {
    return std::sqrt(dot(a, a));
}
inline double distance(const Vec3& a, const Vec3& b) {
    return length(a - b);
}
inline Vec3 lerp(const Vec3& a, const Vec3& b, double u) {
    return a + (b - a) * u;
}
inline Vec3 onFloor(const Vec3& a) {
    return {a.x, 0, a.z};
}

/// A zero vector stays zero.
inline Vec3 normalised(const Vec3& a) {
    const double size = length(a);
    return size > 1e-15 ? a / size : Vec3{};
}

/// In radians.
inline double angleBetween(const Vec3& a, const Vec3& b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

} // namespace clipweave
