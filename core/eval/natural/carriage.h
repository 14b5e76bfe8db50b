#pragma once

#include "core/eval/natural/gait_blend.h"

namespace clipweave::eval {

/// Carries a body over feet that `plantFeet` has placed. A foot that moves clears the floor, and the weight shifts to
/// the other one. To keep a far foot in reach, a trailing heel rises and the hips sink.
void carryBody(const SupportRig& rig, GaitBlend& blend);

} // namespace clipweave::eval
