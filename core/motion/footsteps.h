#pragma once

#include "core/edit/events.h"

namespace clipweave::motion {

/// An event for each landing. A foot that is down when `frames` begin has not landed, unless they are a cycle and it
/// is up at their end.
std::vector<ClipEvent> footstepsOf(std::span<const Contact> contacts, FrameRange frames, bool isCycle, double fps);

/// Puts the footsteps that `contacts` give in the place of those that a clip has.
void renewFootsteps(Clip& clip, std::span<const Contact> contacts, bool isCycle, double fps);

/// The same for a clip of the project, from its own contacts. False if no foot lands in it.
bool findFootsteps(Project& project, ClipId clip, const Shared<Skeleton>& skeleton);

/// The same for the clips of strips, and of those inside metas. Fails if there is no landing.
Result<Project> makeFootsteps(const Project& project, const edit::StripIds& strips);

} // namespace clipweave::motion
