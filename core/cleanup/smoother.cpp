#include "core/cleanup/smoother.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace clipweave::cleanup {
namespace {

constexpr std::array thirdDifference{-1.0, 3.0, -3.0, 1.0};

/// Solves (W + D'SD) x = W y by the LDL' factors of its band.
class BandSolver {
public:
    BandSolver(std::span<const double> values, std::span<const double> weights)
        : values_(values), weights_(weights), penalty_(values.size()), factors_(values.size()), fit_(values.size()) {
        setSlack(Series(values.size(), 1));
    }

    /// What divides the stiffness about each sample.
    void setSlack(const Series& slack) {
        std::ranges::fill(penalty_, std::array<double, 4>{});
        for (size_t first = 0; first + 3 < values_.size(); ++first) {
            const double share = 2 / (slack[first + 1] + slack[first + 2]);
            for (size_t row = 0; row < 4; ++row) {
                for (size_t column = 0; column <= row; ++column) {
                    penalty_[first + row][row - column] += share * thirdDifference[row] * thirdDifference[column];
                }
            }
        }
    }

    const Series& solve(double stiffness) {
        const size_t count = values_.size();
        Factor one;
        Factor two;
        Factor three;
        double product = 1;
        logDeterminant_ = 0;
        for (size_t row = 0; row < count; ++row) {
            const std::array<double, 4>& band = penalty_[row];
            const double third = stiffness * band[3];
            const double second = stiffness * band[2] - third * two.left[0];
            const double first = stiffness * band[1] - third * one.left[1] - second * one.left[0];
            Factor own{{first * one.inverse, second * two.inverse, third * three.inverse}};
            const double pivot = std::max(1e-30, weights_[row] + stiffness * band[0] - first * own.left[0] -
                                                     second * own.left[1] - third * own.left[2]);
            own.inverse = 1 / pivot;
            own.forward = weights_[row] * values_[row] - own.left[0] * one.forward - own.left[1] * two.forward -
                          own.left[2] * three.forward;
            product *= pivot;
            if (row % 8 == 7 || row + 1 == count) {
                logDeterminant_ += std::log(product);
                product = 1;
            }
            three = two;
            two = one;
            one = factors_[row] = own;
        }
        for (size_t row = count; row-- > 0;) {
            double value = factors_[row].forward * factors_[row].inverse;
            for (size_t later = 1; later <= 3 && row + later < count; ++later) {
                value -= factors_[row + later].left[later - 1] * fit_[row + later];
            }
            fit_[row] = value;
        }
        return fit_;
    }

    /// Twice the negative log of the marginal likelihood, less a constant.
    double surprise(double stiffness, double noise) {
        solve(stiffness);
        double misfit = 0;
        for (size_t at = 0; at < fit_.size(); ++at) {
            misfit += weights_[at] * (values_[at] - fit_[at]) * (values_[at] - fit_[at]);
            if (at >= 3) {
                const double jerk = fit_[at] - 3 * fit_[at - 1] + 3 * fit_[at - 2] - fit_[at - 3];
                misfit += stiffness * jerk * jerk;
            }
        }
        return misfit / (noise * noise) + logDeterminant_ - static_cast<double>(fit_.size() - 3) * std::log(stiffness);
    }

private:
    struct Factor {
        std::array<double, 3> left{}; ///< L's row, going away from the diagonal.
        double inverse = 0;           ///< Of D's entry.
        double forward = 0;
    };

