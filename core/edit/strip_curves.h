#pragma once

#include "core/model/strip.h"

namespace clipweave::edit {

/// Gives at `sum - t` what the curve gave at `t`.
Curve mirroredCurve(Curve curve, Frame sum);

/// Replaces a strip's ramps by an influence curve that gives the same weight. That is exact for a constant influence;
/// the product of a curve and a ramp gets eight keys a frame.
void bakeRamps(TimedStrip& strip);

/// Multiplies the weight of `inner` by that of the meta around it.
void multiplyWeight(TimedStrip& inner, const Meta& meta);

} // namespace clipweave::edit
