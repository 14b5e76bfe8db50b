#pragma once

#include "core/model/basics.h"

#include <optional>
#include <string>
#include <vector>

namespace clipweave {

/// A rectangle of the floor, in metres.
struct StartArea {
    double x = 0; ///< Of its centre.
    double z = 0;
    double width = 0; ///< Along X.
    double depth = 0; ///< Along Z.

    bool operator==(const StartArea&) const = default;
};

struct Team {
    std::string name;
    int size = 20;
    Rgb colour = 0x808080;
    std::optional<StartArea> area; ///< Unset: laid out to fit.

    bool operator==(const Team&) const = default;
};

/// One row of the table that a duel rolls on. Of several clips, one is drawn each time.
struct Outcome {
    std::string name;
    bool bySecond = false; ///< Whether the fighter of the later team attacks.
    std::vector<std::string> attacks;
    std::vector<std::string> reactions;
    bool fatal = false; ///< The reaction is a death.
    double weight = 1;

    bool operator==(const Outcome&) const = default;
};

/// In metres, from hips to hips.
struct BattleDistances {
    double fight = 1; ///< The scale of a duel: the room that it is left, and the range of a blow that touches nothing.
    double engage = 4.5;    ///< Free enemies who come this near pair off.
    double clearance = 0.7; ///< What walkers keep from everyone.
    double run = 6;         ///< Further than this from the enemy, fighters run.
    double flock = 3.5;     ///< How far a fighter heeds its own team.

    bool operator==(const BattleDistances&) const = default;
};

struct FlockWeights {
    double separation = 1.2;
    double alignment = 0.4;
    double cohesion = 0.2;
    double seek = 1;

    bool operator==(const FlockWeights&) const = default;
};

/// All that a battle is made from. Clips are named as in the project, or as the mannequin's.
struct Recipe {
    std::string skeleton; ///< One of the project's, by name. Empty for the mannequin.
    std::vector<Team> teams;
    std::string idle;
    std::string walk;
    std::string run;   ///< May be empty.
    std::string cheer; ///< May be empty.
    std::vector<Outcome> outcomes;
    std::vector<std::string> hiddenParts; ///< Of the skeleton's mesh, such as spare weapons.
    BattleDistances distances;
    FlockWeights flocking;
    Frame overlap = 6;
    double timeLimit = 600; ///< Seconds.
    bool footLock = false;
    std::uint64_t seed = 1;
    std::string winningTeam; ///< Empty to leave it to the dice.

    bool operator==(const Recipe&) const = default;
};

constexpr size_t mostTeams = 16;
constexpr Frame shortestOverlap = 4;

/// The name and colour that the team at `index` has by default.
Team defaultTeam(size_t index);

int fighterCount(const Recipe& recipe);

} // namespace clipweave
