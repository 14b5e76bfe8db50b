#include "core/render/camera.h"

namespace clipweave::render {
namespace {

constexpr double closestCamera = 0.005;
constexpr double furthestCamera = 50'000;
constexpr double framingMargin = 1.12;

} // namespace

void Bounds::add(const Vec3& point, double margin) {
    if (!std::isfinite(point.x + point.y + point.z + margin)) {
        return;
    }
    for (int axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], point[axis] - margin);
        high[axis] = std::max(high[axis], point[axis] + margin);
    }
}

void Bounds::add(const Bounds& other) {
    add(other.low);
    add(other.high);
}

void Camera::orbit(double yawBy, double pitchBy) {
    yaw = wrapAngle(yaw + yawBy);
    pitch = std::clamp(pitch + pitchBy, -pi / 2, pi / 2);
}

void Camera::pan(double across, double down) {
    target += (up() * down - right() * across) * (2 * distance * std::tan(fieldOfView / 2));
}

void Camera::zoom(double factor) {
    distance = std::clamp(distance * factor, closestCamera, furthestCamera);
}

void Camera::frame(const Bounds& bounds, double aspect) {
    if (!bounds.isEmpty()) {
        target = bounds.centre();
        distance = distanceToShow(bounds, aspect);
    }
}

double Camera::distanceToShow(const Bounds& bounds, double aspect) const {
    double needed = closestCamera;
    if (bounds.isEmpty()) {
        return needed;
    }
    const double slope = std::tan(fieldOfView / 2) / framingMargin;
    for (int index = 0; index < 8; ++index) {
        const Vec3 corner{(index & 1) != 0 ? bounds.high.x : bounds.low.x,
                          (index & 2) != 0 ? bounds.high.y : bounds.low.y,
                          (index & 4) != 0 ? bounds.high.z : bounds.low.z};
        const Vec3 offset = corner - target;
        const double spread = std::max(std::abs(dot(offset, up())), std::abs(dot(offset, right())) / aspect);
        needed = std::max(needed, dot(offset, back()) + spread / slope);
    }
    return std::min(needed, furthestCamera);
}

std::optional<Vec3> Ray::meetPlane(const Vec3& point, const Vec3& normal) const {
    const double approach = dot(direction, normal);
    if (std::abs(approach) < 1e-6) {
        return std::nullopt;
    }
    const double along = dot(point - origin, normal) / approach;
    return along > 0 ? std::optional(origin + direction * along) : std::nullopt;
}

Lens::Lens(const Camera& from, double pictureWidth, double pictureHeight)
    : camera(from), width(std::max(1.0, pictureWidth)), height(std::max(1.0, pictureHeight)),
      focalLength(height / 2 / std::tan(from.fieldOfView / 2)), eye(from.eye()), right(from.right()), up(from.up()),
      ahead(-from.back()) {}

Vec3 Lens::toView(const Vec3& point) const {
    const Vec3 offset = point - eye;
    return {dot(offset, right), dot(offset, up), dot(offset, ahead)};
}

std::optional<ScreenPoint> Lens::project(const Vec3& point) const {
    const Vec3 view = toView(point);
    if (!std::isfinite(view.x + view.y + view.z) || view.z < camera.nearest()) {
        return std::nullopt;
    }
    return ScreenPoint{width / 2 + view.x * focalLength / view.z, height / 2 - view.y * focalLength / view.z};
}

Ray Lens::rayAt(const ScreenPoint& pixel) const {
    return {eye, normalised(ahead * focalLength + right * (pixel.x - width / 2) + up * (height / 2 - pixel.y))};
}

double Lens::metresPerPixel(const Vec3& point) const {
    return std::max(toView(point).z, camera.nearest()) / focalLength;
}

bool Lens::mayShow(const Vec3& centre, double radius) const {
    const Vec3 view = toView(centre);
    const double reach = (view.z + radius) / focalLength / 2;
    return view.z + radius > 0 && std::abs(view.x) - radius < reach * width &&
           std::abs(view.y) - radius < reach * height;
}

} // namespace clipweave::render
