#pragma once

#include <span>
#include <vector>

namespace clipweave::cleanup {

/// One number at even times.
using Series = std::vector<double>;

/// The Whittaker smoother: the series that is nearest to `values` in the squares that `weights` scale, while the
/// squares of its third differences count `stiffness` times. It fills in samples of no weight, and leaves a steady
/// acceleration alone. At least three weights must be above 0.
Series smoothed(std::span<const double> values, std::span<const double> weights, double stiffness);

/// The standard deviation of white noise on a smooth series. Samples of no weight are left out.
double measureNoise(std::span<const double> values, std::span<const double> weights);

/// Lowers the weights where the noise is well over `noise` and over `least` for most of `window` samples, as while a
/// tracker can hardly see a limb. An impact is too short for that.
Series distrustingBursts(std::span<const double> values, Series weights, double noise, double least, size_t window);

/// Smooths as stiffly as is most likely for that much noise, and less where the series moves more sharply than noise
/// explains.
Series denoised(std::span<const double> values, std::span<const double> weights, double noise);

/// Of a list that is not empty.
double medianOf(Series values);

} // namespace clipweave::cleanup
