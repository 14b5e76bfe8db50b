#pragma once

#include "core/eval/evaluator.h"

#include <span>
#include <vector>

namespace clipweave::solve {

/// A jump is kept as two samples this far apart: over frameEpsilon, and far under the step of any export.
constexpr Frame jumpWidth = 1e-5;

inline bool isJump(Frame from, Frame to) {
    return to - from < 1.5 * jumpWidth;
}

/// Rising times in `frames` between which a stack's motion is smooth: the ends, the whole frames, and the keys and
/// samples of all that plays. Each cut, loop seam and stepped key also has a time `jumpWidth` to either side.
std::vector<Frame> sampleTimes(const eval::BoundStack& stack, FrameRange frames, const eval::StackView& view = {});

/// Both rising lists as one. Of times that are the same to within frameEpsilon, that of `times` stays.
std::vector<Frame> unitedTimes(std::span<const Frame> times, std::span<const Frame> more);

/// Rising `times`, with each gap that is no jump cut into equal parts.
std::vector<Frame> subdivided(std::span<const Frame> times, int parts);

} // namespace clipweave::solve
