#pragma once

#include "core/model/skeleton.h"

#include <vector>

namespace clipweave {

/// Each bone's rotation in the world when the figure stands in a T-pose, facing +Z, with straight legs and flat feet.
/// Two rigs agree in that pose whatever their own rest poses and bone axes.
std::vector<Quat> standardPose(const Skeleton& skeleton);

/// Whether the rest pose is no figure at all. Some exporters lay every bone along its own X axis, and leave the
/// standing up to the clips.
bool isFoldedAtRest(const Skeleton& skeleton);

/// The same skeleton at rest in its standard pose, if it is folded; else unchanged. For fitting a body to it.
Skeleton unfolded(Skeleton skeleton);

/// `standardPose`, corrected from a clip where a folded rest pose cannot tell how the head and feet are turned.
std::vector<Quat> standardPose(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip);

} // namespace clipweave
