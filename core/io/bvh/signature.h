#pragma once

#include "core/model/skeleton.h"

#include <optional>
#include <string>
#include <string_view>

// BVH has no comments, and no place for a unit. Our files carry theirs in the last digits of the frame time, which
// change it by under a nanosecond, so that they open again with no guess.

namespace clipweave::io::bvh {

struct BvhSignature {
    SourceSpace space;
    bool hasReferenceFrame = false; ///< As Second Life needs.
};

/// Ten decimals of the time, the mark 077, 1 if there is a reference frame, the up axis, and the unit as six digits
/// and an exponent.
std::string signedFrameTime(double seconds, const BvhSignature& signature);

/// Unset for a frame time that another program wrote.
std::optional<BvhSignature> signatureInFrameTime(std::string_view written);

} // namespace clipweave::io::bvh
