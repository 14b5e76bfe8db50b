#pragma once

#include "core/base/progress.h"
#include "core/crowd/recipe.h"

namespace clipweave::crowd {

/// Adds a battle to the project, in place of any that it has: a character with one track of ordinary strips for each
/// fighter, a marker for each duel and each death, and the playback range. Fighters keep their edits, and
/// the deleted stay away.
/// The same project and recipe give the same result. An error names the recipe's field.
Result<Project> generateBattle(const Project& project, const Recipe& recipe, const Progress& progress = {},
                               Warnings* warnings = nullptr);

/// The recipe that the project's battle was made from.
Result<Recipe> battleRecipe(const Project& project);

/// The events, teams and survivors of the project's battle, as JSON.
Result<std::string> battleLog(const Project& project);

/// Without the characters that are in no team.
Project withoutBystanders(Project project);

} // namespace clipweave::crowd
