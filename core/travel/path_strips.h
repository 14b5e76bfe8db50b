#pragma once

#include "core/model/lookup.h"
#include "core/travel/recording.h"

namespace clipweave::travel {

/// Gives the meta at `path` a strip and a clip for each of `clips`, from frame `start`. A strip whose motion is the
/// same as before stays, with its clip. The user's keys on the others go to those that take their place.
void fillMeta(Project& project, const StripPath& path, Frame start, std::vector<BentClip> clips);

} // namespace clipweave::travel
