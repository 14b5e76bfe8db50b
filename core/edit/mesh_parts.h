#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <span>

namespace clipweave::edit {

/// The names of a mesh's parts, each once, in the mesh's order.
std::vector<std::string> partNames(const Skeleton& skeleton);

/// Of those, the things that hang rigidly from one hand: not the hand itself, nor its glove.
std::vector<std::string> heldParts(const Skeleton& skeleton, Side side);

/// Shows or hides all parts with these names, on every character that has the skeleton. Showing a part also undoes its
/// file's hiding of it, though keys on its visibility still count.
Result<Project> showMeshParts(Project project, SkeletonId skeleton, std::span<const std::string> names, bool visible);

/// Shows these parts, and hides whatever else is in the hands that hold them.
Result<Project> holdMeshParts(const Project& project, SkeletonId skeleton, std::span<const std::string> names);

} // namespace clipweave::edit
