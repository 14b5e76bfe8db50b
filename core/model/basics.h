#pragma once

#include "core/base/id.h"
#include "core/base/shared.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace clipweave {

/// Time, in frames at the project's rate. Clips use the same unit: 120 Hz capture in a 30 Hz project
/// has a sample every 0.25 frames.
using Frame = double;

/// Times closer than this are the same time.
constexpr Frame frameEpsilon = 1e-6;

/// Both ends are included.
struct FrameRange {
    Frame first = 0;
    Frame last = 0;

    Frame length() const { return last - first; }
    bool contains(Frame frame) const { return frame >= first - frameEpsilon && frame <= last + frameEpsilon; }
    Frame clamp(Frame frame) const { return std::max(first, std::min(frame, last)); }
    FrameRange united(const FrameRange& other) const {
        return {std::min(first, other.first), std::max(last, other.last)};
    }
    bool operator==(const FrameRange&) const = default;
};

/// 0xRRGGBB, in sRGB.
using Rgb = std::uint32_t;

/// Fields of a saved object that this version does not know, as JSON text. Only the project file reads it.
using UnknownFields = std::string;

} // namespace clipweave
