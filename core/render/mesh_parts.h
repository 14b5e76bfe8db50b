#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave {

/// Shows or hides one part of a skeleton's mesh, on every character that has that skeleton.
Result<Project> showMeshPart(Project project, SkeletonId skeleton, size_t part, bool visible);

} // namespace clipweave
