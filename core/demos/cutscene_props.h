#pragma once

#include "core/model/project.h"

namespace clipweave::demos {

constexpr double demoTableHeight = 0.9;

/// Its origin is the middle of its grip, and its blade goes up.
Skeleton demoSword();
Skeleton demoTable();
/// A blade that rings.
Sound demoRing(const std::string& name, double hertz, Frame start);

} // namespace clipweave::demos
