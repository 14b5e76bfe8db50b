#include "core/path/smoothing.h"

#include <algorithm>
#include <array>

namespace clipweave::path {
namespace {

/// Row i of a symmetric matrix of five diagonals: its entries at columns i, i + 1 and i + 2.
using Bands = std::vector<std::array<double, 3>>;

/// Adds the square of a difference, whose taps start at `first`, to what is minimised.
void addPenalty(Bands& matrix, size_t first, std::initializer_list<double> taps, double weight) {
    for (size_t row = 0; row < taps.size(); ++row) {
        for (size_t column = row; column < taps.size(); ++column) {
            matrix[first + row][column - row] += weight * taps.begin()[row] * taps.begin()[column];
        }
    }
}

std::vector<Vec3> solveBands(Bands matrix, std::vector<Vec3> values) {
    const size_t count = values.size();
    for (size_t row = 0; row < count; ++row) {
        for (size_t below = 1; below < 3 && row + below < count; ++below) {
            const double factor = matrix[row][below] / matrix[row][0];
            for (size_t column = below; column < 3; ++column) {
                matrix[row + below][column - below] -= factor * matrix[row][column];
            }
            values[row + below] -= values[row] * factor;
        }
    }
    for (size_t row = count; row-- > 0;) {
        for (size_t right = 1; right < 3 && row + right < count; ++right) {
            values[row] -= values[row + right] * matrix[row][right];
        }
        values[row] = values[row] / matrix[row][0];
    }
    return values;
}

} // namespace

std::vector<Vec3> smoothPath(std::span<const Vec3> points, const std::vector<bool>& isStill, double rate,
                             double slack) {
    constexpr double cutoffHertz = 0.45; // Half of a slow walk's strides a second.
    constexpr int mostPasses = 8;
    const double stiffness = std::pow(rate / (2 * pi * cutoffHertz), 4);
    Bands penalties(points.size());
    for (size_t index = 0; index + 1 < points.size(); ++index) {
        if (index + 2 < points.size()) {
            addPenalty(penalties, index, {1, -2, 1}, stiffness);
        }
        if (isStill[index] && isStill[index + 1]) {
            addPenalty(penalties, index, {1, -1}, 1e5 * rate * rate);
        }
    }
    std::vector<double> weights(points.size(), 1);
    std::vector<Vec3> path;
    bool strays = true;
    for (int pass = 0; pass < mostPasses && strays; ++pass) {
        Bands matrix = penalties;
        std::vector<Vec3> pulls(points.size());
        for (size_t index = 0; index < points.size(); ++index) {
            matrix[index][0] += weights[index];
            pulls[index] = (points[index] - points[0]) * weights[index];
        }
        path = solveBands(std::move(matrix), std::move(pulls));
        strays = false;
        for (size_t index = 0; index < points.size(); ++index) {
            path[index] += points[0];
            if (const double lag = distance(path[index], points[index]) / slack; lag > 1 && !isStill[index]) {
                weights[index] *= std::min(lag * lag * lag, 4.0);
                strays = true;
            }
        }
    }
    return path;
}

} // namespace clipweave::path
