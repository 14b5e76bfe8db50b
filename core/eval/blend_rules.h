#pragma once

#include "core/math/rotation.h"
#include "core/model/strip.h"

#include <optional>

// What one strip does to the stack below it, each rule with its two inverses. The solver uses these;
// kernels.cpp has the forward rules again for whole poses, and a test holds the two together.

namespace clipweave::eval {

/// One layer's rule for one number.
struct ScalarRule {
    BlendMode mode = BlendMode::Replace;
    double weight = 1;
    bool multiplies = false; ///< Whether Combine does, as for a scale.
    double rest = 0;         ///< Where Combine adds, it adds the change from this.

    double blend(double lower, double strip) const;
    /// Unset where no value gives `result`, or where every value gives the same.
    std::optional<double> stripFor(double lower, double result) const;
    std::optional<double> lowerFor(double strip, double result) const;
};

/// One layer's rule for a unit quaternion.
struct RotationRule {
    BlendMode mode = BlendMode::Replace;
    double weight = 1;

    Quat blend(const Quat& lower, const Quat& strip) const;
    /// Unset where no rotation was found that gives `result`. If several do, the one nearest to `near`.
    std::optional<Quat> stripFor(const Quat& lower, const Quat& result, const Quat& near) const;
    std::optional<Quat> lowerFor(const Quat& strip, const Quat& result, const Quat& near) const;

    /// Whether an unset inverse proves that there is none.
    bool hasExactInverses() const { return mode == BlendMode::Replace || mode == BlendMode::Combine; }
};

} // namespace clipweave::eval
