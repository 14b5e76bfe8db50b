#pragma once

#include "core/crowd/simulation.h"
#include "core/model/project.h"

// The part of a battle that is on record, and is not simulated again.
namespace clipweave::crowd {

/// One fighter's. They point into the opening's moves.
std::vector<Step> recordedSteps(const Opening& opening, size_t fighter);

/// Of a battle whose opening is the whole of it.
BattlePlan recordedPlan(const Battle& battle);

/// Ends the opening of `battle` so that all up to `frame` plays as it did, and a simulation goes on from there. The
/// first time, the battle gets the moves for that, at the project's rate, and the project gets their footwork.
Status endOpeningAt(Project& project, Battle& battle, Frame frame);

} // namespace clipweave::crowd
