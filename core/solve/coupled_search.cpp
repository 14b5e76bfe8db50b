#include "core/solve/coupled_search.h"

#include "core/math/least_squares.h"
#include "core/solve/stack_solver.h"

#include <limits>

namespace clipweave::solve {

CurveValues searchCoupled(const CoupledSearch& search) {
    constexpr double goal = 4e-5;
    const int unknowns = static_cast<int>(search.free.size()) * 3;
    const auto moved = [&](const CurveValues& start, const std::vector<double>& by) {
        CurveValues trial = search.starts.back();
        for (size_t slot = 0; slot < search.free.size(); ++slot) {
            const auto [index, property] = search.free[slot];
            trial[index] = nudged(property, start[index], {by[slot * 3], by[slot * 3 + 1], by[slot * 3 + 2]});
        }
        return trial;
    };
    CurveValues best = search.starts.back();
    double leastMiss = std::numeric_limits<double>::infinity();
    int trials = 0;
    int fruitless = 0;
    // A knee that is nearly straight makes the misses far from smooth, so one start is not enough. After the
    // given ones come scattered ones, until many in a row end at the same miss.
    for (size_t round = 0; leastMiss > goal && trials + unknowns < search.mostTrials && fruitless < 12; ++round) {
        const bool given = round < std::min<size_t>(search.starts.size(), 2);
        const CurveValues start = given || round % 2 == 0 ? search.starts[given ? round : 0] : best;
        std::vector<double> by(unknowns);
        for (int index = 0; !given && index < unknowns; ++index) {
            const double size = search.free[index / 3].second == Property::Location ? 0.05 : 0.25;
            by[index] = size * std::sin(static_cast<double>(round * round) * 12.9898 + index * index * 78.233);
        }
        const auto residualsOf = [&](const std::vector<double>& at) {
            ++trials;
            return search.residualsOf(moved(start, at));
        };
        const int iterations = std::min(30, (search.mostTrials - trials) / (unknowns + 1));
        const double miss = solveLeastSquares(residualsOf, by, {goal, 3e-4, iterations});
        // No slope at all means that something hides the channels, and no other start will help.
        if (given && round > 0 && trials < 2 * (unknowns + 16)) {
            fruitless = std::numeric_limits<int>::max() - 1;
        }
        fruitless = miss < 0.9 * leastMiss ? 0 : fruitless + 1;
        if (miss < leastMiss) {
            leastMiss = miss;
            best = moved(start, by);
        }
    }
    return best;
}

} // namespace clipweave::solve
