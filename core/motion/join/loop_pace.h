#pragma once

#include "core/model/project.h"
#include "core/motion/clip_grid.h"

namespace clipweave::motion {

/// The frames that end at the point of the stride at which they begin. They are `frames`, unless those are a little
/// short of whole steps or beyond them; then the nearest, as far as the clip has them.
FrameRange framesInStep(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps);

/// Plays a cycle, with its events and contacts, in the time of a grid and no longer in `from`.
void fitCycle(Clip& cycle, FrameRange from, const ClipGrid& grid);

} // namespace clipweave::motion
