#pragma once

#include "core/travel/gait.h"

// The shortest paths: a step or two between known poses, so that many figures can share the clips and chain them.
namespace clipweave::travel {

/// The first pose of a clip, as a take. `stance` is where the figure stands in it, and the way that it faces.
Take standOf(const Walker& walker, const Shared<Clip>& clip, const Placement& stance);

/// The pose at one end of a manoeuvre.
struct ManoeuvreEnd {
    const Gait* gait = nullptr; ///< Null for the stand.
    size_t swinging = 0;        ///< The foot that is in the middle of its swing.
    Frame margin = 0;           ///< How far a join reaches to each side of it.
};

/// A start, a stop or a change of gait, which ends on the other foot; or steps from the stand to the stand.
struct Manoeuvre {
    ManoeuvreEnd from;
    ManoeuvreEnd to;
    Placement end;   ///< Seen from the beginning.
    double pace = 1; ///< Of steps between two stands. 1 is as brisk as a boxer's.
};

struct SolvedManoeuvre {
    Clip clip;         ///< It begins at the origin. It has no name yet.
    FrameRange frames; ///< Between its ends. The margins lie outside, and play the gait or the stand as it is.
};

SolvedManoeuvre solveManoeuvre(const Walker& walker, const Take& stand, const Manoeuvre& manoeuvre);

} // namespace clipweave::travel
