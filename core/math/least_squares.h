#pragma once

#include <functional>
#include <vector>

namespace clipweave {

struct SearchLimits {
    double goal = 1e-9;      ///< Stop when the residuals are this short, as one vector.
    double probeStep = 1e-6; ///< For the Jacobian. It must stand well above the noise of the function.
    int iterations = 40;
};

/// Damped Newton (Levenberg-Marquardt): moves `unknowns` so that `residualsOf` them gets short, and returns that
/// length. It finds the nearest dip, which need not be the deepest.
double solveLeastSquares(const std::function<std::vector<double>(const std::vector<double>&)>& residualsOf,
                         std::vector<double>& unknowns, const SearchLimits& limits = {});

} // namespace clipweave
