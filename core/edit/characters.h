#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <string>

namespace clipweave::edit {

/// Adds `character`, which keeps its id and gets a unique name (its skeleton's, if empty). One with no tracks gets an
/// empty one, and one with no motion and no place stands clear of the others.
/// Its skeleton and clips must be in the project.
Result<Project> addCharacter(const Project& project, Character character);

/// The copy shares the clips, stands `sideways` metres along X from the original, and follows it in the list.
Result<Project> duplicateCharacter(const Project& project, CharacterId character, double sideways = 1,
                                   CharacterId* copy = nullptr);

Result<Project> renameCharacter(const Project& project, CharacterId character, const std::string& name);
Result<Project> colourCharacter(const Project& project, CharacterId character, std::optional<Rgb> colour);
/// Moves and turns all that the character plays.
Result<Project> placeCharacter(const Project& project, CharacterId character, const Placement& place);

/// With the event markers that are about it, the constraints that read it and its shots. Fails if one of its tracks is
/// locked.
Result<Project> deleteCharacter(const Project& project, CharacterId character);

} // namespace clipweave::edit
