#pragma once

#include "core/edit/strips.h"

// What Reload and Replace Clip share: new motion takes the place of old, and what the user did to that stays.

namespace clipweave::sources {

/// `edited` with the motion of `fresh`. Its keys and events stay. Its contacts and footsteps do too, unless the feet
/// land at other times now.
Clip withNewMotion(const Project& project, const Shared<Clip>& edited, const Clip& fresh);

/// The cycle `loop`, cut from `fresh` instead: at the same frames if they are still a cycle, else at the nearest one.
/// `former` is what it was cut from, if that is known.
Result<Clip> cutAgain(const Project& project, const Clip& loop, const Shared<Clip>& former, const Shared<Clip>& fresh);

/// Fits a strip, which plays `now` in place of `was`, to its length. Trims stay, an end that was the clip's is the new
/// clip's, and later strips keep their joins. Where that cannot be, the strip keeps its length, with a warning.
void fitStripToClip(Project& project, StripId strip, const Clip& was, const Clip& now, Warnings& warnings);

} // namespace clipweave::sources
