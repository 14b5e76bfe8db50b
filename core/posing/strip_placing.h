#pragma once

#include "core/eval/evaluator.h"
#include "core/posing/gizmo_drag.h"

namespace clipweave::posing {

/// Where on the floor a strip has the figure at `frame`, or at its nearer end, and the way that it faces.
/// Unset for a transition, or a strip that is gone. `evaluator` is of the strip's character.
std::optional<GizmoFrame> stripFooting(const Project& project, const eval::Evaluator& evaluator, StripId strip,
                                       Frame frame);

/// The value of TimedStrip::placement that moves a strip along the floor, or turns it about the vertical through
/// `pivot`. A matched strip stays matched, with an offset. Unset if that changes nothing.
std::optional<Placement> placementAfter(const eval::Evaluator& evaluator, StripId strip, const GizmoChange& change,
                                        const Vec3& pivot);

} // namespace clipweave::posing
