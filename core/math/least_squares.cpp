#include "core/math/least_squares.h"

#include <Eigen/Cholesky>

namespace clipweave {

double solveLeastSquares(const std::function<std::vector<double>(const std::vector<double>&)>& residualsOf,
                         std::vector<double>& unknowns, const SearchLimits& limits) {
    const auto count = static_cast<Eigen::Index>(unknowns.size());
    const auto residualsAt = [&](const Eigen::VectorXd& point) {
        const std::vector<double> residuals = residualsOf({point.data(), point.data() + count});
        return Eigen::VectorXd(Eigen::VectorXd::Map(residuals.data(), static_cast<Eigen::Index>(residuals.size())));
    };
    Eigen::VectorXd point = Eigen::VectorXd::Map(unknowns.data(), count);
    Eigen::VectorXd residuals = residualsAt(point);
    Eigen::MatrixXd jacobian(residuals.size(), count);
    double damping = 1e-6;
    bool improving = true;
    for (int iteration = 0; improving && iteration < limits.iterations && residuals.norm() > limits.goal; ++iteration) {
        for (Eigen::Index column = 0; column < count; ++column) {
            Eigen::VectorXd probe = point;
            probe[column] += limits.probeStep;
            jacobian.col(column) = (residualsAt(probe) - residuals) / limits.probeStep;
        }
        const Eigen::MatrixXd normal = jacobian.transpose().lazyProduct(jacobian);
        const Eigen::VectorXd gradient = jacobian.transpose().lazyProduct(residuals);
        improving = false;
        for (int attempt = 0; attempt < 12; ++attempt) {
            Eigen::MatrixXd damped = normal;
            damped.diagonal().array() += damping * normal.diagonal().maxCoeff() + 1e-30;
            const Eigen::VectorXd next = point - damped.llt().solve(gradient);
            const Eigen::VectorXd nextResiduals = residualsAt(next);
            if (next.allFinite() && nextResiduals.norm() < residuals.norm()) {
                improving = nextResiduals.norm() < residuals.norm() * 0.999;
                point = next;
                residuals = nextResiduals;
                damping = std::max(damping / 10, 1e-12);
                break;
            }
            damping *= 10;
        }
    }
    unknowns.assign(point.data(), point.data() + count);
    return residuals.norm();
}

} // namespace clipweave
