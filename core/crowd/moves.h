#pragma once

#include "core/crowd/recipe.h"
#include "core/model/battle.h"

namespace clipweave::crowd {

/// Fighters step at up to this much above or below the speed of the clips, so that they are not in unison.
constexpr double tempoSpread = 0.06;

/// The clips that a recipe names, on its skeleton, by their names in the recipe.
using CastClips = std::map<std::string, Shared<Clip>, std::less<>>;

struct MadeMoves {
    MoveSet set;
    std::vector<Shared<Clip>> footwork; ///< The clips that were derived for it. All fighters share them.
};

Error notAFighter(const Skeleton& skeleton);
Error goneClip(const Move& move);

/// Measures the recipe's clips, and solves strides, starts, stops, turns and shuffles from its idle, walk and run.
/// The new clips have names that `project` does not.
Result<MadeMoves> makeMoves(const Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe);

} // namespace clipweave::crowd
