#pragma once

#include "core/eval/evaluator.h"

#include <span>

namespace clipweave::solve {

/// A character, and after it the objects that move with it: the props that it carries, and whoever holds or watches
/// it. A long prop magnifies an error of the hand, so a merge measures them all.
using Cast = std::vector<eval::Evaluator>;

Cast castOf(const Project& project, const eval::Evaluator& character);

/// The same objects, as another version of the project has them.
Cast castIn(const Project& project, const Cast& cast);

/// The character's bones that the others read, each once.
std::vector<int> bonesRead(std::span<const eval::Evaluator> cast);

/// The rising times in `frames` at which something is picked up or let go. An error there lasts ever after.
std::vector<Frame> handOverTimes(const Cast& cast, FrameRange frames);

} // namespace clipweave::solve
