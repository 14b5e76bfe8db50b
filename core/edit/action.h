#pragma once

#include "core/model/lookup.h"

#include <functional>

namespace clipweave::edit {

/// Sets the blend, influence or extension of a character's action. Fails if it has none.
Result<Project> changeAction(const Project& project, CharacterId character, const std::function<void(Action&)>& change);

/// Makes a clip the character's action; an unset `clip` leaves it with none. The clips stay in the project.
Result<Project> setAction(const Project& project, CharacterId character, ClipId clip);

/// Turns the action into a strip on a new top track. The result stays the same.
Result<Project> pushDown(const Project& project, CharacterId character, StripId* strip = nullptr);

} // namespace clipweave::edit
