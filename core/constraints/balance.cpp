#include "core/constraints/balance.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace clipweave::constraints {
namespace {

// Firmer pulls than these make the trunk lurch where one hand takes it from the other.
constexpr double wholeShare = 0.7; ///< At 1 a limb's pull would have no bound.
constexpr double firmestGrip = 3;

/// The strain that gives itself back.
double settled(const std::function<double(double)>& strainAfter) {
    const auto excess = [&](double strain) { return strainAfter(strain) - strain; };
    const double unhelped = excess(0);
    const double helped = unhelped > 1e-9 ? excess(1) : 0;
    if (!(unhelped > 1e-9 && helped < 0)) {
        return unhelped > 1e-9 ? 1 : 0;
    }
    std::uintmax_t mostSteps = 40;
    const auto [low, high] = boost::math::tools::toms748_solve(
        excess, 0.0, 1.0, unhelped, helped, [](double a, double b) { return std::abs(b - a) < 1e-8; }, mostSteps);
    return (low + high) / 2;
}

} // namespace

double balanceOne(const StrainUnder& strainOf, size_t limb, Pair<double> strains) {
    return settled([&](double strain) {
        strains[limb] = strain;
        return strainOf(limb, strains);
    });
}

Pair<double> balanceBoth(const StrainUnder& strainOf) {
    const auto with = [&](double first) { return Pair<double>{first, balanceOne(strainOf, 1, {first, 0})}; };
    return with(settled([&](double first) { return strainOf(0, with(first)); }));
}

Pair<double> gripsFor(const Pair<double>& spans, const Pair<double>& weights) {
    const Pair<double> farness{smoothStep(spans[0] - 1), smoothStep(spans[1] - 1)};
    return {std::lerp(1.0, firmestGrip, (1 - farness[0]) * farness[1] * weights[1]),
            std::lerp(1.0, firmestGrip, (1 - farness[1]) * farness[0] * weights[0])};
}

Vec3 Tug::given(const Pair<double>& shares) const {
    Vec3 sum;
    double total = 1;
    for (const size_t limb : {0U, 1U}) {
        const double pull = grips[limb] * wholeShare * shares[limb] / (1 - wholeShare * shares[limb]);
        sum += wishes[limb] * pull;
        total += pull;
    }
    return sum / (total * wholeShare);
}

} // namespace clipweave::constraints
