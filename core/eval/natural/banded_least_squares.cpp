#include "core/eval/natural/banded_least_squares.h"

namespace clipweave::eval {

void BandedLeastSquares::add(std::initializer_list<Term> terms, double weight, const Vec3& sum) {
    for (const Term& row : terms) {
        right_[row.unknown] += sum * (weight * row.factor);
        for (const Term& column : terms) {
            if (column.unknown <= row.unknown) {
                at(row.unknown, column.unknown) += weight * row.factor * column.factor;
            }
        }
    }
}

std::vector<Vec3> BandedLeastSquares::solve() && {
    // Cholesky, with the forward substitution done on the way.
    for (size_t row = 0; row < right_.size(); ++row) {
        const size_t first = row - std::min(row, width_);
        for (size_t column = first; column <= row; ++column) {
            double rest = at(row, column);
            for (size_t inner = first; inner < column; ++inner) {
                rest -= at(row, inner) * at(column, inner);
            }
            at(row, column) = column < row ? rest / at(column, column) : std::sqrt(std::max(rest, 1e-30));
            right_[row] = column < row ? right_[row] - right_[column] * at(row, column) : right_[row] / at(row, row);
        }
    }
    for (size_t row = right_.size(); row-- > 0;) {
        right_[row] = right_[row] / at(row, row);
        for (size_t column = row - std::min(row, width_); column < row; ++column) {
            right_[column] -= right_[row] * at(row, column);
        }
    }
    return std::move(right_);
}

} // namespace clipweave::eval
