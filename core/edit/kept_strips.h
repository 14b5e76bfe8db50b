#pragma once

#include "core/model/project.h"

// Where the user's edits go when a generator can no longer use them.
namespace clipweave::edit {

constexpr const char* keptTrackName = "Kept edits";

/// Renames those of `row` whose names the character has already.
void nameApart(StripRow& row, const Character& character);

/// Puts a valid row, with new ids, on a muted track whose name begins with `trackName`. One is added on top if none
/// has room. The track `spared` stays as it is.
void setAside(Character& character, StripRow strips, const std::string& trackName = keptTrackName, TrackId spared = {});

} // namespace clipweave::edit
