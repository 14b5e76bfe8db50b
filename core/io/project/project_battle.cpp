#include "core/base/limits.h"
#include "core/io/project/project_parts.h"
#include "core/io/recipe_fields.h"
#include "core/model/battle.h"
#include "core/model/lookup.h"
#include "core/model/names.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <climits>
#include <unordered_set>

namespace clipweave::io::project_file {
namespace {

constexpr std::array<std::string_view, 11> moveKindWords{"wait", "stride",  "start",  "stop",   "speed_up", "slow_down",
                                                         "turn", "shuffle", "action", "circle", "leap"};
constexpr std::array<std::string_view, footingCount> footingWords{"stand",    "walk_left", "walk_right",
                                                                  "run_left", "run_right", "dead"};
constexpr double furthestInAMove = 1e5; ///< Metres or frames.

std::array<double, 3> floorPlaceNumbers(const Placement& placement) {
    return {placement.move.x, placement.move.z, placement.turn};
}

std::vector<double> floorPointNumbers(const std::vector<Vec3>& points) {
    std::vector<double> numbers;
    for (const Vec3& point : points) {
        numbers.insert(numbers.end(), {point.x, point.z});
    }
    return numbers;
}

double boundedNumber(JsonFields& fields, std::string_view key, double value, double least = -furthestInAMove) {
    if (!(value >= least && value <= furthestInAMove)) {
        fields.refuse(key, message("this number is out of range"));
    }
    return value;
}

std::vector<Vec3> readFloorPoints(JsonFields& fields, std::string_view key) {
    const std::vector<double> numbers = fields.numbers(key);
    std::vector<Vec3> points;
    for (size_t index = 0; index + 1 < numbers.size(); index += 2) {
        points.push_back(
            {boundedNumber(fields, key, numbers[index]), 0, boundedNumber(fields, key, numbers[index + 1])});
    }
    return points;
}

Placement readFloorPlace(JsonFields& fields, std::string_view key) {
    const double turn = boundedNumber(fields, key, fields.numbers(key, 3)[2]);
    return {readFloorPoints(fields, key).front(), turn};
}

/// Five numbers each: the two ends on the floor, and the radius.
std::vector<double> footprintNumbers(const std::vector<Footprint>& bodies) {
    std::vector<double> numbers;
    for (const Footprint& body : bodies) {
        numbers.insert(numbers.end(), {body.from.x, body.from.z, body.to.x, body.to.z, body.radius});
    }
    return numbers;
}

std::vector<Footprint> readFootprints(JsonFields& fields, size_t count) {
    const std::vector<double> numbers = fields.numbers("bodies", 5 * count);
    const auto at = [&](size_t index) { return boundedNumber(fields, "bodies", numbers[index]); };
    std::vector<Footprint> bodies;
    for (size_t index = 0; index < numbers.size(); index += 5) {
        bodies.push_back({{at(index), 0, at(index + 1)}, {at(index + 2), 0, at(index + 3)}, at(index + 4)});
    }
    return bodies;
}

void writeMove(JsonWriter& json, const Move& move, const Directories& names) {
    json.beginObject().field("kind", moveKindWords[static_cast<size_t>(move.kind)]).field("name", move.name);
    names.clips.write(json, "clip", move.clip);
    json.field("from", footingWords[static_cast<size_t>(move.from)])
        .field("to", footingWords[static_cast<size_t>(move.to)]);
    json.field("first", move.first)
        .field("duration", move.duration)
        .field("clip_end", move.clipEnd)
        .field("impact", move.impact);
    json.field("entry", floorPlaceNumbers(move.entry)).field("travel", floorPlaceNumbers(move.travel));
    json.field("path", floorPointNumbers(move.path));
    if (!move.bodies.empty()) {
        json.field("bodies", footprintNumbers(move.bodies));
        json.fieldUnless("range", move.range, 0.0).fieldUnless("aim", move.aim, 0.0);
    }
}

Move readMove(JsonFields& fields, const Directories& names) {
    Move move{static_cast<MoveKind>(fields.choice("kind", moveKindWords)), fields.text("name"),
              names.clips.idOf(fields.text("clip", "")), static_cast<Footing>(fields.choice("from", footingWords)),
              static_cast<Footing>(fields.choice("to", footingWords))};
    move.first = fields.number("first");
    move.duration = boundedNumber(fields, "duration", fields.number("duration"), move.kind == MoveKind::Wait ? 0 : 1);
    move.clipEnd = fields.number("clip_end");
    move.impact = boundedNumber(fields, "impact", fields.number("impact"), 0);
    move.entry = readFloorPlace(fields, "entry");
    move.travel = readFloorPlace(fields, "travel");
    move.path = readFloorPoints(fields, "path");
    fields.find("remains"); // Of version 1, and of no use now.
    if (move.path.size() < 2) {
        fields.refuse("path", message("this needs two points or more"));
    }
    if (fields.has("bodies")) {
        move.bodies = readFootprints(fields, move.path.size());
        move.range = boundedNumber(fields, "range", fields.number("range", 0), 0);
        move.aim = boundedNumber(fields, "aim", fields.number("aim", 0));
    }
    return move;
}

void readMoveSet(JsonFields& fields, MoveSet& set, const Directories& names) {
    set.fps = boundedNumber(fields, "fps", fields.number("fps"), 1);
    fields.objects("moves", [&](JsonFields& move) { set.moves.push_back(readMove(move, names)); });
    fields.objects("handovers", [&](JsonFields& handover) {
        const Placement turn = readFloorPlace(handover, "pivot");
        set.handovers[handover.choice("footing", footingWords)] = {handover.number("overlap"), turn.move,
                                                                   std::abs(turn.turn)};
    });
}

void writeMoveSet(JsonWriter& json, const MoveSet& set, const Directories& names, const KeptFields& kept) {
    writeList(json.field("fps", set.fps), "moves", set.moves, [&](const Move& move, double index) {
        writeMove(json, move, names);
        kept.inside("moves", index).close(json);
    });
    writeList(json, "handovers", set.handovers, [&](const Handover& handover, double index) {
        json.beginObject().field("footing", footingWords[static_cast<size_t>(index)]);
        json.field("overlap", handover.overlap).field("pivot", floorPlaceNumbers({handover.pivot, handover.maxTurn}));
        kept.inside("handovers", index).close(json);
    });
}

constexpr size_t numbersOfAStep = 8;

void writeOpening(JsonWriter& json, const Opening& opening, const Directories& names, const KeptFields& kept) {
    json.key("opening").beginObject(JsonWriter::Layout::Lines);
    if (opening.until) {
        json.field("until", *opening.until);
    }
    writeMoveSet(json, opening.moves, names, kept);
    writeList(json, "fighters", opening.steps, [&](const std::vector<RecordedStep>& steps, double index) {
        std::vector<double> numbers;
        for (const RecordedStep& step : steps) {
            numbers.insert(numbers.end(), {static_cast<double>(step.move), step.start, step.duration, step.at.move.x,
                                           step.at.move.z, step.at.turn, step.tempo, step.opensStrip ? 1.0 : 0.0});
        }
        kept.inside("fighters", index).close(json.beginObject().field("steps", numbers));
    });
    writeList(json, "events", opening.events, [&](const BattleEvent& event, double index) {
        json.beginObject().field("frame", event.frame).field("kind", toWord(event.kind));
        json.field("actor", event.actor).field("target", event.target).fieldUnless("outcome", event.outcome, 0U);
        kept.inside("events", index).close(json.fieldUnless("impact", event.impact, 0.0));
    });
    kept.close(json);
}

std::vector<RecordedStep> readRecordedSteps(JsonFields& fields, size_t moves) {
    const std::vector<double> numbers = fields.numbers("steps");
    std::vector<RecordedStep> steps;
    for (size_t first = 0; first + numbersOfAStep <= numbers.size(); first += numbersOfAStep) {
        const auto at = std::span(numbers).subspan(first);
        const auto isInRange = [](double number) { return std::abs(number) <= 2.0 * limits::frames; };
        if (!(at[0] >= 0 && at[0] < static_cast<double>(moves) && at[2] > 0 && at[6] > 0) ||
            !std::ranges::all_of(at.first(numbersOfAStep), isInRange)) {
            fields.refuse("steps", message("this number is out of range"));
        }
        steps.push_back({static_cast<size_t>(at[0]), at[1], at[2], {{at[3], 0, at[4]}, at[5]}, at[6], at[7] != 0});
    }
    return steps;
}

Opening readOpening(JsonFields& fields, int fighters, const Directories& names) {
    Opening opening;
    if (fields.has("until")) {
        opening.until = std::clamp<Frame>(fields.number("until"), 0, limits::frames);
    }
    readMoveSet(fields, opening.moves, names);
    fields.objects("fighters", [&](JsonFields& fighter) {
        opening.steps.push_back(readRecordedSteps(fighter, opening.moves.moves.size()));
    });
    opening.steps.resize(static_cast<size_t>(fighters));
    fields.objects("events", [&](JsonFields& event) {
        const auto fighter = [&](const char* key) { return static_cast<size_t>(event.integer(key, 0, fighters - 1)); };
        opening.events.push_back({event.number("frame"), event.word<EventKind>("kind"), fighter("actor"),
                                  fighter("target"), static_cast<size_t>(event.integer("outcome", 0, INT_MAX, 0)),
                                  event.number("impact", 0)});
    });
    return opening;
}

void readDirection(JsonFields& fields, Direction& direction, int fighters) {
    fields.objects("rerolls", [&](JsonFields& item) {
        Reroll& reroll = direction.rerolls.emplace_back();
        reroll.frame = item.number("frame");
        const std::string& seed = item.text("seed");
        std::from_chars(seed.data(), seed.data() + seed.size(), reroll.seed);
        for (const double number : item.numbers("pinned")) {
            reroll.pinned.push_back(static_cast<size_t>(boundedNumber(item, "pinned", number, 0)));
        }
    });
    fields.objects("winners", [&](JsonFields& item) {
        direction.winners.push_back({item.number("frame"), static_cast<size_t>(item.integer("winner", 0, fighters - 1)),
                                     static_cast<size_t>(item.integer("loser", 0, fighters - 1))});
    });
    for (const double number : fields.has("absent") ? fields.numbers("absent") : std::vector<double>()) {
        direction.absent.push_back(static_cast<size_t>(boundedNumber(fields, "absent", number, 0)));
    }
    std::ranges::sort(direction.absent);
}

/// By name. A fighter whose name in the list is out of date is the one that follows the fighter before it.
std::vector<Combatant> findCombatants(const std::vector<std::string>& listed, const Project& project) {
    std::vector<const Character*> inTeams;
    std::unordered_map<std::string_view, size_t> byName;
    for (const Shared<Character>& character : project.characters) {
        if (!character->team.empty()) {
            byName.emplace(character->name, inTeams.size());
            inTeams.push_back(character.get());
        }
    }
    const std::unordered_set<std::string_view> known(listed.begin(), listed.end());
    std::unordered_set<size_t> found;
    std::vector<Combatant> fighters;
    size_t next = 0;
    for (const std::string& name : listed) {
        const auto named = byName.find(name);
        const size_t index = named != byName.end() ? named->second : next;
        const bool exists = named != byName.end() || (next < inTeams.size() && !known.contains(inTeams[next]->name));
        fighters.push_back({exists && found.insert(index).second ? inTeams[index]->id : CharacterId(), name});
        next = exists ? index + 1 : next;
    }
    return fighters;
}

} // namespace

void writeBattle(JsonWriter& json, const Project& project, const Directories& names) {
    const Battle& battle = *project.battle;
    if (battle.unread) {
        json.key("battle").raw(battle.unread->text);
        return;
    }
    const KeptFields kept(battle.unknown);
    writeRecipe(json.key("battle").beginObject(JsonWriter::Layout::Lines).key("recipe"), battle.recipe);
    json.field("fighters", fighterNames(project, battle));
    if (!battle.direction.absent.empty()) {
        json.field("absent", battle.direction.absent);
    }
    writeList(json, "rerolls", battle.direction.rerolls, [&](const Reroll& reroll, double index) {
        json.beginObject().field("frame", reroll.frame).field("seed", std::to_string(reroll.seed));
        kept.inside("rerolls", index).close(json.field("pinned", reroll.pinned));
    });
    writeList(json, "winners", battle.direction.winners, [&](const ChosenWinner& chosen, double index) {
        json.beginObject().field("frame", chosen.frame).field("winner", chosen.winner).field("loser", chosen.loser);
        kept.inside("winners", index).close(json);
    });
    writeMoveSet(json, battle.moves, names, kept);
    if (battle.opening) {
        writeOpening(json, *battle.opening, names, kept.inside("opening"));
    }
    kept.close(json);
}

void readBattle(JsonFields& root, Project& project, const Directories& names) {
    root.object("battle", [&](JsonFields& fields) {
        Battle battle;
        try {
            fields.object("recipe", [&](JsonFields& recipe) { readRecipe(recipe, battle.recipe); });
            readMoveSet(fields, battle.moves, names);
            battle.fighters = findCombatants(fields.texts("fighters"), project);
            readDirection(fields, battle.direction, static_cast<int>(battle.fighters.size()));
            fields.object("opening", [&](JsonFields& opening) {
                battle.opening = readOpening(opening, static_cast<int>(battle.fighters.size()), names);
            });
            battle.unknown = fields.takeUnknown();
        } catch (const Refusal& refusal) {
            battle = {.unread = UnreadBattle{root.require("battle").dump(), refusal.error}};
            fields.dropUnknown();
        }
        project.battle = std::make_shared<Battle>(std::move(battle));
    });
}

} // namespace clipweave::io::project_file
