#pragma once

#include "core/crowd/recipe.h"

#include <array>
#include <string>
#include <vector>

namespace clipweave {

/// The poses at which one move hands over to the next. In a gait it is the middle of a step, on the foot named.
enum class Footing : std::uint8_t { Stand, WalkLeft, WalkRight, RunLeft, RunRight, Dead };
constexpr size_t footingCount = 6;

constexpr bool isRunning(Footing footing) {
    return footing == Footing::RunLeft || footing == Footing::RunRight;
}

enum class MoveKind : std::uint8_t { Wait, Stride, Start, Stop, SpeedUp, SlowDown, Turn, Shuffle, Action };

/// A piece of a clip between two footings. Its strip reaches half an overlap further at each end.
struct Move {
    MoveKind kind = MoveKind::Action;
    std::string name; ///< Of its strips. An action has the name that the recipe uses.
    std::string clip;
    Footing from = Footing::Stand;
    Footing to = Footing::Stand;
    Frame first = 0; ///< In the clip.
    Frame duration = 0;
    Frame clipEnd = 0;
    Frame impact = 0; ///< From `first` to the blow of an attack.
    Placement entry;  ///< Where the figure stands at `first`, on the clip's floor.

    // Seen from `entry`.
    Placement travel;
    std::vector<Vec3> path;    ///< Under the hips, evenly spaced in time from start to end.
    std::vector<Vec3> remains; ///< Under the head, hips and feet of the dead.

    /// Whether its clip was derived for the battle, and is none that the recipe names.
    bool isFootwork() const { return kind != MoveKind::Wait && kind != MoveKind::Action; }
};

/// How a fighter may change strips at one footing.
struct Handover {
    Frame overlap = 0;
    Vec3 pivot;         ///< A turn about this point leaves the planted feet where they are.
    double maxTurn = 0; ///< Radians.
};

/// All that the simulation knows of the clips. A battle keeps it, so that editing a clip cannot change the past.
struct MoveSet {
    double fps = 30;
    std::vector<Move> moves; ///< The first is the wait.
    std::array<Handover, footingCount> handovers;

    const Handover& at(Footing footing) const { return handovers[static_cast<size_t>(footing)]; }
    /// Null if there is none.
    const Move* find(MoveKind kind, Footing from) const;
    const Move* findAction(std::string_view name, Footing to) const;
};

/// Fighters step at up to this much above or below the speed of the clips, so that they are not in unison.
constexpr double tempoSpread = 0.06;

/// The clips that a recipe names, on its skeleton, by their names in the recipe.
using CastClips = std::map<std::string, Shared<Clip>, std::less<>>;

struct MadeMoves {
    MoveSet set;
    std::vector<Shared<Clip>> footwork; ///< The clips that were derived for it. All fighters share them.
};

/// Measures the recipe's clips, and derives strides, starts, stops, turns and shuffles from its idle, walk and run.
/// The new clips have names that `project` does not.
Result<MadeMoves> makeMoves(const Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe);

} // namespace clipweave
