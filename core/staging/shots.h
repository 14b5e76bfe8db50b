#pragma once

#include "core/model/lookup.h"
#include "core/model/staging.h"

namespace clipweave::staging {

/// Adds a shot, or replaces the one with its id. It overwrites the frames that it covers: other shots are trimmed, cut
/// in two or dropped. A new one gets a name that no other has, and the playback range grows to take it in.
Result<Project> putShot(const Project& project, Shot shot);

} // namespace clipweave::staging
