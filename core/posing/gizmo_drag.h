#pragma once

#include "core/posing/gizmo.h"

namespace clipweave::posing {

/// What a drag has done since it began.
struct GizmoChange {
    GizmoKind kind = GizmoKind::Move;
    Vec3 move;           ///< In the world.
    Vec3 axis{0, 1, 0};  ///< In the world, of unit length.
    double angle = 0;    ///< Radians about `axis`, not wrapped.
    Vec3 scale{1, 1, 1}; ///< Along the gizmo's axes.
};

/// What snapping rounds to.
constexpr double moveSnapMetres = 0.05;
constexpr double turnSnapDegrees = 5;
constexpr double scaleSnapFactor = 0.1;

/// Turns the pointer's path into a move, a turn or a scale.
class GizmoDrag {
public:
    GizmoDrag(const GizmoHandle& handle, const GizmoFrame& frame, const render::Lens& lens,
              const render::ScreenPoint& start);

    const GizmoHandle& handle() const { return handle_; }
    const GizmoFrame& frame() const { return frame_; }
    /// Limits the drag in another way, as if it had been so from the start.
    void constrain(const GizmoHandle& handle, const Quat& axes);

    /// Call for each step of the pointer, so that whole turns are counted.
    void moveTo(const render::ScreenPoint& pixel);
    GizmoChange change(bool snaps) const;
    /// In place of the pointer: metres, degrees or a factor. A free move goes along the first axis.
    GizmoChange changeBy(double value) const;

private:
    Vec3 turnAxis() const;
    Vec3 draggedMove() const;
    double draggedAngle() const;
    double draggedFactor() const;
    Vec3 scaleBy(double factor) const;

    GizmoHandle handle_;
    GizmoFrame frame_;
    render::Lens lens_;
    render::ScreenPoint centre_;
    render::ScreenPoint start_;
    render::ScreenPoint pointer_;
    double swept_ = 0; ///< Radians that the pointer has gone round the centre, anticlockwise.
    bool isOnRing_;    ///< Whether the drag began on the ring that it turns.
};

} // namespace clipweave::posing
