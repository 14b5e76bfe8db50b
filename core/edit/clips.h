#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <string>

namespace clipweave::edit {

Result<Project> renameClip(const Project& project, ClipId clip, const std::string& name);
Result<Project> colourClip(const Project& project, ClipId clip, std::optional<Rgb> colour);

/// With every strip and action that plays it. Fails if one is on a locked track, or an additive strip refers to it.
Result<Project> deleteClip(const Project& project, ClipId clip);

/// Ends a clip strip's link, and gives it a copy of its clip if anything else plays that.
Result<Project> makeClipPrivate(const Project& project, StripId strip);

/// Which users of a clip a key changes.
enum class KeyScope : std::uint8_t {
    Strip,   ///< The keyed strip or action, and the strips that are linked to it.
    AllUsers ///< Everything that plays the clip.
};

/// The clip that keys go into for some clip strips of a character, which play one clip, or for its action if there are
/// none. If others play it that `scope` spares, these strips get a copy. Fails if a key would change a locked track.
Result<ClipId> clipToKey(Project& project, CharacterId character, const std::vector<StripId>& strips, KeyScope scope);

/// Adds a copy of a clip of the project under a new name, and returns its id.
ClipId addCopyOfClip(Project& project, ClipId clip);

/// Its own colour, or else one that its name picks, so that it is the same wherever it shows.
Rgb colourOf(const Clip& clip);
/// For a clip that is about to join the project: `colourOf`, or the next colour that fewer of its clips have.
Rgb distinctColour(const Project& project, const Clip& clip);

} // namespace clipweave::edit
