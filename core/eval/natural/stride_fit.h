#pragma once

#include "core/eval/natural/supports.h"
#include "core/eval/strip_source.h"

namespace clipweave::eval {

/// Metres a second at which the planted feet of a gait that plays in place slide back. The marks are `step` seconds
/// apart. Zero for any other motion.
Vec3 treadmillUnder(const SupportRig& rig, std::span<const Landmarks> marks, double step);

/// The velocity, in metres a clip frame, at which the planted feet of a gait that plays in place would stand still.
/// Zero for any other clip: one that travels, stands, or only moves its feet to and fro.
Vec3 fittedTravel(const StripSource& keyed, double fps);

} // namespace clipweave::eval
