#pragma once

#include "core/model/project.h"

#include <optional>

namespace clipweave::motion {

/// Gives a strip a loop of one stride, so that a join can have as many as it needs. The strip stays as long, and begins
/// where it did. Unset unless it plays a short take that is one steady gait all through, of which a loop loses nothing.
/// `roughestSeam` is the share of a join's limits that the seam must stay under.
std::optional<Project> loopShortGait(const Project& project, StripId strip, double roughestSeam);

} // namespace clipweave::motion
