#include "core/render/dual_quaternion.h"

namespace clipweave::render {

DualQuaternionSkin::DualQuaternionSkin(std::span<const Matrix> matrices) {
    for (Matrix matrix : matrices) {
        const Transform whole = toTransform(matrix);
        const Quat real = normalised(whole.rotation);
        const Vec3& move = whole.translation;
        matrix.m[12] = matrix.m[13] = matrix.m[14] = 0;
        joints_.push_back({toMatrix({{}, inverse(real)}) * matrix, real, Quat{0, move.x, move.y, move.z} * real * 0.5});
    }
}

Matrix DualQuaternionSkin::blended(std::span<const JointWeight> weights) const {
    Joint sum{{}, {0, 0, 0, 0}, {0, 0, 0, 0}};
    sum.stretch.m.fill(0);
    for (const auto& [index, weight] : weights) {
        const Joint& joint = joints_[index];
        const double share = dot(joint.real, joints_[weights.front().joint].real) < 0 ? -weight : weight;
        sum.real = sum.real + joint.real * share;
        sum.dual = sum.dual + joint.dual * share;
        for (size_t element = 0; element < sum.stretch.m.size(); ++element) {
            sum.stretch.m[element] += joint.stretch.m[element] * weight;
        }
    }
    const double size = std::sqrt(dot(sum.real, sum.real));
    if (!(size > 0)) {
        return sum.stretch;
    }
    const Quat turn = sum.real * (1 / size);
    const Quat move = sum.dual * inverse(turn) * (2 / size);
    return toMatrix({{move.x, move.y, move.z}, turn}) * sum.stretch;
}

} // namespace clipweave::render
