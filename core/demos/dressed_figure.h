#pragma once

#include "core/model/skeleton.h"

namespace clipweave::demos {

/// A person in a jumper, trousers and trainers, skinned to the mannequin's skeleton. Each material is a part.
Mesh dressedFigure(const Skeleton& mannequin);

} // namespace clipweave::demos
