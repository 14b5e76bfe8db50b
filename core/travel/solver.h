#pragma once

#include "core/travel/recording.h"

// The solver by itself. It knows nothing of tracks or of the library: path_edits.h puts its result into a project.

namespace clipweave::travel {

struct Solution {
    /// In time order. Where two overlap they are in step and on the same footprints.
    std::vector<BentClip> clips;
    std::vector<PathMark> marks; ///< One for each point.
    std::vector<PathStep> steps;
    std::vector<size_t> late; ///< The points whose time cannot be met. Their marks have the nearest that can.
    Warnings warnings;
};

/// From a stand on the first point, through the others, to a stand on the last:
///
///     const auto repertoire = Repertoire::of(*Walker::of(skeleton, fps), clips);
///     const Result<Solution> solved = solvePath(*repertoire, {{{0, 0, 0}}, {{3, 0, 4}}});
///
/// Safe to call from many threads. Fails if the repertoire lacks strides or a stand, or the points are not valid.
Result<Solution> solvePath(const Repertoire& repertoire, const std::vector<PathPoint>& points,
                           const TravelOptions& options = {});

/// Lays a take along the points as it is, with no search and no stops. Its strides are drawn out or shortened a little
/// so that it ends on the last point. Beyond that it is cut off there, or falls short with a warning.
Result<Solution> bendTake(const Walker& walker, const Take& take, const std::vector<PathPoint>& points,
                          const Terrain& terrain = {});

/// The route that `bendTake` follows for a motion of that many metres a second.
Route routeOfBend(const Walker& walker, const std::vector<PathPoint>& points, double speed, const Terrain& terrain);

/// Metres that a take's path covers.
double lengthOf(const Take& take);

} // namespace clipweave::travel
