#pragma once

#include "core/crowd/simulation.h"

namespace clipweave::crowd {

/// Plays what release 1.0 saved. To direct such a battle is to play it again, so no result of these rules may change.
Result<BattlePlan> fightByFirstRules(const Recipe& recipe, const MoveSet& moves, const Direction& direction,
                                     const Progress& progress);

} // namespace clipweave::crowd
