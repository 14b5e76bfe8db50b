#pragma once

#include "core/model/clip.h"

namespace clipweave {

/// Whether the evaluator can play a curve from a SampleBlock.
bool canInterleave(const Curve& curve);

/// Of the curves that can, one with the timing that most of them have. Null if there is none.
const Curve* commonlyTimed(std::span<const Curve* const> curves);

/// Moves the samples of the clip's commonly timed curves into one block, which the evaluator then plays in place of a
/// copy of its own. No value changes.
void interleaveSamples(Clip& clip);

/// Gives the curves of these channels samples of their own, as writing to each would, but in one pass over their block.
void separateSamples(Clip& clip, std::span<const Channel> channels);

} // namespace clipweave
