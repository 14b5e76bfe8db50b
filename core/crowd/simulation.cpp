#include "core/crowd/simulation.h"

#include "core/base/limits.h"
#include "core/crowd/melee.h"
#include "core/crowd/opening.h"

namespace clipweave::crowd {

Error tooManyStrips() {
    return badInput("The battle needs more strips than the limit of %1. Lower time_limit or the sizes of the teams",
                    limits::strips);
}

Result<BattlePlan> simulateBattle(const Battle& battle, const Progress& progress) {
    return battle.opening && !battle.opening->until ? recordedPlan(battle) : fightMelee(battle, progress);
}

} // namespace clipweave::crowd
