#pragma once

#include "core/eval/strip_source.h"

namespace clipweave::eval {

/// The velocity, in metres a clip frame, at which the planted feet of a gait that plays in place would stand still.
/// Zero for any other clip: one that travels, stands, or only moves its feet to and fro.
Vec3 fittedTravel(const StripSource& keyed, double fps);

} // namespace clipweave::eval
