#pragma once

#include "core/eval/natural/gait_blend.h"

namespace clipweave::eval {

/// Whether the body has to end where the later motion is, or that motion can be moved to meet it.
enum class Arrival : std::uint8_t { Fixed, Free };

/// Holds the planted feet of a blend still. What they would have slipped is made up in their swings and by the body,
/// and a foot that has no swing takes a step. `shortfall` is then what a free arrival leaves, or zero.
void plantFeet(GaitBlend& blend, Arrival arrival);

} // namespace clipweave::eval
