#pragma once

#include "core/math/vector.h"

#include <initializer_list>
#include <vector>

namespace clipweave::eval {

/// Linear least squares in which each equation holds only unknowns that lie near one another, so that it is solved in
/// linear time. Each unknown is a vector, whose components do not mix.
class BandedLeastSquares {
public:
    struct Term {
        size_t unknown = 0;
        double factor = 0;
    };

    /// No two unknowns of one equation are more than `width` apart.
    BandedLeastSquares(size_t unknowns, size_t width)
        : width_(width), normal_(unknowns * (width + 1)), right_(unknowns) {}

    /// Asks that the terms add up to `sum`. `weight` multiplies the squared miss.
    void add(std::initializer_list<Term> terms, double weight, const Vec3& sum = {});
    /// The equations must decide every unknown.
    std::vector<Vec3> solve() &&;

private:
    double& at(size_t row, size_t column) { return normal_[row * width_ + width_ + column]; }

    size_t width_;
    std::vector<double> normal_; ///< The band on and below the diagonal.
    std::vector<Vec3> right_;
};

} // namespace clipweave::eval
