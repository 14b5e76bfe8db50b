#pragma once

#include "core/eval/bound_stack.h"
#include "core/eval/timing.h"

// Where strips stand on the floor: matching and looping.

namespace clipweave::eval {

/// Whether it is a meta that takes the match and offset of its first strip.
bool inheritsMatch(const TimedStrip& strip);
Placement offsetOf(const TimedStrip& strip);

/// How far one cycle of a strip's clip range carries and turns the body.
Placement cyclePlacement(const StripSource& source, const ClipStrip& strip, double fps);

/// What the strip's loop mode does to the root at that point.
Placement loopPlacement(const BoundStrip& bound, const ClipTime& time);

/// Fills in every strip's root match and placement. Root matches whose two strips have not changed are kept.
void placeStrips(BoundRow& row, bool metaTakesFirstOffset);

/// Where the figure stands when a matched strip takes over, in the space of the row: the origin of its offset.
Placement meetingPoint(const RootMatch& rootMatch, const Placement& neighbourPlacement);

} // namespace clipweave::eval
