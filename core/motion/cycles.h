#pragma once

#include "core/motion/loops.h"

// What loops.h does to a strip, for a clip by itself.

namespace clipweave::motion {

/// Whether `frames` were made as a cycle, here or by an animator: they end in the very pose that they begin in.
bool isClosedCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames);

/// Its span and a tenth more, as far as a cycle may reach: many files leave out the frame that closes theirs.
FrameRange loopableFrames(const Clip& clip);

/// The clip, going on at the velocity of its end to the first of its sample times that is not before `last`.
Clip carriedOnTo(Clip clip, Frame last);

/// `LoopCandidate::seam` for these frames.
double seamOf(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps);

/// As `findLoops`, within `frames`. Empty if they are too short.
std::vector<LoopCandidate> cyclesIn(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames,
                                    double fps, const LoopSearch& search = {});

/// The clip that `makeLoop` makes, with the events inside `frames`. It has no name yet.
Clip cutCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames,
              std::optional<bool> straight, double fps);

} // namespace clipweave::motion
