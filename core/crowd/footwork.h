#pragma once

#include "core/pose/pose.h"

#include <functional>

namespace clipweave::crowd {

/// When a foot leaves the one motion for the other, and how high it is lifted on the way.
struct FootChange {
    FrameRange during;
    double lift = 0;
};

/// A change from one motion to another in which feet step rather than slide.
struct Footwork {
    std::function<pose::Pose(Frame)> from;
    std::function<pose::Pose(Frame)> to;
    FrameRange frames; ///< Of the whole clip.
    FrameRange body;   ///< When all but the feet change over.
    FootChange left;
    FootChange right;
    std::function<double(Frame)> crouch{}; ///< Metres that the hips sink. May be empty.

    FootChange& foot(Side side) { return side == Side::Left ? left : right; }
};

/// The skeleton must have legs.
Clip bakeFootwork(const Skeleton& skeleton, const Footwork& footwork, Frame step);

} // namespace clipweave::crowd