    std::span<const double> values_;
    std::span<const double> weights_;
    std::vector<std::array<double, 4>> penalty_; ///< By row, going away from the diagonal.
    std::vector<Factor> factors_;
    Series fit_;
    double logDeterminant_ = 0;
};

// Little of any real motion is left in a sixth difference. That of white noise has 924 times its variance.
constexpr std::array sixthDifference{1.0, -6.0, 15.0, -20.0, 15.0, -6.0, 1.0};
constexpr double sixthDifferenceGain = 924;
constexpr double medianOfUnitNoise = 0.6745;

/// The size of the one from each sample on; -1 where it has a sample of no weight.
Series sixthDifferences(std::span<const double> values, std::span<const double> weights) {
    Series sizes;
    for (size_t first = 0; first + sixthDifference.size() <= values.size(); ++first) {
        double sum = 0;
        double weight = 1;
        for (size_t tap = 0; tap < sixthDifference.size(); ++tap) {
            sum += sixthDifference[tap] * values[first + tap];
            weight *= weights[first + tap];
        }
        sizes.push_back(weight > 0 ? std::abs(sum) : -1);
    }
    return sizes;
}

/// A golden-section search over the powers of ten.
double likeliestStiffness(BandSolver& solver, double noise) {
    constexpr double golden = 0.381966;
    double from = -4;
    double to = 8;
    double best = std::lerp(from, to, golden);
    double least = solver.surprise(std::pow(10, best), noise);
    for (int round = 0; round < 7; ++round) {
        const bool looksUp = to - best > best - from;
        const double tried = std::lerp(best, looksUp ? to : from, golden);
        if (const double surprise = solver.surprise(std::pow(10, tried), noise); surprise < least) {
            (looksUp ? from : to) = best;
            best = tried;
            least = surprise;
        } else {
            (looksUp ? to : from) = tried;
        }
    }
    return std::pow(10, best);
}

} // namespace

double medianOf(Series values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

Series smoothed(std::span<const double> values, std::span<const double> weights, double stiffness) {
    return BandSolver(values, weights).solve(stiffness);
}

double measureNoise(std::span<const double> values, std::span<const double> weights) {
    Series sizes = sixthDifferences(values, weights);
    std::erase(sizes, -1);
    if (sizes.empty()) {
        return 0;
    }
    // The mean square of those that are no outliers wastes fewer of a short take's samples than the median alone.
    const double most = 3 * medianOf(sizes) / medianOfUnitNoise;
    std::erase_if(sizes, [&](double size) { return size > most; });
    double squares = 0;
    for (const double size : sizes) {
        squares += size * size;
    }
    return std::sqrt(squares / static_cast<double>(sizes.size()) / sixthDifferenceGain);
}

Series distrustingBursts(std::span<const double> values, Series weights, double noise, double least, size_t window) {
    const Series all = sixthDifferences(values, weights);
    Series sizes = all;
    std::erase(sizes, -1);
    const double perSize = 1 / (medianOfUnitNoise * std::sqrt(sixthDifferenceGain));
    const double usual = 1.5 * noise; // A median of so few strays by that much.
    const double burst = std::max(usual, least);
    const auto isLoud = [&](double size) { return size * perSize > burst; };
    constexpr size_t middleTap = sixthDifference.size() / 2;
    size_t before = 0; // How many of `sizes` have their middle before the sample.
    for (size_t at = 0; at < values.size() && sizes.size() >= window; ++at) {
        before += at > middleTap && at - middleTap <= all.size() && all[at - middleTap - 1] >= 0 ? 1 : 0;
        const size_t first = std::min(std::max(before, window / 2) - window / 2, sizes.size() - window);
        const auto near = std::span(sizes).subspan(first, window);
        if (2 * std::ranges::count_if(near, isLoud) > std::ssize(near)) {
            const double level = medianOf({near.begin(), near.end()}) * perSize;
            // From full trust at the threshold to what its variance deserves at twice that.
            const double trusted = std::lerp(burst, usual, std::min(1.0, level / burst - 1));
            weights[at] *= std::max(1e-4, std::pow(trusted / level, 2));
        }
    }
    return weights;
}

Series denoised(std::span<const double> values, std::span<const double> weights, double noise) {
    BandSolver solver(values, weights);
    // The likeliest is set by the sharpest moments, which get slack of their own below.
    const double stiffness = 1.5 * likeliestStiffness(solver, noise);
    const auto count = std::ssize(values);
    Series slack(values.size(), 1);
    constexpr std::ptrdiff_t reach = 2;
    for (int round = 0; round < 2; ++round) {
        const Series& fit = solver.solve(stiffness);
        for (std::ptrdiff_t at = 0; at < count; ++at) {
            double squares = 0;
            for (auto near = std::max(std::ptrdiff_t{0}, at - reach); near < std::min(count, at + reach + 1); ++near) {
                squares += weights[near] * (values[near] - fit[near]) * (values[near] - fit[near]);
            }
            const double excess = std::max(1.0, squares / (2 * reach + 1) / (2 * noise * noise));
            slack[at] *= std::min(excess * excess, 1e3);
        }
        solver.setSlack(slack);
    }
    return solver.solve(stiffness);
}

} // namespace clipweave::cleanup
