#include "core/crowd/simulation.h"

#include "core/base/limits.h"
#include "core/crowd/first_rules.h"
#include "core/crowd/melee.h"

namespace clipweave::crowd {

std::span<const std::string_view> wordsFor(EventKind) {
    static constexpr std::array<std::string_view, 4> words{"engage", "attack", "death", "disengage"};
    return words;
}

Error tooManyStrips() {
    return badInput("The battle needs more strips than the limit of %1. Lower time_limit or the sizes of the teams",
                    limits::strips);
}

Result<BattlePlan> simulateBattle(const Recipe& recipe, const MoveSet& moves, const Direction& direction,
                                  const Progress& progress) {
    return (recipe.rules == BattleRules::First ? fightByFirstRules : fightMelee)(recipe, moves, direction, progress);
}

} // namespace clipweave::crowd
