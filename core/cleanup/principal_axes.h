#pragma once

#include "core/math/rotation.h"

#include <array>
#include <span>

namespace clipweave::cleanup {

/// Orthonormal directions along which the values vary independently.
std::array<Quat, 4> principalAxes(std::span<const Quat> values, std::span<const double> weights);

} // namespace clipweave::cleanup
