#pragma once

#include "core/solve/merge_plan.h"
#include "core/solve/reduction.h"

namespace clipweave {

/// Solves the planned strip on every frame of its span, so that the stack gives what `before` gives.
/// If that fails anywhere, the curves are of no use and `refusal` has obstacles and frames.
Result<std::vector<DenseCurve>> solveMerge(const MergePlan& plan, const Evaluator& before, const Progress& progress,
                                           MergeRefusal& refusal);

/// Plays both stacks forward on every frame of the scene, and adds to `refusal` wherever they differ.
void confirmMerge(const MergePlan& plan, const Evaluator& before, const Evaluator& after, MergeRefusal& refusal);

} // namespace clipweave
