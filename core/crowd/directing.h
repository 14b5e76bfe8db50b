#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

#include <optional>

namespace clipweave::crowd {

/// Plays the battle on from `frame` with another seed, except in the duels of pinned fighters. All before that frame
/// stays. Later edits are carried over, or else go to a muted track. Fails if a locked track would change.
/// Without a seed, each call takes a new one that follows from the last.
Result<Project> rerollBattle(const Project& project, Frame frame, std::optional<std::uint64_t> seed = {},
                             const Progress& progress = {}, Warnings* warnings = nullptr);

/// Makes `winner` win the duel that it is in at `frame`, or else its next. The battle goes on anew from the last blow.
Result<Project> chooseWinner(const Project& project, CharacterId winner, Frame frame, const Progress& progress = {},
                             Warnings* warnings = nullptr);

Result<Project> pinFighter(const Project& project, CharacterId fighter, bool pinned);

/// A duel, as the project's markers tell it.
struct DuelSummary {
    Frame start = 0;
    CharacterId first;
    CharacterId second;
    CharacterId winner; ///< Unset if the two broke off.
    Frame end = 0;
};

/// By rising start.
std::vector<DuelSummary> duelsOf(const Project& project);

} // namespace clipweave::crowd
