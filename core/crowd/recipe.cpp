#include "core/crowd/recipe.h"

#include "core/base/limits.h"
#include "core/crowd/random.h"

#include <set>

namespace clipweave::crowd {
namespace {

/// In clearances: between neighbours in an area that is laid out to fit, and the least in any.
constexpr double roomySpacing = 4;
constexpr double tightSpacing = 1.2;

struct Ranks {
    int across = 1; ///< Along X.
    int along = 1;  ///< Along Z.
    double spacing = 0;
};

/// The grid that gives `count` fighters the most room in an area.
Ranks ranksFor(const StartArea& area, int count) {
    Ranks best;
    for (int across = 1; across <= count; ++across) {
        const int along = (count + across - 1) / across;
        const double spacing = std::min(area.width / across, area.depth / along);
        if (spacing > best.spacing) {
            best = {across, along, spacing};
        }
    }
    return best;
}

/// Two teams face each other as wide fronts; more stand round a ring as squares.
StartArea fittedArea(const Recipe& recipe, int size) {
    const double spacing = roomySpacing * recipe.distances.clearance;
    // Deep ranks only queue and heap up the dead, but a wide front takes long to cross.
    const double deepest = std::max(4.0, size / 900.0);
    const double ranks =
        std::ceil(recipe.teams.size() == 2 ? std::min(std::sqrt(size / 4.0), deepest) : std::sqrt(size));
    return {0, 0, ranks * spacing, std::ceil(size / ranks) * spacing};
}

Status checkBetween(const std::string& field, double value, double least, double most) {
    return value >= least && value <= most ? Status()
                                           : badInput("%1 is %2, but must be from %3 to %4", field, value, least, most);
}

std::string itemField(const char* list, size_t index, const char* field) {
    return std::string(list) + "[" + std::to_string(index) + "]." + field;
}

Status validateRecipeNumbers(const Recipe& recipe) {
    const BattleDistances& d = recipe.distances;
    CLIPWEAVE_TRY(checkBetween("distances.fight", d.fight, 0.01, 100));
    CLIPWEAVE_TRY(checkBetween("distances.clearance", d.clearance, d.fight / 10, d.fight * 0.85));
    CLIPWEAVE_TRY(checkBetween("distances.engage", d.engage, d.fight * 1.5, d.fight * 20));
    CLIPWEAVE_TRY(checkBetween("distances.run", d.run, 0, 10'000));
    CLIPWEAVE_TRY(checkBetween("distances.flock", d.flock, 0, d.fight * 20));
    CLIPWEAVE_TRY(checkBetween("flocking.separation", recipe.flocking.separation, 0, 100));
    CLIPWEAVE_TRY(checkBetween("flocking.alignment", recipe.flocking.alignment, 0, 100));
    CLIPWEAVE_TRY(checkBetween("flocking.cohesion", recipe.flocking.cohesion, 0, 100));
    CLIPWEAVE_TRY(checkBetween("flocking.seek", recipe.flocking.seek, 0, 100));
    CLIPWEAVE_TRY(checkBetween("overlap", recipe.overlap, shortestOverlap, 1000));
    return checkBetween("time_limit", recipe.timeLimit, 1, 3600);
}

Status validateTeams(const Recipe& recipe) {
    if (recipe.teams.size() < 2 || recipe.teams.size() > mostTeams) {
        return badInput("teams has %1 entries, but must have from 2 to %2", recipe.teams.size(), mostTeams);
    }
    std::set<std::string_view> names;
    for (size_t index = 0; index < recipe.teams.size(); ++index) {
        const Team& team = recipe.teams[index];
        if (team.name.empty() || !names.insert(team.name).second) {
            return badInput("%1 is empty, or is that of another team", itemField("teams", index, "name"));
        }
        CLIPWEAVE_TRY(checkBetween(itemField("teams", index, "size"), team.size, 1, limits::fighters));
    }
    if (!recipe.winningTeam.empty() && !names.contains(recipe.winningTeam)) {
        std::string list;
        for (const Team& team : recipe.teams) {
            list += (list.empty() ? "" : ", ") + team.name;
        }
        return badInput("winning_team is \"%1\", but the teams are %2", recipe.winningTeam, list);
    }
    return fighterCount(recipe) <= limits::fighters
               ? Status()
               : badInput("teams has %1 fighters in all, over the limit of %2", fighterCount(recipe), limits::fighters);
}

Status validateAreas(const Recipe& recipe) {
    for (size_t index = 0; index < recipe.teams.size(); ++index) {
        const std::string field = itemField("teams", index, "area");
        const StartArea area = startArea(recipe, index);
        for (const double value : {area.x, area.z, area.width, area.depth}) {
            CLIPWEAVE_TRY(checkBetween(field, value, -100'000, 100'000));
        }
        if (ranksFor(area, recipe.teams[index].size).spacing < tightSpacing * recipe.distances.clearance) {
            return badInput("%1 is too small for %2 fighters", field, recipe.teams[index].size);
        }
        for (size_t earlier = 0; earlier < index; ++earlier) {
            const StartArea other = startArea(recipe, earlier);
            if (2 * std::abs(area.x - other.x) < area.width + other.width - 1e-9 &&
                2 * std::abs(area.z - other.z) < area.depth + other.depth - 1e-9) {
                return badInput("%1 overlaps %2", field, itemField("teams", earlier, "area"));
            }
        }
    }
    return {};
}

Status validateOutcomes(const Recipe& recipe) {
    double total = 0;
    for (size_t index = 0; index < recipe.outcomes.size(); ++index) {
        const Outcome& outcome = recipe.outcomes[index];
        CLIPWEAVE_TRY(checkBetween(itemField("outcomes", index, "weight"), outcome.weight, 0, 1e6));
        if (outcome.attacks.empty() || outcome.reactions.empty()) {
            return badInput("%1 must name a clip",
                            itemField("outcomes", index, outcome.attacks.empty() ? "attack" : "reaction"));
        }
        total += outcome.weight;
    }
    return total > 0 ? Status() : badInput("outcomes needs an entry with a weight above 0");
}

} // namespace

std::vector<Outcome> evenOutcomes(const std::vector<Outcome>& exchanges, const std::vector<std::string>& deaths) {
    Outcome kill{"Kill", false, {}, deaths, true};
    for (const Outcome& exchange : exchanges) {
        kill.attacks.insert(kill.attacks.end(), exchange.attacks.begin(), exchange.attacks.end());
    }
    std::vector<Outcome> table;
    for (const bool bySecond : {false, true}) {
        for (size_t index = 0; index <= exchanges.size(); ++index) {
            table.emplace_back(index < exchanges.size() ? exchanges[index] : kill).bySecond = bySecond;
        }
    }
    return table;
}

Recipe defaultRecipe() {
    Recipe recipe;
    recipe.teams = {defaultTeam(0), defaultTeam(1)};
    recipe.idle = "Guard";
    recipe.walk = "Walk";
    recipe.run = "Run";
    recipe.cheer = "Cheer";
    recipe.outcomes = evenOutcomes({{"Punch", false, {"Punch"}, {"Punch Reaction"}},
                                    {"Hook", false, {"Hook"}, {"Hook Reaction"}},
                                    {"Kick", false, {"Kick"}, {"Kick Reaction"}}},
                                   {"Death Backward", "Death Sideways"});
    return recipe;
}

Status setFighterCount(Recipe& recipe, std::uint64_t count) {
    if (count < recipe.teams.size() || count > static_cast<std::uint64_t>(limits::fighters)) {
        return badInput("There must be from %1 fighters, one for each team, to the limit of %2", recipe.teams.size(),
                        limits::fighters);
    }
    int sharesLeft = fighterCount(recipe);
    int left = static_cast<int>(count);
    int teamsLeft = static_cast<int>(recipe.teams.size());
    double growth = 1;
    for (Team& team : recipe.teams) {
        const int size = std::clamp((left * team.size + sharesLeft - 1) / sharesLeft, 1, left - --teamsLeft);
        if (team.area) {
            growth = std::max(growth, ranksFor(*team.area, team.size).spacing / ranksFor(*team.area, size).spacing);
        }
        sharesLeft -= team.size;
        left -= size;
        team.size = size;
    }
    for (Team& team : recipe.teams) {
        if (const auto area = team.area) {
            team.area = StartArea{area->x * growth, area->z * growth, area->width * growth, area->depth * growth};
        }
    }
    return {};
}

StartArea startArea(const Recipe& recipe, size_t team) {
    if (const auto& given = recipe.teams[team].area) {
        return *given;
    }
    StartArea area = fittedArea(recipe, recipe.teams[team].size);
    const auto teams = static_cast<double>(recipe.teams.size());
    const double widest = fittedArea(recipe, std::ranges::max(recipe.teams, {}, &Team::size).size).width;
    const double radius =
        7 * recipe.distances.fight + (recipe.teams.size() == 2 ? area.width / 2 : 0.75 * widest / std::sin(pi / teams));
    const double angle = 2 * pi * static_cast<double>(team) / teams;
    area.x = std::round(-10 * radius * std::cos(angle)) / 10;
    area.z = std::round(10 * radius * std::sin(angle)) / 10;
    return area;
}

std::vector<Placement> startPlaces(const Recipe& recipe, size_t team) {
    const StartArea area = startArea(recipe, team);
    Vec3 toEnemy;
    for (size_t other = 0; other < recipe.teams.size(); ++other) {
        const StartArea theirs = startArea(recipe, other);
        toEnemy += Vec3{theirs.x - area.x, 0, theirs.z - area.z};
    }
    const int size = recipe.teams[team].size;
    const Ranks ranks = ranksFor(area, size);
    const double scatter = 0.4 * (ranks.spacing - tightSpacing * recipe.distances.clearance);
    std::vector<Placement> places;
    for (int index = 0; index < size; ++index) {
        Random random{recipe.seed, team, static_cast<std::uint64_t>(index)};
        const int row = index / ranks.across;
        const Vec3 place{area.x + area.width * ((index % ranks.across + 0.5) / ranks.across - 0.5) +
                             random.between(-scatter, scatter),
                         0,
                         area.z + area.depth * ((row + 0.5) / ranks.along - 0.5) + random.between(-scatter, scatter)};
        places.push_back({place, std::atan2(toEnemy.x, toEnemy.z) + random.between(-0.1, 0.1)});
    }
    return places;
}

Status validateRecipe(const Recipe& recipe) {
    CLIPWEAVE_TRY(validateRecipeNumbers(recipe));
    CLIPWEAVE_TRY(validateTeams(recipe));
    CLIPWEAVE_TRY(validateAreas(recipe));
    return validateOutcomes(recipe);
}

} // namespace clipweave::crowd
