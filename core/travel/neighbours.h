#pragma once

#include "core/model/lookup.h"
#include "core/travel/plan.h"

// How a path meets the strip before it.

namespace clipweave::travel {

/// Where the hips are over the floor, and the way that they face, before any constraint.
PathPoint standpointIn(const eval::Evaluator& evaluator, Frame frame, const eval::StackView& view);

/// Whether the strip at `path` takes the figure over from the one before it.
bool followsAnother(const Project& project, const StripPath& path);

/// Where that one would bring the figure to rest, in a join with a stand that is matched to it.
PathPoint anchorOf(const Project& project, const StripPath& path, const Repertoire& repertoire);

/// Where a path takes over from a figure that is still under way at the end of their join, and with which strides.
struct MovingStart {
    PathPoint anchor;
    LeadIn leadIn;
};

/// Unset if the figure is at rest by then, or had better stop before it goes to `next`, which is in the scene.
std::optional<MovingStart> movingStartOf(const Project& project, const StripPath& path, const Repertoire& repertoire,
                                         const Vec3& next);

/// The frame from which a stand best joins the last strip of a row; 0 if there is none.
Frame startAfter(const Project& project, const StripRow& row, const Repertoire& repertoire);

} // namespace clipweave::travel
