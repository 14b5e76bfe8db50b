#pragma once

#include "core/constraints/limb.h"

namespace clipweave::constraints {

/// One value for each of two limbs.
template <class T>
using Pair = std::array<T, 2>;

/// The more a limb strains, the more the body gives; and the more that gives, the less the limb strains. A pose is
/// where the two agree. Help is a smooth function of strain, in directions that are fixed beforehand, so the body
/// neither buckles under a pull nor shakes between two.
using StrainUnder = std::function<double(size_t limb, const Pair<double>& strains)>;

Pair<double> balanceBoth(const StrainUnder& strainOf);
/// The strain of one limb, while the other keeps what it has in `strains`.
double balanceOne(const StrainUnder& strainOf, size_t limb, Pair<double> strains);

/// The share of the body's range that a strain calls for. It sets in gently, and is never steep.
constexpr double helpFor(double strain) {
    return strain * strain * strain * (2.2 - 1.2 * strain);
}

/// `v`, which slows into a length of `most`.
inline Vec3 softlyWithin(const Vec3& v, double most) {
    return v / std::sqrt(std::hypot(1.0, dot(v, v) / (most * most)));
}

/// Two limbs that pull at one body.
struct Tug {
    Pair<Vec3> wishes; ///< The whole help that each can ask for.
    Pair<double> grips;

    /// For these shares of the wishes. One limb alone, with a grip of 1, gets its share; two get a mean.
    Vec3 given(const Pair<double>& shares) const;
};

/// A limb that is near its goal holds on against one that is far from it. `spans` is how far off each goal is, in
/// lengths of its limb.
Pair<double> gripsFor(const Pair<double>& spans, const Pair<double>& weights);

} // namespace clipweave::constraints
