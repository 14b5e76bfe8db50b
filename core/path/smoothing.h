#pragma once

#include "core/math/vector.h"

#include <span>
#include <vector>

namespace clipweave::path {

/// A Whittaker smoother for points sampled `rate` times a second. It takes out what is as quick as a stride, follows
/// the points more tightly where it would stray further than about `slack`, and stands still where `isStill` is set.
std::vector<Vec3> smoothPath(std::span<const Vec3> points, const std::vector<bool>& isStill, double rate, double slack);

} // namespace clipweave::path
