#pragma once

#include "core/eval/bound_stack.h"

// Hands strips with foot lock to lockFeet, and keeps what it returns.

namespace clipweave::eval {

/// Groups the strips of a track's row into runs, as if its metas were ungrouped. Their placements must be known.
void findLockedRuns(BoundRow& row);

} // namespace clipweave::eval
