#pragma once

#include "core/edit/strips.h"

namespace clipweave::sources {

/// Makes a strip play another take, retargeted if need be. Its trims, joins, keys and events stay, and a cycle is cut
/// from the new take. Other strips of the old clip do not change.
Result<Project> replaceClip(const Project& project, StripId strip, ClipId take, Warnings& warnings);

} // namespace clipweave::sources
