#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <optional>
#include <vector>

namespace clipweave::motion {

struct LoopCandidate {
    FrameRange frames; ///< In clip time.
    double seam = 0;   ///< Metres by which pose and velocity differ between its ends, before that is spread.
};

struct LoopSearch {
    double shortestSeconds = 0.5;
    double longestSeconds = 4;
    size_t count = 4;
};

/// The best few cycles in the part of its clip that a strip plays, best first, each clearly different from the others.
/// A cycle has to go somewhere and come back, so a pause in a lively take is none. Fails if the strip is too short.
Result<std::vector<LoopCandidate>> findLoops(const Project& project, StripId strip, const LoopSearch& search = {});

struct LoopOptions {
    std::optional<double> repeat; ///< Unset: as many whole cycles as keep the strip about as long, and at least 2.
    /// Whether the cycle's turn is taken out. Unset: if it is under 8 degrees, which is a straight walk's wobble.
    std::optional<bool> straight;
    /// Whether the strip sets in at the point of the stride at which it did. One that another leads into always does.
    bool keepsPhase = false;
};

/// Gives a strip a new clip of just `frames`, with the difference between its ends spread over the cycle, and repeats
/// it. The old clip stays in the library. The strips that follow keep their distance.
Result<Project> makeLoop(const Project& project, StripId strip, FrameRange frames, const LoopOptions& options = {});

} // namespace clipweave::motion
