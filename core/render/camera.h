#pragma once

#include "core/math/transform.h"

#include <limits>
#include <optional>

namespace clipweave::render {

/// A box along the world's axes.
struct Bounds {
    Vec3 low = Vec3{1, 1, 1} * std::numeric_limits<double>::infinity();
    Vec3 high = -low;

    bool isEmpty() const { return low.x > high.x; }
    Vec3 centre() const { return (low + high) / 2; }
    /// Half of the diagonal.
    double radius() const { return isEmpty() ? 0 : clipweave::distance(low, high) / 2; }
    /// Takes in a ball. One that is not finite is ignored.
    void add(const Vec3& point, double margin = 0);
    void add(const Bounds& other);
};

/// Looks at a target from a point on a sphere around it.
struct Camera {
    Vec3 target{0, 0.9, 0};
    double yaw = toRadians(45);   ///< 0 looks at the face of a figure that faces +Z.
    double pitch = toRadians(14); ///< Above the horizon.
    double distance = 4.6;
    double fieldOfView = toRadians(32); ///< From top to bottom.
    double roll = 0;                    ///< About the line of sight, anticlockwise. Only a camera of the scene has any.

    Vec3 right() const {
        const Vec3 level{std::cos(yaw), 0, -std::sin(yaw)};
        return level * std::cos(roll) + cross(back(), level) * std::sin(roll);
    }
    Vec3 up() const { return cross(back(), right()); }
    /// From the target towards the eye.
    Vec3 back() const { return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)}; }
    Vec3 eye() const { return target + back() * distance; }
    /// Nothing closer to the eye than this is drawn.
    double nearest() const { return distance / 50; }

    void orbit(double yawBy, double pitchBy);
    /// Drags the picture by shares of its height, rightwards and downwards.
    void pan(double across, double down);
    /// A factor under 1 moves closer.
    void zoom(double factor);
    /// Aims at the box and moves just far enough away to show it in a picture of `aspect` (width over height).
    void frame(const Bounds& bounds, double aspect);
    /// How far away the eye must be to show the box with the present aim.
    double distanceToShow(const Bounds& bounds, double aspect) const;

    bool operator==(const Camera&) const = default;
};

/// In pixels from the picture's top left corner.
struct ScreenPoint {
    double x = 0;
    double y = 0;
};

inline double distance(const ScreenPoint& a, const ScreenPoint& b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of unit length.

    /// Where it meets the plane; unset if that is behind it, or it runs along the plane.
    std::optional<Vec3> meetPlane(const Vec3& point, const Vec3& normal) const;
};

/// A camera and a picture size: maps between the world and pixels.
struct Lens {
    Lens(const Camera& from, double pictureWidth, double pictureHeight);

    /// Rightwards, upwards, and away from the eye.
    Vec3 toView(const Vec3& point) const;
    /// Unset if the point is behind the eye or too near it.
    std::optional<ScreenPoint> project(const Vec3& point) const;
    Ray rayAt(const ScreenPoint& pixel) const;
    double metresPerPixel(const Vec3& point) const;
    /// False only if no part of the ball is in the picture.
    bool mayShow(const Vec3& centre, double radius) const;

    Camera camera;
    double width;
    double height;
    double focalLength; ///< In pixels.
    Vec3 eye;
    Vec3 right;
    Vec3 up;
    Vec3 ahead;
};

} // namespace clipweave::render
