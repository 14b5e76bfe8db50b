#pragma once

#include "core/model/project.h"

namespace clipweave::game {

/// The part of `frames` that a looping row plays: all of them if they close, one stride of a gait, and of an idle as
/// much as closes.
FrameRange bestCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps);

} // namespace clipweave::game
