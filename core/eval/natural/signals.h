#pragma once

#include "core/math/vector.h"

#include <vector>

namespace clipweave::eval {

/// Samples through a Gaussian filter, whose deviation is in samples. The ends are held.
template <class T>
std::vector<T> smoothedSignal(const std::vector<T>& values, double deviation) {
    const int reach = static_cast<int>(3 * deviation + 0.999);
    std::vector<double> kernel;
    double total = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        total += kernel.emplace_back(std::max(0.0, std::exp(-0.5 * std::pow(offset / deviation, 2)) - std::exp(-4.5)));
    }
    const int last = static_cast<int>(values.size()) - 1;
    std::vector<T> result(values.size());
    for (int index = 0; index <= last; ++index) {
        for (int offset = -reach; offset <= reach; ++offset) {
            result[index] += values[std::clamp(index + offset, 0, last)] * (kernel[offset + reach] / total);
        }
    }
    return result;
}

/// Rises from 0 at `u` = 0 to 1 and is back at `u` = 1, level at all three.
inline double bump(double u) {
    return u > 0 && u < 1 ? std::pow(std::sin(pi * u), 2) : 0;
}

/// How many even steps take `seconds` at about `rate`. The last bits, which a change of the project's rate alters,
/// decide nothing.
inline size_t stepsIn(double seconds, double rate) {
    return static_cast<size_t>(std::max(1.0, std::ceil(seconds * rate - 1e-4)));
}

} // namespace clipweave::eval
