#pragma once

#include "core/crowd/recipe.h"

#include <filesystem>

namespace clipweave::crowd {

/// A recipe, and the project that holds its character and clips.
struct CastRecipe {
    Project project;
    Recipe recipe;
};

/// Reads a recipe's file, and adds the character and motion files that it names to `project`. What it leaves out
/// is suggested for its character: the one that it names, or else `fallback`, or else the mannequin.
Result<CastRecipe> loadRecipe(const std::filesystem::path& path, const Project& project, SkeletonId fallback = {});
/// The same for the text of a file at `path`, which need not exist.
Result<CastRecipe> recipeFromText(std::string text, const std::filesystem::path& path, const Project& project,
                                  SkeletonId fallback = {});

/// Every field, as a file that `loadRecipe` reads.
std::string recipeToText(const Recipe& recipe);

} // namespace clipweave::crowd
