#pragma once

#include "core/model/skeleton.h"

#include <vector>

namespace clipweave {

/// Each bone's rotation in the world when the figure stands in a T-pose, facing +Z, with straight legs and flat feet.
/// Two rigs agree in that pose whatever their own rest poses and bone axes.
std::vector<Quat> standardPose(const Skeleton& skeleton);

} // namespace clipweave
