#pragma once

#include "core/crowd/simulation.h"

namespace clipweave::crowd {

/// Simulates the project's battle again. Fails if it has none, or if its record was damaged.
Result<BattlePlan> replayBattle(const Project& project, const Progress& progress = {});

/// One fighter's steps as strips that overlap at each handover, in frames at `fps`. Strides in a straight line share
/// a strip.
StripRow stripsOfSteps(const std::vector<Step>& steps, const Battle& battle, double fps);

/// Replaces the event markers and the record, and fits the playback range.
void recordBattle(Project& project, Battle battle, const BattlePlan& plan);

} // namespace clipweave::crowd
