#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"
#include "core/model/recipe.h"

namespace clipweave::crowd {

/// Two teams of twenty mannequins, and the table of eight equal outcomes.
Recipe defaultRecipe();

/// For each side: each attack with its reaction, and a death by any of the attacks.
std::vector<Outcome> evenOutcomes(const std::vector<Outcome>& exchanges, const std::vector<std::string>& deaths);

/// Shares `count` among the teams in their present proportions, and widens the field if it must.
Status setFighterCount(Recipe& recipe, std::uint64_t count);

/// The team's own area, or the one that it is given.
StartArea startArea(const Recipe& recipe, size_t team);
/// Where each of a team's fighters starts, facing the other teams. The recipe must be valid.
std::vector<Placement> startPlaces(const Recipe& recipe, size_t team);

/// Checks all but the names of clips. The error names the field as the recipe's file spells it.
Status validateRecipe(const Recipe& recipe);

} // namespace clipweave::crowd
