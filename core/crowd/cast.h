#pragma once

#include "core/crowd/moves.h"

namespace clipweave::crowd {

/// A recipe for one of the project's skeletons: roles from the names of its clips, distances from its size, and its
/// spare weapons hidden. The mannequin's clips fill the roles for which it has none.
Recipe suggestRecipe(const Project& project, SkeletonId skeleton);

/// The names that a recipe may use: the project's clips that have curves, then the mannequin's.
std::vector<std::string> castableClips(const Project& project);

/// Whether it has the mannequin's bones, under any name.
bool isMannequin(const Skeleton& skeleton);

/// The skeleton of that name. An empty one gives the mannequin's, which is added if the project lacks it.
Result<SkeletonId> castSkeleton(Project& project, const std::string& name);

/// The clip of that name as it plays on `skeleton`. One of the mannequin's is added if the project lacks it.
Result<ClipId> castClip(Project& project, const std::string& name, SkeletonId skeleton, Warnings* warnings);

/// Every clip that the recipe names. The error names the field.
Result<CastClips> castClips(Project& project, const Recipe& recipe, SkeletonId skeleton, Warnings* warnings);

/// Hides the parts of the skeleton's mesh that the recipe names.
Status hideParts(Project& project, const Recipe& recipe, SkeletonId skeleton);

} // namespace clipweave::crowd
