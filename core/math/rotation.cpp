#include "core/math/rotation.h"

#include <array>

namespace clipweave {
namespace {

std::array<int, 3> axesInTurningOrder(RotationMode order) {
    constexpr std::array<std::array<int, 3>, 7> axes{
        {{0, 1, 2}, {0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
    return axes[static_cast<size_t>(order)];
}

Vec3 unitAlong(int axis) {
    Vec3 unit;
    unit[axis] = 1;
    return unit;
}

Vec3 unwrappedTowards(Vec3 angles, const Vec3& previous) {
    for (int axis = 0; axis < 3; ++axis) {
        angles[axis] = previous[axis] + wrapAngle(angles[axis] - previous[axis]);
    }
    return angles;
}

} // namespace

Quat fromAxisAngle(const Vec3& unitAxis, double radians) {
    const Vec3 part = unitAxis * std::sin(radians / 2);
    return {std::cos(radians / 2), part.x, part.y, part.z};
}

Quat fromHeading(double radians) {
    return fromAxisAngle({0, 1, 0}, radians);
}

double headingOf(const Quat& q) {
    return wrapAngle(2 * std::atan2(q.y, q.w));
}

Vec3 toRotationVector(const Quat& q) {
    const Quat shortArc = nearTo(q, {});
    const Vec3 part{shortArc.x, shortArc.y, shortArc.z};
    const double sine = length(part);
    return part * (sine > 1e-12 ? 2 * std::atan2(sine, shortArc.w) / sine : 2);
}

Quat fromRotationVector(const Vec3& v) {
    const double angle = length(v);
    return angle > 1e-15 ? fromAxisAngle(v / angle, angle) : Quat{};
}

Quat power(const Quat& q, double exponent) {
    return fromRotationVector(toRotationVector(q) * exponent);
}

Quat slerp(const Quat& a, const Quat& b, double u) {
    return a * power(inverse(a) * b, u);
}

double angleBetween(const Quat& a, const Quat& b) {
    return length(toRotationVector(inverse(a) * b));
}

Quat rotationBetween(const Vec3& from, const Vec3& to) {
    const Vec3 a = normalised(from);
    const Vec3 b = normalised(to);
    if (dot(a, b) < -1 + 1e-12) {
        return fromAxisAngle(normalised(cross(a, unitAlong(std::abs(a.x) < 0.9 ? 0 : 1))), pi);
    }
    const Vec3 axis = cross(a, b);
    return normalised(Quat{1 + dot(a, b), axis.x, axis.y, axis.z});
}

Quat fromAxes(const Vec3& x, const Vec3& y, const Vec3& z) {
    // Each row is the quaternion times one of its components; the largest component is the safest.
    const std::array<Quat, 4> rows{{{1 + x.x + y.y + z.z, y.z - z.y, z.x - x.z, x.y - y.x},
                                    {y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z},
                                    {z.x - x.z, x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y},
                                    {x.y - y.x, z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z}}};
    int best = 0;
    for (int row = 1; row < 4; ++row) {
        best = rows[row][row] > rows[best][best] ? row : best;
    }
    return normalised(rows[best]);
}

Quat fromEuler(const Vec3& radians, RotationMode order) {
    Quat result;
    for (const int axis : axesInTurningOrder(order)) {
        result = fromAxisAngle(unitAlong(axis), radians[axis]) * result;
    }
    return result;
}

Vec3 toEuler(const Quat& q, RotationMode order, const Vec3& previous) {
    const auto [first, second, third] = axesInTurningOrder(order);
    const double parity = (first + 1) % 3 == second ? 1 : -1;
    const Vec3 turnedFirst = q * unitAlong(first);
    const double level = std::hypot(turnedFirst[first], turnedFirst[second]);

    Vec3 angles;
    angles[second] = std::atan2(-parity * turnedFirst[third], level);
    // In gimbal lock the outer angle is free, so it stays where it was.
    angles[third] = level > 1e-7 ? std::atan2(parity * turnedFirst[second], turnedFirst[first]) : previous[third];
    const Quat remainder = inverse(fromEuler(angles, order)) * q;
    angles[first] = 2 * std::atan2(remainder[first + 1], remainder.w);

    Vec3 flipped = angles + Vec3{pi, pi, pi};
    flipped[second] = pi - angles[second];
    angles = unwrappedTowards(angles, previous);
    flipped = unwrappedTowards(flipped, previous);
    return distance(angles, previous) <= distance(flipped, previous) ? angles : flipped;
}

} // namespace clipweave
