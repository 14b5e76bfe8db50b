#pragma once

#include "core/crowd/simulation.h"

namespace clipweave {

/// What a project keeps in Project::battle: enough to play the same battle again, and to direct it.
struct BattleRecord {
    Recipe recipe;
    MoveSet moves;
    Direction direction;
    std::vector<std::string> fighters; ///< Their names when they were last generated.
};

std::string recordToText(const BattleRecord& record);

/// Fails if the project has no battle, or if its record was damaged.
Result<BattleRecord> recordOf(const Project& project);

} // namespace clipweave
