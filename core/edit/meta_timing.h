#pragma once

#include "core/edit/strips.h"

// A meta has no timing apart from its strips', so these read and change that.

namespace clipweave::edit {

/// 1 is the clip's own. That of a meta is that of its first clip strip.
double speedOf(const Strip& strip);
/// Of a clip strip, or of a meta and all in it alike. It keeps its start.
Result<Project> setStripSpeed(const Project& project, StripId strip, double speed, Ripple ripple = Ripple::Off);

/// How often the same run of strips follows itself in a meta; at least 1.
size_t repeatsOf(const Meta& meta);
/// Adds or drops whole runs. New ones are linked to the last, so that they are keyed as one, and carry on from it.
Result<Project> repeatMeta(const Project& project, StripId meta, double times, Ripple ripple = Ripple::Off);

} // namespace clipweave::edit
