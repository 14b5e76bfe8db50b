#pragma once

#include "core/model/skeleton.h"

namespace clipweave::rig {

/// What lists call a skeleton's bones: their names without a namespace such as "mixamorig:", and without a prefix such
/// as "Bip01 " that most of them have. Bones that would then be called alike keep their whole names.
std::vector<std::string> boneLabels(const Skeleton& skeleton);

} // namespace clipweave::rig
