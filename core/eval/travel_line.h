#pragma once

#include "core/math/placement.h"
#include "core/model/basics.h"

#include <functional>

namespace clipweave::eval {

/// The line along which a figure travels. Hips swing and sway about it with each step, and a join that followed them
/// would bend a straight path and shift it sideways.
struct TravelLine {
    Placement line; ///< A point of it, and its heading: the way that the figure faces, steadied.
    /// 1 if the figure travels forwards along it; 0 if it stands or turns sharply, when only the heading counts.
    double trust = 0;

    /// `point`, taken `share` of the way sideways on to the line, as far as that is trusted.
    Vec3 withoutSway(const Vec3& point, double share) const;
};

/// The line around `clipTime`. `stanceAt` gives the place and facing of the body at any time within `clip`.
TravelLine travelLineAt(const std::function<Placement(Frame)>& stanceAt, FrameRange clip, Frame clipTime, double fps);

} // namespace clipweave::eval
