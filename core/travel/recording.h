#pragma once

#include "core/travel/playout.h"

namespace clipweave::travel {

/// A stretch of one of the user's clips, bent along the path. Where it overlaps another, both stand on the same feet.
struct BentClip {
    Clip clip; ///< From frame 0, in the space of the path. It has no name yet.
    ClipId source;
    Frame start = 0; ///< From the start of the path.
};

/// Poses the whole figure at each moment, with its legs on their feet, and gives each piece its curves.
std::vector<BentClip> recordPieces(const Walker& walker, const TakeSample& rest, const Moments& moments,
                                   std::span<const Piece> pieces);

} // namespace clipweave::travel
