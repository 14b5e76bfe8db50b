#pragma once

#include "core/model/property.h"

#include <string>
#include <vector>

namespace clipweave::io::gltf {

/// Round values by about `allowed`, and return them as the input of meshopt's "QUATERNION" or "EXPONENTIAL" filter.
/// Where the filter is not that fine, they change nothing and return nothing.
std::string roundRotations(std::vector<ChannelValue>& values, double allowedRadians);
std::string roundVectors(std::vector<ChannelValue>& values, double allowed);

} // namespace clipweave::io::gltf
