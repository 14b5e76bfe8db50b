#pragma once

#include "core/render/camera.h"

#include <cstdint>
#include <vector>

namespace clipweave::posing {

enum class GizmoKind : std::uint8_t { Move, Rotate, Scale };

/// One way to drag.
struct GizmoHandle {
    enum class Limit : std::uint8_t {
        Free,  ///< In the picture's plane, about the line of sight, or evenly.
        Axis,  ///< Along or about `axis`.
        Plane, ///< Along the other two axes.
    };

    GizmoKind kind = GizmoKind::Move;
    Limit limit = Limit::Free;
    int axis = 0;

    bool operator==(const GizmoHandle&) const = default;
};

/// Where a gizmo stands in the world, and how its axes lie.
struct GizmoFrame {
    Vec3 origin;
    Quat axes;

    Vec3 axis(int index) const {
        Vec3 unit;
        unit[index] = 1;
        return axes * unit;
    }
};

/// A handle as the picture shows it. Painting and hit-testing both read this.
struct HandleOutline {
    enum class Form : std::uint8_t {
        Stalk, ///< Two points; the second has the arrowhead or knob.
        Arc,
        Patch, ///< A filled convex polygon.
    };

    GizmoHandle handle;
    Form form = Form::Stalk;
    std::vector<render::ScreenPoint> points;
};

/// Of a ring, in pixels. Stalks are a little longer.
constexpr double gizmoRadius = 58;

/// Handles that are seen end-on, and so cannot be dragged well, are left out.
std::vector<HandleOutline> layOutGizmo(GizmoKind kind, const GizmoFrame& frame, const render::Lens& lens);
/// Moves along the floor, and turns about the vertical.
std::vector<HandleOutline> layOutFloorGizmo(const GizmoFrame& frame, const render::Lens& lens);

std::optional<GizmoHandle> handleAt(const std::vector<HandleOutline>& outlines, const render::ScreenPoint& pixel);

} // namespace clipweave::posing
