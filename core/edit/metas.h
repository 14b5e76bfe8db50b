#pragma once

#include "core/edit/strips.h"

namespace clipweave::edit {

/// Puts strips of one row, with all that lies between them, into a new meta. The result stays the same.
Result<Project> groupStrips(const Project& project, const StripIds& strips, StripId* meta = nullptr);

/// Puts a meta's strips in its place, and hands its settings down to them. The result stays the same; where no
/// settings can do that, it fails and names the frame.
Result<Project> ungroupStrip(const Project& project, StripId meta, StripIds* released = nullptr);

} // namespace clipweave::edit
