#pragma once

#include "core/base/errors.h"
#include "core/math/placement.h"
#include "core/model/recipe.h"

#include <array>
#include <string_view>

#include <span>

namespace clipweave {

/// The poses at which one move hands over to the next. In a gait it is the middle of a step, on the foot named.
enum class Footing : std::uint8_t { Stand, WalkLeft, WalkRight, RunLeft, RunRight, Dead };
constexpr size_t footingCount = 6;

constexpr bool isRunning(Footing footing) {
    return footing == Footing::RunLeft || footing == Footing::RunRight;
}

enum class MoveKind : std::uint8_t {
    Wait,
    Stride,
    Start,
    Stop,
    SpeedUp,
    SlowDown,
    Turn,
    Shuffle,
    Action,
    Circle,
    Leap
};

/// The floor that a body covers: all within `radius` of a line segment.
struct Footprint {
    Vec3 from;
    Vec3 to;
    double radius = 0;

    bool operator==(const Footprint&) const = default;
};

/// A piece of a clip between two footings. Its strip reaches half an overlap further at each end.
struct Move {
    MoveKind kind = MoveKind::Action;
    std::string name; ///< Of its strips. An action has the name that the recipe uses.
    ClipId clip;
    Footing from = Footing::Stand;
    Footing to = Footing::Stand;
    Frame first = 0; ///< In the clip.
    Frame duration = 0;
    Frame clipEnd = 0;
    Frame impact = 0; ///< From `first` to the blow of an attack.
    Placement entry;  ///< Where the figure stands at `first`, on the clip's floor.

    // Seen from `entry`.
    Placement travel;
    std::vector<Vec3> path; ///< Under the hips, evenly spaced in time from start to end.

    std::vector<Footprint> bodies; ///< One for each point of `path`.
    double range = 0;              ///< Of an attack: to where its victim must stand.
    double aim = 0;                ///< Radians by which the attacker must face to the left of its victim.

    /// Whether its clip was derived for the battle, and is none that the recipe names.
    bool isFootwork() const { return kind != MoveKind::Wait && kind != MoveKind::Action; }
    bool operator==(const Move&) const = default;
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

/// From `frame` on, duels draw from another seed, except those of the fighters who were pinned at the time.
struct Reroll {
    Frame frame = 0;
    std::uint64_t seed = 0;
    std::vector<size_t> pinned;
};

/// Whichever of the two would die in a duel between them from `frame` on, it is the loser who does.
struct ChosenWinner {
    Frame frame = 0;
    size_t winner = 0;
    size_t loser = 0;
};

/// What the director has overruled. Fighters are numbered through the teams in order.
struct Direction {
    std::vector<Reroll> rerolls; ///< Of those that apply, the last counts.
    std::vector<ChosenWinner> winners;
    std::vector<size_t> absent; ///< Deleted before the battle was generated, and so no part of it. Rising.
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

/// One move as one fighter made it.
struct RecordedStep {
    size_t move = 0; ///< Among the opening's.
    Frame start = 0;
    Frame duration = 0;
    Placement at; ///< Where the move's entry is in the scene.
    double tempo = 1;
    bool opensStrip = true; ///< Else it is a stride that carries on in the strip before.
};

/// The beginning of a battle that no simulation gives again, as that of a project of version 1.
struct Opening {
    MoveSet moves;                                ///< They have bodies once `until` is set.
    std::vector<std::vector<RecordedStep>> steps; ///< By fighter.
    std::vector<BattleEvent> events;              ///< In time order.
    std::optional<Frame> until{};                 ///< Unset while it is the whole battle, which then has no moves.
};

struct Combatant {
    CharacterId character; ///< It may have been deleted.
    std::string name;      ///< Stands in for the character's own once it is deleted.
};

/// A battle in a file that this version cannot read. The rest of the project opens, and a save keeps the text.
struct UnreadBattle {
    UnknownFields text;
    Error cause;
};

/// Enough to play the same battle again, and to direct it. Its times are in frames at `moves.fps`.
struct Battle {
    Recipe recipe;
    MoveSet moves;
    Direction direction;
    std::vector<Combatant> fighters;    ///< Through the recipe's teams in order.
    std::optional<UnreadBattle> unread; ///< If set, the rest is empty.
    UnknownFields unknown;
    std::optional<Opening> opening;
};

struct Project;

/// Each fighter's index among the project's characters; unset for one that was deleted.
std::vector<std::optional<size_t>> findFighters(const Project& project, const Battle& battle);

/// What each fighter is called now. No two are alike.
std::vector<std::string> fighterNames(const Project& project, const Battle& battle);

} // namespace clipweave
