#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <string>

namespace clipweave {

Result<Project> renameClip(const Project& project, ClipId clip, const std::string& name);
Result<Project> colourClip(const Project& project, ClipId clip, std::optional<Rgb> colour);

/// With every strip and action that plays it. Fails if one is on a locked track, or an additive strip refers to it.
Result<Project> deleteClip(const Project& project, ClipId clip);

/// Gives a clip strip a copy of its clip, so that keys on it change no other strip.
Result<Project> makeClipPrivate(const Project& project, StripId strip);

/// Adds a copy of a clip of the project under a new name, and returns its id.
ClipId addCopyOfClip(Project& project, ClipId clip);

/// Its own colour, or else one that its name picks, so that it is the same wherever it shows.
Rgb colourOf(const Clip& clip);
/// For a clip that is about to join the project: `colourOf`, or the next colour that fewer of its clips have.
Rgb distinctColour(const Project& project, const Clip& clip);

} // namespace clipweave
