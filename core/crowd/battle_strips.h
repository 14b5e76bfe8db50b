#pragma once

#include "core/crowd/battle_record.h"

#include <unordered_map>

namespace clipweave {

constexpr std::string_view battleTrackName = "Battle";

/// The project's clip for each move.
using MoveClips = std::unordered_map<const Move*, ClipId>;

/// Fails if one was renamed or deleted.
Result<MoveClips> clipsOfMoves(const Project& project, const MoveSet& moves);

/// One fighter's steps as strips that overlap at each handover. Strides in a straight line share a strip.
StripRow stripsOfSteps(const std::vector<Step>& steps, const BattleRecord& record, const MoveClips& clips);

/// Replaces the event markers and the record, and fits the playback range. `cast` has an id for each fighter,
/// which is unset for one that was deleted.
void recordBattle(Project& project, const BattleRecord& record, const BattlePlan& plan,
                  const std::vector<CharacterId>& cast);

/// Each fighter's index among the project's characters; unset for one that was deleted.
std::vector<std::optional<size_t>> findFighters(const Project& project, const BattleRecord& record);

} // namespace clipweave
