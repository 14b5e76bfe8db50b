#pragma once

#include "core/solve/merge_plan.h"

#include <span>

namespace clipweave::solve {

/// What the merged strip plays at one time: four numbers for each of the plan's channels.
struct MergeSample {
    Frame frame = 0;
    std::vector<float> values;   ///< Empty where no value keeps the result.
    std::optional<double> swing; ///< For Clip::swing, if the character has a mask in its own space.
};

/// Solves the planned strip at any times, so that the stack gives what it gave before.
class MergeSolver {
public:
    /// Both must outlive it.
    MergeSolver(const MergePlan& plan, const eval::Evaluator& before);

    /// Fills in the values of samples that are in time order. One that has values already is solved near them.
    /// Failures are added to `refusal`. False if it was told to stop.
    bool solve(std::span<MergeSample> samples, const Progress& progress, MergeRefusal& refusal) const;

private:
    const MergePlan& plan_;
    const eval::Evaluator& before_;
    eval::Evaluator planned_;
};

/// Plays both stacks forward on every whole frame of the scene, and adds to `refusal` wherever they differ,
/// also on a channel that is not merged.
void confirmMerge(const MergePlan& plan, const eval::Evaluator& before, const eval::Evaluator& after,
                  MergeRefusal& refusal);

} // namespace clipweave::solve
