#include "core/eval/blend_rules.h"

#include <array>

namespace clipweave::eval {
namespace {

/// Below this a factor counts as zero: dividing by it would give values that floats cannot play back.
constexpr double leastFactor = 1e-6;

std::optional<double> divided(double numerator, double factor) {
    return std::abs(factor) > leastFactor ? std::optional(numerator / factor) : std::nullopt;
}

double multiplier(double strip, double weight) {
    return 1 - weight + strip * weight;
}

Quat withPositiveW(const Quat& q) {
    return q.w < 0 ? -q : q;
}

/// Keeps the best of the candidates that an inverse proposes, judged by playing each one forward.
template <class Forward>
class InverseChoice {
public:
    InverseChoice(Forward forward, const Quat& result, const Quat& near)
        : forward_(forward), result_(result), near_(near) {}

    void consider(const Quat& proposal) {
        const Quat candidate = normalised(proposal);
        const Quat miss = nearTo(forward_(candidate), result_) - result_;
        constexpr double allowedChord = 2e-5; // 0.002 degrees
        if (dot(miss, miss) < allowedChord * allowedChord &&
            (!best_ || std::abs(dot(candidate, near_)) > std::abs(dot(*best_, near_)))) {
            best_ = candidate;
        }
    }

    /// Considers each unit quaternion of the form `k * direction + offset`.
    void considerLine(const Quat& direction, const Quat& offset) {
        const double a = dot(direction, direction);
        const double b = dot(direction, offset);
        const double root = std::sqrt(std::max(0.0, b * b - a * (dot(offset, offset) - 1)));
        for (const double k : {(root - b) / a, (-root - b) / a}) {
            if (std::isfinite(k)) {
                consider(direction * k + offset);
            }
        }
    }

    std::optional<Quat> best() const { return best_; }

private:
    Forward forward_;
    Quat result_;
    Quat near_;
    std::optional<Quat> best_;
};

/// Component by component; where the divisor is zero the component is free, and takes zero.
Quat quotient(const Quat& a, const Quat& b) {
    Quat result;
    for (int index = 0; index < 4; ++index) {
        result[index] = divided(a[index], b[index]).value_or(0);
    }
    return result;
}

Quat multipliers(const Quat& strip, double weight) {
    return Quat{1, 1, 1, 1} * (1 - weight) + strip * weight;
}

} // namespace

double ScalarRule::blend(double lower, double strip) const {
    switch (mode) {
    case BlendMode::Replace:
        return lower * (1 - weight) + strip * weight;
    case BlendMode::Combine:
        if (multiplies) {
            return lower * (strip > 0 ? std::pow(strip, weight) : multiplier(strip, weight));
        }
        return lower + (strip - rest) * weight;
    case BlendMode::Add:
        return lower + strip * weight;
    case BlendMode::Subtract:
        return lower - strip * weight;
    case BlendMode::Multiply:
        break;
    }
    return lower * multiplier(strip, weight);
}

std::optional<double> ScalarRule::stripFor(double lower, double result) const {
    if (mode == BlendMode::Combine && multiplies && weight > leastFactor) {
        const std::optional<double> ratio = divided(result, lower);
        const double root = ratio.value_or(0) > 0 ? std::pow(*ratio, 1 / weight) : 0;
        if (root > 1e-12) {
            return root < 1e12 ? std::optional(root) : std::nullopt;
        }
        const std::optional<double> strip = ScalarRule{BlendMode::Multiply, weight}.stripFor(lower, result);
        return strip.value_or(1) <= 0 ? strip : std::nullopt;
    }
    // Every other rule is a straight line in the strip's value.
    const double atZero = blend(lower, 0);
    return divided(result - atZero, blend(lower, 1) - atZero);
}

std::optional<double> ScalarRule::lowerFor(double strip, double result) const {
    const double atZero = blend(0, strip);
    return divided(result - atZero, blend(1, strip) - atZero);
}

Quat RotationRule::blend(const Quat& lower, const Quat& strip) const {
    if (weight <= 0) {
        return lower;
    }
    const Quat l = withPositiveW(lower);
    const Quat s = withPositiveW(strip);
    switch (mode) {
    case BlendMode::Replace:
        return normalised(lower * (1 - weight) + nearTo(strip, lower) * weight, lower);
    case BlendMode::Combine:
        return normalised(lower * (weight < 1 ? power(s, weight) : s));
    case BlendMode::Add:
        return normalised(l + s * weight, lower);
    case BlendMode::Subtract: {
        const Quat left = l - s * weight;
        return dot(left, left) > 1e-8 ? normalised(left) : lower; // As the kernel has it.
    }
    case BlendMode::Multiply:
        break;
    }
    const Quat by = multipliers(s, weight);
    return normalised({l.w * by.w, l.x * by.x, l.y * by.y, l.z * by.z}, lower);
}

std::optional<Quat> RotationRule::stripFor(const Quat& lower, const Quat& result, const Quat& near) const {
    if (weight <= leastFactor) {
        return std::nullopt;
    }
    if (weight >= 1 && hasExactInverses()) {
        return mode == BlendMode::Replace ? result : inverse(lower) * result;
    }
    InverseChoice choice([&](const Quat& strip) { return blend(lower, strip); }, result, near);
    const Quat l = withPositiveW(lower);
    switch (mode) {
    case BlendMode::Replace:
        choice.considerLine(result, l * ((weight - 1) / weight));
        break;
    case BlendMode::Combine:
        choice.consider(power(inverse(lower) * result, 1 / weight));
        break;
    case BlendMode::Add:
        choice.considerLine(result, l * (-1 / weight));
        break;
    case BlendMode::Subtract:
        choice.considerLine(result, l * (1 / weight));
        break;
    case BlendMode::Multiply: {
        Quat offset;
        for (int index = 0; index < 4; ++index) {
            offset[index] = std::abs(l[index]) > leastFactor ? (weight - 1) / weight : 0;
        }
        choice.considerLine(quotient(result, l), offset);
        break;
    }
    }
    return choice.best();
}

std::optional<Quat> RotationRule::lowerFor(const Quat& strip, const Quat& result, const Quat& near) const {
    if (weight <= 0) {
        return result;
    }
    InverseChoice choice([&](const Quat& lower) { return blend(lower, strip); }, result, near);
    const Quat s = withPositiveW(strip);
    switch (mode) {
    case BlendMode::Replace:
        if (1 - weight > leastFactor) {
            choice.considerLine(result, s * (weight / (weight - 1)));
        }
        break;
    case BlendMode::Combine:
        return result * inverse(power(s, weight));
    case BlendMode::Add:
        choice.considerLine(result, s * -weight);
        break;
    case BlendMode::Subtract:
        choice.considerLine(result, s * weight);
        break;
    case BlendMode::Multiply:
        choice.consider(quotient(result, multipliers(s, weight)));
        break;
    }
    return choice.best();
}

} // namespace clipweave::eval
