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
    bool turned = false; ///< Whether it begins with a turn about the handover's pivot.

    Frame end() const { return start + duration; }
    /// The floor under the hips. A frame outside the step gives the nearer end.
    Vec3 hipsAt(Frame frame) const;
    /// The move must have bodies.
    Footprint bodyAt(Frame frame) const;
};

enum class EventKind : std::uint8_t { Engage, Attack, Death, Disengage };

std::span<const std::string_view> wordsFor(EventKind);

struct BattleEvent {
    Frame frame = 0;
    EventKind kind = EventKind::Engage;
    size_t actor = 0; ///< In a death, the one who dies.
    size_t target = 0;
    size_t outcome = 0;    ///< Of an attack or a death: the row that was rolled.
    Frame impact = 0;      ///< Of an attack: when it lands.
    bool isAssist = false; ///< One of the two has stepped into a team-mate's duel, for one blow.
};

struct FighterPlan {
    size_t team = 0;
    std::vector<Step> steps; ///< End to end from frame 0. None for one who is absent.
    bool survives = true;
};

/// A battle as geometry. Its steps point into the MoveSet that it was made from.
struct BattlePlan {
    std::vector<FighterPlan> fighters;
    std::vector<BattleEvent> events; ///< In time order.
    Frame end = 0;
};

Error tooManyStrips();

/// The same arguments give the same plan. The recipe must be valid, and the moves made from it.
Result<BattlePlan> simulateBattle(const Recipe& recipe, const MoveSet& moves, const Direction& direction,
                                  const Progress& progress = {});

} // namespace clipweave::crowd
