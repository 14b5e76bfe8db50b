#pragma once

namespace clipweave {

/// The world is right-handed, in metres, with Y up. A character faces +Z, so its left is +X.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    double& operator[](int axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
    double operator[](int axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
    bool operator==(const Vec3&) const = default;
};

/// A rotation, w first.
struct Quat {
    double w = 1;
    double x = 0;
    double y = 0;
    double z = 0;

    double& operator[](int index) { return index == 0 ? w : (index == 1 ? x : (index == 2 ? y : z)); }
    double operator[](int index) const { return index == 0 ? w : (index == 1 ? x : (index == 2 ? y : z)); }
    bool operator==(const Quat&) const = default;
};

/// Scales, then turns, then moves.
struct Transform {
    Vec3 translation;
    Quat rotation;
    Vec3 scale{1, 1, 1};

    bool operator==(const Transform&) const = default;
};

} // namespace clipweave
