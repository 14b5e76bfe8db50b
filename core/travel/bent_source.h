#pragma once

#include "core/travel/solver.h"

namespace clipweave::travel {

/// What a strip plays, to be bent. Unless that is a plain range or cycle of its clip, it is recorded into a new clip.
BentSource sourceOfStrip(Project& project, const Walker& walker, const TimedStrip& strip);

/// As `bendTake`. A cycle repeats for as long as the path is.
Result<Solution> bendSource(const Project& project, const Walker& walker, const BentSource& source,
                            const std::vector<PathPoint>& points, const Terrain& terrain);

} // namespace clipweave::travel
