#pragma once

#include "core/solve/merge_plan.h"

namespace clipweave::solve {

/// Gives the planned strip its curves, so that the stack plays what it did: on whole frames exactly, and
/// at any time within a millimetre; or within `tolerance` metres, with few keys, if that is above 0.
/// Where no value can do that, the error is Unreachable and has no message, and `refusal` says why.
Result<Merged> bakeMerge(const MergePlan& plan, double tolerance, const Progress& progress, MergeRefusal& refusal);

} // namespace clipweave::solve
