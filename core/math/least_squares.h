#pragma once

#include <functional>
#include <vector>

namespace clipweave {

struct SearchLimits {
    double goal = 1e-9;      ///< Stop when the misses are this short, as one vector.
    double probeStep = 1e-6; ///< For the slopes. It must stand well above the noise of the function.
    int iterations = 40;
};

/// Damped Newton (Levenberg-Marquardt): moves `unknowns` so that `missesOf` them gets short, and returns that
/// length. It finds the nearest dip, which need not be the deepest.
double minimiseMisses(const std::function<std::vector<double>(const std::vector<double>&)>& missesOf,
                      std::vector<double>& unknowns, const SearchLimits& limits = {});

} // namespace clipweave
