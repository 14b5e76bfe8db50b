#pragma once

#include "core/motion/join/strip_pair.h"
#include "core/motion/joins.h"

namespace clipweave::motion {

/// Whether two strips can have a natural join: they play a figure, and do not add to the layers below.
bool canJoinNaturally(const StripPair& pair);

/// The best cuts and lengths for a natural join of such strips, best first. The likeliest are played and graded.
/// Empty if the strips are too short for one.
std::vector<JoinCandidate> findNaturalCuts(const Project& project, const StripPair& pair, const JoinSearch& search);

} // namespace clipweave::motion
