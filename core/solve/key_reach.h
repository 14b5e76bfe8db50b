#pragma once

#include "core/solve/key_writing.h"
#include "core/solve/stack_solver.h"

namespace clipweave::solve {

/// One place in a strip's clip where a key eases the curves.
struct KeySite {
    StripId strip; ///< Unset for the action.
    KeyPlace place;
    Frame played = 0; ///< The clip frame nearest to the key that the strip plays.
    double turn = 0; ///< Radians about the vertical that take a change of the root from the key's own site to this one.
};

/// Where a key goes, and then wherever its falloff carries on: round the seam of a strip that repeats, and in the
/// strips that continue its motion, as after a split. Empty if the destination does not play at the key.
std::vector<KeySite> findKeySites(const Project& project, const eval::BoundStack& stack, const KeyRequest& request);

/// The halves of a split share a frame, and the earlier plays it. A key there on the later goes to that one, and
/// carries on from it. Any other destination stays.
KeyDestination playingHalf(const Project& project, const eval::BoundStack& stack, KeyDestination destination,
                           Frame frame);

} // namespace clipweave::solve
