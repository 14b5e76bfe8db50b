#include "core/posing/gizmo.h"

namespace clipweave::posing {
namespace {

constexpr double handleReach = 7; ///< Pixels.
constexpr int ringSteps = 64;

/// Collects the outlines of one gizmo. Lengths are in ring radii.
class GizmoLayout {
public:
    GizmoLayout(const GizmoFrame& frame, const render::Lens& lens)
        : frame_(frame), lens_(lens), radius_(gizmoRadius * lens.metresPerPixel(frame.origin)),
          toEye_(normalised(lens.eye - frame.origin)) {}

    void addStalk(GizmoKind kind, int axis, double reach) {
        if (const Vec3 along = frame_.axis(axis); std::abs(dot(along, toEye_)) < 0.985) {
            add({kind, GizmoHandle::Limit::Axis, axis}, HandleOutline::Form::Stalk, {along * 0.24, along * reach});
        }
    }

    void addSquare(int axis) {
        const Vec3 u = frame_.axis((axis + 1) % 3);
        const Vec3 v = frame_.axis((axis + 2) % 3);
        if (std::abs(dot(frame_.axis(axis), toEye_)) > 0.2) {
            add({GizmoKind::Move, GizmoHandle::Limit::Plane, axis}, HandleOutline::Form::Patch,
                {(u + v) * 0.42, u * 0.66 + v * 0.42, (u + v) * 0.66, u * 0.42 + v * 0.66});
        }
    }

    void addDisc(const GizmoHandle& handle, const Vec3& normal, double size) {
        add(handle, HandleOutline::Form::Patch, arc(normal, size, pi));
    }

    /// A ring that is seen from the side shows only its near half, unless it is to be whole.
    void addRing(const GizmoHandle& handle, const Vec3& normal, double size, bool isWhole) {
        const double facing = std::abs(dot(normal, toEye_));
        add(handle, HandleOutline::Form::Arc,
            arc(normal, size, isWhole ? pi : pi / 2 * (1.08 + 0.92 * smoothStep((facing - 0.85) / 0.12))));
    }

    const Vec3& toEye() const { return toEye_; }
    std::vector<HandleOutline> finish() && { return std::move(outlines_); }

private:
    /// Reaches `spread` radians to each side of the point that is nearest to the eye.
    std::vector<Vec3> arc(const Vec3& normal, double size, double spread) const {
        const Vec3 sideways = cross(normal, toEye_);
        const Vec3 v = normalised(length(sideways) > 1e-3 ? sideways : cross(normal, lens_.up));
        const Vec3 u = cross(v, normal);
        std::vector<Vec3> offsets;
        for (int step = 0; step <= ringSteps; ++step) {
            const double angle = spread * (2.0 * step / ringSteps - 1);
            offsets.push_back((u * std::cos(angle) + v * std::sin(angle)) * size);
        }
        return offsets;
    }

    void add(const GizmoHandle& handle, HandleOutline::Form form, const std::vector<Vec3>& offsets) {
        HandleOutline outline{handle, form, {}};
        for (const Vec3& offset : offsets) {
            const auto pixel = lens_.project(frame_.origin + offset * radius_);
            if (!pixel) {
                return;
            }
            outline.points.push_back(*pixel);
        }
        outlines_.push_back(std::move(outline));
    }

    const GizmoFrame& frame_;
    const render::Lens& lens_;
    double radius_;
    Vec3 toEye_;
    std::vector<HandleOutline> outlines_;
};

double distanceToSegment(const render::ScreenPoint& point, const render::ScreenPoint& a, const render::ScreenPoint& b) {
    const Vec3 along{b.x - a.x, b.y - a.y, 0};
    const Vec3 offset{point.x - a.x, point.y - a.y, 0};
    return distance(offset, along * std::clamp(dot(offset, along) / (dot(along, along) + 1e-12), 0.0, 1.0));
}

double distanceToOutline(const HandleOutline& outline, const render::ScreenPoint& pixel) {
    const size_t count = outline.points.size();
    const bool isPatch = outline.form == HandleOutline::Form::Patch;
    double least = std::numeric_limits<double>::infinity();
    bool isInside = false;
    for (size_t index = 0; index + (isPatch ? 0 : 1) < count; ++index) {
        const render::ScreenPoint& a = outline.points[index];
        const render::ScreenPoint& b = outline.points[(index + 1) % count];
        least = std::min(least, distanceToSegment(pixel, a, b));
        if ((a.y > pixel.y) != (b.y > pixel.y) && pixel.x < a.x + (pixel.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            isInside = !isInside;
        }
    }
    // A patch is large enough already, and gives way to a line that runs right across it.
    return isPatch ? (isInside ? 2.5 : least + 4) : least;
}

} // namespace

std::vector<HandleOutline> layOutGizmo(GizmoKind kind, const GizmoFrame& frame, const render::Lens& lens) {
    GizmoLayout layout(frame, lens);
    const GizmoHandle free{kind, GizmoHandle::Limit::Free, 0};
    if (kind == GizmoKind::Rotate) {
        layout.addRing(free, layout.toEye(), 1.2, true);
    } else {
        layout.addDisc(free, layout.toEye(), 0.17);
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (kind == GizmoKind::Rotate) {
            layout.addRing({kind, GizmoHandle::Limit::Axis, axis}, frame.axis(axis), 1, false);
            continue;
        }
        if (kind == GizmoKind::Move) {
            layout.addSquare(axis);
        }
        layout.addStalk(kind, axis, 1.2);
    }
    return std::move(layout).finish();
}

std::vector<HandleOutline> layOutFloorGizmo(const GizmoFrame& frame, const render::Lens& lens) {
    GizmoLayout layout(frame, lens);
    layout.addDisc({GizmoKind::Move, GizmoHandle::Limit::Plane, 1}, frame.axis(1), 1);
    layout.addRing({GizmoKind::Rotate, GizmoHandle::Limit::Axis, 1}, frame.axis(1), 2, true);
    layout.addStalk(GizmoKind::Move, 0, 2.7);
    layout.addStalk(GizmoKind::Move, 2, 2.7);
    return std::move(layout).finish();
}

std::optional<GizmoHandle> handleAt(const std::vector<HandleOutline>& outlines, const render::ScreenPoint& pixel) {
    std::optional<GizmoHandle> nearest;
    double least = handleReach;
    for (const HandleOutline& outline : outlines) {
        if (const double away = distanceToOutline(outline, pixel); away <= least) {
            least = away;
            nearest = outline.handle;
        }
    }
    return nearest;
}

} // namespace clipweave::posing
