#pragma once

#include "core/base/progress.h"
#include "core/crowd/moves.h"

#include <span>

namespace clipweave::crowd {

/// One move as one fighter makes it.
struct Step {
    const Move* move = nullptr;
    Frame start = 0;
    Frame duration = 0;
    Placement at; ///< Where the move's entry is in the scene.
    double tempo = 1;
    bool turned = false;     ///< Whether it begins with a turn about the handover's pivot.
    bool isRecorded = false; ///< Its move is one of the opening's.

    Frame end() const { return start + duration; }
    /// The floor under the hips. A frame outside the step gives the nearer end.
    Vec3 hipsAt(Frame frame) const;
    Footprint bodyAt(Frame frame) const;
};

struct FighterPlan {
    size_t team = 0;
    std::vector<Step> steps; ///< End to end from frame 0. None for one who is absent.
    bool survives = true;
};

/// A battle as geometry. Its steps point into the Battle that it was made from.
struct BattlePlan {
    std::vector<FighterPlan> fighters;
    std::vector<BattleEvent> events; ///< In time order.
    Frame end = 0;
};

Error tooManyStrips();

/// The same battle gives the same plan. The recipe must be valid, and the moves made from it.
Result<BattlePlan> simulateBattle(const Battle& battle, const Progress& progress = {});

} // namespace clipweave::crowd
