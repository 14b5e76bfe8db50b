#include "core/math/transform.h"

#include <Eigen/Geometry>

namespace clipweave {
namespace {

Eigen::Map<const Eigen::Matrix4f> viewOf(const Matrix& matrix) {
    return Eigen::Map<const Eigen::Matrix4f>(matrix.m.data());
}

Matrix fromEigen(const Eigen::Matrix4f& values) {
    Matrix matrix;
    std::copy_n(values.data(), matrix.m.size(), matrix.m.begin());
    return matrix;
}

} // namespace

Transform inverse(const Transform& transform) {
    Transform result{{}, inverse(transform.rotation), {}};
    for (int axis = 0; axis < 3; ++axis) {
        result.scale[axis] = transform.scale[axis] != 0 ? 1 / transform.scale[axis] : 0;
    }
    result.translation = scaled(result.scale, result.rotation * -transform.translation);
    return result;
}

Matrix operator*(const Matrix& a, const Matrix& b) {
    return fromEigen(viewOf(a) * viewOf(b));
}

Matrix inverse(const Matrix& matrix) {
    const Eigen::Matrix4f inverted = viewOf(matrix).cast<double>().inverse().cast<float>();
    return inverted.allFinite() ? fromEigen(inverted) : Matrix{};
}

Matrix toMatrix(const Transform& transform) {
    Matrix matrix;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along;
        along[axis] = transform.scale[axis];
        const Vec3 column = transform.rotation * along;
        for (int row = 0; row < 3; ++row) {
            matrix.m[axis * 4 + row] = static_cast<float>(column[row]);
        }
        matrix.m[12 + axis] = static_cast<float>(transform.translation[axis]);
    }
    return matrix;
}

Transform toTransform(const Matrix& matrix) {
    const Vec3 x = matrix.column(0);
    const Vec3 y = matrix.column(1);
    const Vec3 z = matrix.column(2);
    const double handedness = dot(cross(x, y), z) < 0 ? -1 : 1;
    return {matrix.column(3),
            fromAxes(normalised(x) * handedness, normalised(y), normalised(z)),
            {length(x) * handedness, length(y), length(z)}};
}

} // namespace clipweave
