#include "core/io/recipe_fields.h"

#include "core/base/limits.h"
#include "core/io/project/project_parts.h"

#include <nlohmann/json.hpp>

namespace clipweave::io {
namespace {

constexpr std::array<std::string_view, 2> attackerWords{"first", "second"};

constexpr std::array<std::pair<std::string_view, double BattleDistances::*>, 5> distanceFields{
    {{"fight", &BattleDistances::fight},
     {"engage", &BattleDistances::engage},
     {"clearance", &BattleDistances::clearance},
     {"run", &BattleDistances::run},
     {"flock", &BattleDistances::flock}}};
constexpr std::array<std::pair<std::string_view, double FlockWeights::*>, 4> flockFields{
    {{"separation", &FlockWeights::separation},
     {"alignment", &FlockWeights::alignment},
     {"cohesion", &FlockWeights::cohesion},
     {"seek", &FlockWeights::seek}}};
constexpr std::array<std::pair<std::string_view, std::string Recipe::*>, 4> roleFields{
    {{"idle", &Recipe::idle}, {"walk", &Recipe::walk}, {"run", &Recipe::run}, {"cheer", &Recipe::cheer}}};

/// A misspelt field would otherwise be silently without effect.
void refuseOtherFields(const JsonFields& fields, const std::vector<std::string_view>& known) {
    for (const std::string_view key : fields.keys()) {
        if (std::ranges::find(known, key) == known.end()) {
            std::string list;
            for (const std::string_view name : known) {
                list += (list.empty() ? "" : ", ") + std::string(name);
            }
            fields.refuse(key, message("a recipe has no such field here; there are %1", list));
        }
    }
}

template <class Group, class Table>
void readGroup(JsonFields& parent, std::string_view key, const Table& table, Group& group) {
    parent.object(key, [&](JsonFields& fields) {
        std::vector<std::string_view> known;
        for (const auto& [name, member] : table) {
            known.push_back(name);
            if constexpr (std::is_same_v<Group, Recipe>) {
                group.*member = fields.text(name, group.*member);
            } else {
                group.*member = fields.number(name, group.*member);
            }
        }
        refuseOtherFields(fields, known);
    });
}

template <class Group, class Table>
void writeGroup(JsonWriter& json, std::string_view key, const Table& table, const Group& group) {
    json.key(key).beginObject();
    for (const auto& [name, member] : table) {
        json.field(name, group.*member);
    }
    json.end();
}

std::vector<std::string> oneOrMoreNames(JsonFields& fields, std::string_view key) {
    return fields.require(key).is_string() ? std::vector{fields.text(key)} : fields.texts(key);
}

Team readTeam(JsonFields& fields, size_t index) {
    refuseOtherFields(fields, {"name", "size", "colour", "area"});
    Team team = defaultTeam(std::min(index, mostTeams));
    team.name = fields.text("name", team.name);
    team.size = fields.integer("size", 1, limits::fighters, team.size);
    team.colour = project_file::readColour(fields).value_or(team.colour);
    fields.object("area", [&](JsonFields& area) {
        refuseOtherFields(area, {"x", "z", "width", "depth"});
        team.area = StartArea{area.number("x"), area.number("z"), area.number("width"), area.number("depth")};
    });
    return team;
}

Outcome readOutcome(JsonFields& fields) {
    refuseOtherFields(fields, {"name", "by", "attack", "reaction", "fatal", "weight"});
    Outcome outcome;
    outcome.bySecond = fields.choice("by", attackerWords) == 1;
    outcome.attacks = oneOrMoreNames(fields, "attack");
    outcome.reactions = oneOrMoreNames(fields, "reaction");
    outcome.name = fields.text("name", outcome.attacks.empty() ? std::string() : outcome.attacks.front());
    outcome.fatal = fields.flag("fatal");
    outcome.weight = fields.number("weight", 1);
    return outcome;
}

} // namespace

void readRecipe(JsonFields& fields, Recipe& recipe) {
    refuseOtherFields(fields, {"character", "files", "skeleton", "teams", "clips", "outcomes", "hide", "distances",
                               "flocking", "overlap", "time_limit", "foot_lock", "seed", "winning_team"});
    recipe.winningTeam = fields.text("winning_team", recipe.winningTeam);
    if (!fields.has("character")) {
        recipe.skeleton = fields.text("skeleton", recipe.skeleton);
    }
    if (fields.has("teams")) {
        recipe.teams.clear();
        fields.objects("teams", [&](JsonFields& team) { recipe.teams.push_back(readTeam(team, recipe.teams.size())); });
    }
    if (fields.has("outcomes")) {
        recipe.outcomes.clear();
        fields.objects("outcomes", [&](JsonFields& outcome) { recipe.outcomes.push_back(readOutcome(outcome)); });
    }
    readGroup(fields, "clips", roleFields, recipe);
    readGroup(fields, "distances", distanceFields, recipe.distances);
    readGroup(fields, "flocking", flockFields, recipe.flocking);
    recipe.hiddenParts = fields.has("hide") ? fields.texts("hide") : recipe.hiddenParts;
    recipe.overlap = fields.number("overlap", recipe.overlap);
    recipe.timeLimit = fields.number("time_limit", recipe.timeLimit);
    recipe.footLock = fields.flag("foot_lock", recipe.footLock);
    if (const nlohmann::json* seed = fields.find("seed")) {
        const double number = seed->is_number_float() ? seed->get<double>() : -1;
        if (!seed->is_number_unsigned() && !(number >= 0 && number < 0x1p53 && number == std::floor(number))) {
            fields.refuse("seed", message("this should be a whole number from 0 up"));
        }
        recipe.seed = seed->get<std::uint64_t>();
    }
}

void writeRecipe(JsonWriter& json, const Recipe& recipe) {
    json.beginObject(JsonWriter::Layout::Lines).fieldUnless("skeleton", recipe.skeleton, {}).field("seed", recipe.seed);
    json.key("teams").beginArray(JsonWriter::Layout::Lines);
    for (const Team& team : recipe.teams) {
        json.beginObject().field("name", team.name).field("size", team.size);
        project_file::writeColour(json, team.colour);
        if (const auto& area = team.area) {
            json.key("area")
                .beginObject()
                .field("x", area->x)
                .field("z", area->z)
                .field("width", area->width)
                .field("depth", area->depth)
                .end();
        }
        json.end();
    }
    json.end();
    writeGroup(json, "clips", roleFields, recipe);
    json.key("outcomes").beginArray(JsonWriter::Layout::Lines);
    for (const Outcome& outcome : recipe.outcomes) {
        json.beginObject().field("name", outcome.name).field("by", attackerWords[outcome.bySecond ? 1 : 0]);
        json.field("attack", outcome.attacks).field("reaction", outcome.reactions);
        json.fieldUnless("fatal", outcome.fatal, false).field("weight", outcome.weight).end();
    }
    json.end().field("hide", recipe.hiddenParts);
    writeGroup(json, "distances", distanceFields, recipe.distances);
    writeGroup(json, "flocking", flockFields, recipe.flocking);
    json.field("overlap", recipe.overlap)
        .field("time_limit", recipe.timeLimit)
        .field("foot_lock", recipe.footLock)
        .fieldUnless("winning_team", recipe.winningTeam, {})
        .end();
}

} // namespace clipweave::io
