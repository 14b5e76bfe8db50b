#pragma once

#include "core/model/skeleton.h"

#include <optional>
#include <string>
#include <string_view>

// BVH has no comments, and no place for a unit. Our files carry theirs in the last digits of the frame time, which
// change it by under a nanosecond, so that they open again with no guess.

namespace clipweave {

/// Ten decimals of the time, the mark 0770, the up axis, and the unit as six digits and an exponent.
std::string signedFrameTime(double seconds, const SourceSpace& space);

/// Unset for a frame time that another program wrote.
std::optional<SourceSpace> spaceInFrameTime(std::string_view written);

} // namespace clipweave
