#include "core/math/least_squares.h"

#include <Eigen/Cholesky>

namespace clipweave {

double minimiseMisses(const std::function<std::vector<double>(const std::vector<double>&)>& missesOf,
                      std::vector<double>& unknowns, const SearchLimits& limits) {
    const auto count = static_cast<Eigen::Index>(unknowns.size());
    const auto missesAt = [&](const Eigen::VectorXd& point) {
        const std::vector<double> misses = missesOf({point.data(), point.data() + count});
        return Eigen::VectorXd(Eigen::VectorXd::Map(misses.data(), static_cast<Eigen::Index>(misses.size())));
    };
    Eigen::VectorXd point = Eigen::VectorXd::Map(unknowns.data(), count);
    Eigen::VectorXd misses = missesAt(point);
    Eigen::MatrixXd slopes(misses.size(), count);
    double damping = 1e-6;
    bool improving = true;
    for (int iteration = 0; improving && iteration < limits.iterations && misses.norm() > limits.goal; ++iteration) {
        for (Eigen::Index column = 0; column < count; ++column) {
            Eigen::VectorXd probe = point;
            probe[column] += limits.probeStep;
            slopes.col(column) = (missesAt(probe) - misses) / limits.probeStep;
        }
        const Eigen::MatrixXd normal = slopes.transpose().lazyProduct(slopes);
        const Eigen::VectorXd gradient = slopes.transpose().lazyProduct(misses);
        improving = false;
        for (int attempt = 0; attempt < 12; ++attempt) {
            Eigen::MatrixXd damped = normal;
            damped.diagonal().array() += damping * normal.diagonal().maxCoeff() + 1e-30;
            const Eigen::VectorXd next = point - damped.llt().solve(gradient);
            const Eigen::VectorXd nextMisses = missesAt(next);
            if (next.allFinite() && nextMisses.norm() < misses.norm()) {
                improving = nextMisses.norm() < misses.norm() * 0.999;
                point = next;
                misses = nextMisses;
                damping = std::max(damping / 10, 1e-12);
                break;
            }
            damping *= 10;
        }
    }
    unknowns.assign(point.data(), point.data() + count);
    return misses.norm();
}

} // namespace clipweave
