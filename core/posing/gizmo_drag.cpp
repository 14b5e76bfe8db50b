#include "core/posing/gizmo_drag.h"

namespace clipweave::posing {
namespace {

constexpr double smallestScaleFactor = 0.01;

/// A plane that is seen flatter than this cosine would turn a pixel into a leap.
constexpr double flattestPlane = 0.3;

double snappedTo(double value, double step) {
    return std::round(value / step) * step;
}

} // namespace

GizmoDrag::GizmoDrag(const GizmoHandle& handle, const GizmoFrame& frame, const render::Lens& lens,
                     const render::ScreenPoint& start)
    : handle_(handle), frame_(frame), lens_(lens),
      centre_(lens.project(frame.origin).value_or(render::ScreenPoint{lens.width / 2, lens.height / 2})), start_(start),
      pointer_(start), isOnRing_(handle.limit == GizmoHandle::Limit::Axis) {}

void GizmoDrag::constrain(const GizmoHandle& handle, const Quat& axes) {
    handle_ = handle;
    frame_.axes = axes;
    isOnRing_ = false;
}

void GizmoDrag::moveTo(const render::ScreenPoint& pixel) {
    const auto bearing = [&](const render::ScreenPoint& point) {
        return std::atan2(centre_.y - point.y, point.x - centre_.x);
    };
    swept_ += wrapAngle(bearing(pixel) - bearing(pointer_));
    pointer_ = pixel;
}

GizmoChange GizmoDrag::change(bool snaps) const {
    GizmoChange result;
    result.kind = handle_.kind;
    if (handle_.kind == GizmoKind::Move) {
        result.move = draggedMove();
        if (snaps) {
            const Vec3 local = inverse(frame_.axes) * result.move;
            result.move = frame_.axes * Vec3{snappedTo(local.x, moveSnapMetres), snappedTo(local.y, moveSnapMetres),
                                             snappedTo(local.z, moveSnapMetres)};
        }
    } else if (handle_.kind == GizmoKind::Rotate) {
        result.axis = turnAxis();
        result.angle = snaps ? snappedTo(draggedAngle(), toRadians(turnSnapDegrees)) : draggedAngle();
    } else {
        result.scale = scaleBy(snaps ? snappedTo(draggedFactor(), scaleSnapFactor) : draggedFactor());
    }
    return result;
}

GizmoChange GizmoDrag::changeBy(double value) const {
    GizmoChange result;
    result.kind = handle_.kind;
    if (handle_.kind == GizmoKind::Move) {
        const int firstInPlane = handle_.limit == GizmoHandle::Limit::Plane && handle_.axis == 0 ? 1 : 0;
        result.move = frame_.axis(handle_.limit == GizmoHandle::Limit::Axis ? handle_.axis : firstInPlane) * value;
    } else if (handle_.kind == GizmoKind::Rotate) {
        result.axis = turnAxis();
        result.angle = toRadians(value);
    } else {
        result.scale = scaleBy(value);
    }
    return result;
}

Vec3 GizmoDrag::turnAxis() const {
    return handle_.limit == GizmoHandle::Limit::Free ? normalised(lens_.eye - frame_.origin)
                                                     : frame_.axis(handle_.axis);
}

Vec3 GizmoDrag::draggedMove() const {
    const Vec3 axis = frame_.axis(handle_.axis);
    const auto across = [&](const Vec3& normal) -> std::optional<Vec3> {
        const auto from = lens_.rayAt(start_).meetPlane(frame_.origin, normal);
        const auto to = lens_.rayAt(pointer_).meetPlane(frame_.origin, normal);
        return from && to ? std::optional(*to - *from) : std::nullopt;
    };
    const Vec3 free = across(lens_.ahead).value_or(Vec3{});
    if (handle_.limit == GizmoHandle::Limit::Free) {
        return free;
    }
    if (handle_.limit == GizmoHandle::Limit::Plane) {
        // Towards the plane's horizon the pointer would throw things out of sight.
        const Vec3 move = across(axis).value_or(free - axis * dot(free, axis));
        return normalised(move) * std::min(length(move), length(free) * 12);
    }
    const Vec3 facing = normalised(cross(axis, cross(lens_.eye - frame_.origin, axis)));
    return axis * dot(across(facing).value_or(free), axis);
}

double GizmoDrag::draggedAngle() const {
    const Vec3 axis = turnAxis();
    const Vec3 toEye = normalised(lens_.eye - frame_.origin);
    const double facing = dot(axis, toEye);
    const double around = facing < 0 ? -swept_ : swept_;
    if (!isOnRing_) {
        return around;
    }
    if (std::abs(facing) < flattestPlane) {
        // The ring is nearly a line: pulling along it rolls its near side.
        const Vec3 roll = normalised(cross(axis, toEye));
        return dot(lens_.right * (pointer_.x - start_.x) + lens_.up * (start_.y - pointer_.y), roll) / gizmoRadius;
    }
    const auto from = lens_.rayAt(start_).meetPlane(frame_.origin, axis);
    const auto to = lens_.rayAt(pointer_).meetPlane(frame_.origin, axis);
    if (!from || !to) {
        return around;
    }
    const Vec3 a = *from - frame_.origin;
    const Vec3 b = *to - frame_.origin;
    return around + wrapAngle(std::atan2(dot(cross(a, b), axis), dot(a, b)) - around);
}

double GizmoDrag::draggedFactor() const {
    const double began = render::distance(start_, centre_);
    return began < gizmoRadius / 3 ? std::exp((pointer_.x - start_.x) / gizmoRadius / 2)
                                   : render::distance(pointer_, centre_) / began;
}

Vec3 GizmoDrag::scaleBy(double factor) const {
    Vec3 scale{1, 1, 1};
    for (int axis = 0; axis < 3; ++axis) {
        if (handle_.limit == GizmoHandle::Limit::Free ||
            (axis == handle_.axis) == (handle_.limit == GizmoHandle::Limit::Axis)) {
            scale[axis] = std::max(factor, smallestScaleFactor);
        }
    }
    return scale;
}

} // namespace clipweave::posing
