#pragma once

#include "core/model/lookup.h"
#include "core/travel/recording.h"

namespace clipweave::travel {

/// Gives the meta at `path` a strip and a clip for each of `clips`, from frame `start`, and returns the record of them.
/// A strip whose motion is the same as before stays, with its clip and its edits. Keys, events and settings of the
/// others go to those that take their place. What fits nowhere goes to a muted track, with a warning.
std::vector<PathPiece> fillMeta(Project& project, const StripPath& path, Frame start, std::vector<BentClip> clips,
                                Warnings* warnings);

} // namespace clipweave::travel
