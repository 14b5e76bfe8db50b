#pragma once

#include "core/eval/natural/gait_blend.h"

namespace clipweave::eval {

/// The curves that Combine plays over a smooth fade of two motions to give the join that `blend` plans. They run from
/// frame 0 to `frames`, and change nothing at either end. `link` takes the later motion into the space of the earlier.
Clip correctionOfFade(const SupportRig& rig, const GaitBlend& blend, const std::array<MotionSampler, 2>& play,
                      const Placement& link, Frame frames);

} // namespace clipweave::eval
