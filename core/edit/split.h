#pragma once

#include "core/edit/strips.h"

namespace clipweave::edit {

/// Cuts a strip in two at `frame`. The stack's result is the same before and after. The earlier part keeps the id;
/// `later`, if given, gets that of the other. Fails if `frame` is not strictly inside the strip, or is in a fade.
Result<Project> splitStrip(const Project& project, StripId strip, Frame frame, StripId* later = nullptr);

} // namespace clipweave::edit
