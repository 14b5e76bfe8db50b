#pragma once

#include "core/model/project.h"

namespace clipweave::edit {

/// For a strip that arrives on a track over others: it stops holding its ends, which would freeze all that
/// plays below it for the whole scene.
void stopHoldingOverLowerTracks(const Character& character, size_t track, Strip& strip);

} // namespace clipweave::edit
