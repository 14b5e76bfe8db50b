#pragma once

#include "core/eval/strip_source.h"
#include "core/eval/travel_line.h"

// A clip's path, as against its pose: where the figure is, which way it faces, and how high the ground is.

namespace clipweave::eval {

/// A bone in the clip's own space, without the user's keys of limited reach.
Transform boneInClip(const StripSource& keyed, int bone, Frame clipTime);

/// Where the body is and which way its hips face, at one instant.
Placement bodyStance(const StripSource& source, Frame clipTime);

/// A figure that keeps looking along its clip's forward axis while its hips point elsewhere, as in a strafe or a
/// fighter's stance, faces along that axis. Any other keeps `travel`.
TravelLine facingAhead(TravelLine travel, const StripSource& source, Frame clipTime, double fps);

/// Whether a cycle's path runs straight, though its hips end a little turned.
bool travelsStraight(const StripSource& source, FrameRange cycle, double fps);

/// The height of the ground under the figure: 0 throughout, unless the clip goes up or down stairs or a slope.
double groundAt(const StripSource& source, Frame clipTime, double fps);

/// Radians by which the hips are turned from the way that the figure faces, as they are with each step.
double swingAt(const StripSource& keyed, Frame clipTime, double fps);

/// How much higher each repeat of a cycle starts.
double riseOver(const StripSource& source, FrameRange cycle, double fps);

} // namespace clipweave::eval
