#pragma once

#include "core/math/rotation.h"

#include <array>

namespace clipweave {

/// Exact while `parent` scales evenly; use Matrix where it may not.
inline Transform operator*(const Transform& parent, const Transform& child) {
    return {parent.translation + parent.rotation * scaled(parent.scale, child.translation),
            parent.rotation * child.rotation, scaled(parent.scale, child.scale)};
}

inline Vec3 operator*(const Transform& transform, const Vec3& point) {
    return transform.translation + transform.rotation * scaled(transform.scale, point);
}

/// Exact while `transform` scales evenly. An axis of zero scale stays zero.
Transform inverse(const Transform& transform);

/// An affine 4x4 matrix, column by column, as OpenGL and glTF store it.
struct alignas(16) Matrix {
    std::array<float, 16> m{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    /// 0 to 2 are the axes, 3 is the translation.
    Vec3 column(size_t index) const { return {m[index * 4], m[index * 4 + 1], m[index * 4 + 2]}; }
    Vec3 direction(const Vec3& v) const { return column(0) * v.x + column(1) * v.y + column(2) * v.z; }
    bool operator==(const Matrix&) const = default;
};

inline Vec3 operator*(const Matrix& matrix, const Vec3& point) {
    return matrix.direction(point) + matrix.column(3);
}

Matrix operator*(const Matrix& a, const Matrix& b);
/// A matrix that flattens space gives the identity.
Matrix inverse(const Matrix& matrix);
Matrix toMatrix(const Transform& transform);
/// Drops shear. A mirroring matrix gets a negative x scale.
Transform toTransform(const Matrix& matrix);

} // namespace clipweave
