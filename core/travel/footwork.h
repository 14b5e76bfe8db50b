#pragma once

#include "core/travel/moments.h"

// These take moments that are in the world, in this order.

namespace clipweave::travel {

/// Holds each foot while it is planted, and makes up for that in its swings.
void plantFeet(const Walker& walker, Moments& moments);

/// Raises the body and each footprint to the floor. A foot is moved off the edge of a stair, tilts with a slope, and
/// clears what it swings over.
void followFloor(const Walker& walker, const Terrain& terrain, Moments& moments);

/// Raises the heel of a trailing or a lower foot, and then lowers the hips, where a leg would have to be straighter
/// than it is in its clip. Then sets each leg's reach, which may miss its ankle by `give` metres to keep the knee
/// smooth.
void keepFeetInReach(const Walker& walker, Moments& moments, double give = HUGE_VAL);

/// Smooth, and nowhere much below the values.
std::vector<double> envelopeOf(const std::vector<double>& values, double samples);

} // namespace clipweave::travel
