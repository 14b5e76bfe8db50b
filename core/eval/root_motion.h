#pragma once

#include "core/eval/bound_stack.h"
#include "core/eval/timing.h"

// Where strips stand on the floor: matching and looping.

namespace clipweave {

/// A meta with no match of its own takes the match and offset of its first strip, so that grouping changes nothing.
bool inheritsMatch(const Strip& strip);
const Match& matchOf(const Strip& strip);
Placement offsetOf(const Strip& strip);

/// How far one cycle of a strip's clip range carries and turns the body.
Placement cyclePlacement(const StripSource& source, const Strip& strip);

/// What the strip's loop mode does to the root at that point.
Placement loopPlacement(const BoundStrip& bound, const ClipTime& time);

/// Fills in every strip's root match and placement. Root matches whose two strips have not changed are kept.
void placeStrips(BoundRow& row, bool metaTakesFirstOffset);

/// Where the figure stands when a matched strip takes over, in the space of the row: the origin of its offset.
Placement meetingPoint(const RootMatch& rootMatch, const Placement& neighbourPlacement);

} // namespace clipweave
