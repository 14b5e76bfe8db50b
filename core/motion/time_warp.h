#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

// These write Strip::timeCurve, on top of any that is there. The strip gets longer or shorter to play all that it did,
// and the strips that follow keep their distance. They fail on a strip that repeats.
namespace clipweave::motion {

/// Plays the scene frames `frames` of a strip at `speed` times their present pace, easing into that and out of it.
Result<Project> changePace(const Project& project, StripId strip, FrameRange frames, double speed);

/// Eases to a stop on the pose at `frame`, stays there for `length` frames, and eases on.
Result<Project> holdPose(const Project& project, StripId strip, Frame frame, Frame length);

/// The strip plays its whole range evenly again, at the clip's own speed.
Result<Project> removeTimeWarp(const Project& project, StripId strip);

} // namespace clipweave::motion
