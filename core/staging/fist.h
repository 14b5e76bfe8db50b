#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

// Fingers that close on a prop: a strip with one pose, on a track of its own, to be tweaked or deleted as any other.

namespace clipweave::staging {

/// Closes the hand for those frames, with an ease outside each end. It does nothing to a hand without fingers.
Result<Project> closeHand(const Project& project, CharacterId figure, Side side, FrameRange frames, Frame ease);

/// If `closeHand` has it closed at that frame, it opens after it.
Project openHand(Project project, CharacterId figure, Side side, Frame frame);

} // namespace clipweave::staging
