#pragma once

#include "core/model/lookup.h"
#include "core/travel/repertoire.h"

// How a path meets the strip before it.

namespace clipweave::travel {

/// Where the hips are over the floor, and the way that they face, before any constraint.
PathPoint standpointIn(const eval::Evaluator& evaluator, Frame frame, const eval::StackView& view);

/// Whether the strip at `path` takes the figure over from the one before it.
bool followsAnother(const Project& project, const StripPath& path);

/// Where that one would bring the figure to rest, in a join with a stand that is matched to it.
PathPoint anchorOf(const Project& project, const StripPath& path, const Repertoire& repertoire);

/// The frame from which a stand best joins the last strip of a row; 0 if there is none.
Frame startAfter(const Project& project, const StripRow& row, const Repertoire& repertoire);

} // namespace clipweave::travel
