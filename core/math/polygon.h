#pragma once

#include "core/math/transform.h"

#include <cstdint>
#include <span>
#include <vector>

namespace clipweave {

/// Cuts a roughly flat polygon into triangles that wind as it does, as three indices into `corners` for each.
/// The triangles may overlap if it crosses itself, or has many thousands of concave corners.
std::vector<std::uint32_t> triangulate(std::span<const Vec3> corners);

} // namespace clipweave
