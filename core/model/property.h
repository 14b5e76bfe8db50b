#pragma once

#include <array>
#include <cstdint>

namespace clipweave {

/// What can be animated. A bone's properties come first, and are relative to its rest transform; it plays `Rotation`
/// or `RotationEuler`, by its mode. Each of the others is one number with a name of its own.
enum class Property : std::uint8_t { Location, Rotation, RotationEuler, Scale, Morph, Visibility, Lens };

/// The components of one property: w x y z, or up to three numbers and then zeros.
using ChannelValue = std::array<double, 4>;

/// What Combine does with two values.
enum class Blending : std::uint8_t { Additive, Multiplicative, Quaternion };

/// All that playing, keying and merging know of a property.
struct PropertyRule {
    int components = 1;
    Blending blending = Blending::Additive;
    ChannelValue rest{};      ///< A scalar may have its own: see ChannelLayout::rest.
    double metresPerUnit = 0; ///< What a change of 1 counts as in a tolerance. A bone's is measured instead.
    bool steps = false;       ///< It is on or off, and its keys hold until the next.
};

inline constexpr auto propertyRules = std::to_array<PropertyRule>({
    {3, Blending::Additive},
    {4, Blending::Quaternion, {1, 0, 0, 0}},
    {3, Blending::Additive},
    {3, Blending::Multiplicative, {1, 1, 1, 0}},
    {1, Blending::Additive, {}, 0.1}, // Few shapes of a face move a point further.
    {1, Blending::Additive, {1}, 0.1, true},
    {1, Blending::Additive, {}, 0.1}, // A millimetre of a 35 mm lens moves the picture's edge that far at 7 m.
});

/// A visibility shows its parts from half way up, so a fade between two clips switches in its middle.
constexpr bool isOn(double value) {
    return value >= 0.5;
}

constexpr const PropertyRule& ruleOf(Property property) {
    return propertyRules[static_cast<std::size_t>(property)];
}
constexpr int componentCount(Property property) {
    return ruleOf(property).components;
}
constexpr double defaultComponent(Property property, int index) {
    return ruleOf(property).rest[index];
}
constexpr bool isQuaternion(Property property) {
    return ruleOf(property).blending == Blending::Quaternion;
}
constexpr bool isFactor(Property property) {
    return ruleOf(property).blending == Blending::Multiplicative;
}
/// How many parts of it blend each on its own, with a weight of its own.
constexpr int partCount(Property property) {
    return isQuaternion(property) ? 1 : componentCount(property);
}
constexpr bool belongsToBone(Property property) {
    return property <= Property::Scale;
}

} // namespace clipweave
