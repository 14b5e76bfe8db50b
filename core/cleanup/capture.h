#pragma once

#include "core/cleanup/faults.h"
#include "core/model/strip.h"

namespace clipweave::cleanup {

/// Frames of a clip that Clean Up does not trust, and fills in.
struct Suspect {
    FrameRange frames;
    Fault fault = Fault::Spike;
    std::string bone;
};

struct Cleaned {
    Clip clip;
    std::vector<Suspect> suspects; ///< By their starts.
    double noise = 0;              ///< The median over the rotations that move, in radians about each axis.
};

/// Takes the faults and the noise out of those channels of a clip that are sampled as capture is. The others, and the
/// settings for the floor and the feet, are left alone.
Cleaned cleanCapture(const Clip& clip, const CleanUp& settings, double fps);

/// `curve` plus the difference of two others.
Curve withDifference(const Curve& curve, const Curve& from, const Curve& to);

} // namespace clipweave::cleanup
