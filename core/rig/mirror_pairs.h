#pragma once

#include "core/model/skeleton.h"

#include <utility>
#include <vector>

namespace clipweave::rig {

/// Each left bone with its right one, by their roles and then by their names. No bone is in two pairs.
std::vector<std::pair<int, int>> mirrorPairs(const Skeleton& skeleton);

} // namespace clipweave::rig
