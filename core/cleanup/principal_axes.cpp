#include "core/cleanup/principal_axes.h"

#include <Eigen/Eigenvalues>

namespace clipweave::cleanup {

std::array<Quat, 4> principalAxes(std::span<const Quat> values, std::span<const double> weights) {
    // Of the changes over a few samples: what has to be kept is the fast part of the motion.
    constexpr size_t lag = 2;
    Eigen::Matrix4d spread = Eigen::Matrix4d::Zero();
    for (size_t at = lag; at + lag < values.size(); ++at) {
        const Quat bend = values[at - lag] + values[at + lag] - values[at] * 2;
        const Eigen::Vector4d vector(bend.w, bend.x, bend.y, bend.z);
        spread += weights[at - lag] * weights[at] * weights[at + lag] * vector * vector.transpose();
    }
    const Eigen::Matrix4d axes = Eigen::SelfAdjointEigenSolver<Eigen::Matrix4d>(spread).eigenvectors();
    const auto axis = [&](int index) { return Quat{axes(0, index), axes(1, index), axes(2, index), axes(3, index)}; };
    return {axis(0), axis(1), axis(2), axis(3)};
}

} // namespace clipweave::cleanup
