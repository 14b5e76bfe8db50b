#include "core/crowd/battle_record.h"

#include "core/crowd/recipe_file.h"
#include "core/io/json.h"
#include "core/io/json_fields.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace clipweave {
namespace {

constexpr std::array<std::string_view, 9> moveKindWords{"wait",      "stride", "start",   "stop",  "speed_up",
                                                        "slow_down", "turn",   "shuffle", "action"};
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

void writeMove(JsonWriter& json, const Move& move) {
    json.beginObject()
        .field("kind", moveKindWords[static_cast<size_t>(move.kind)])
        .field("name", move.name)
        .field("clip", move.clip);
    json.field("from", footingWords[static_cast<size_t>(move.from)])
        .field("to", footingWords[static_cast<size_t>(move.to)]);
    json.field("first", move.first)
        .field("duration", move.duration)
        .field("clip_end", move.clipEnd)
        .field("impact", move.impact);
    json.field("entry", floorPlaceNumbers(move.entry)).field("travel", floorPlaceNumbers(move.travel));
    json.field("path", floorPointNumbers(move.path)).field("remains", floorPointNumbers(move.remains)).end();
}

Move readMove(JsonFields& fields) {
    Move move{static_cast<MoveKind>(fields.choice("kind", moveKindWords)), fields.text("name"), fields.text("clip"),
              static_cast<Footing>(fields.choice("from", footingWords)),
              static_cast<Footing>(fields.choice("to", footingWords))};
    move.first = fields.number("first");
    move.duration = boundedNumber(fields, "duration", fields.number("duration"), move.kind == MoveKind::Wait ? 0 : 1);
    move.clipEnd = fields.number("clip_end");
    move.impact = boundedNumber(fields, "impact", fields.number("impact"), 0);
    move.entry = readFloorPlace(fields, "entry");
    move.travel = readFloorPlace(fields, "travel");
    move.path = readFloorPoints(fields, "path");
    move.remains = readFloorPoints(fields, "remains");
    if (move.path.size() < 2) {
        fields.refuse("path", message("this needs two points or more"));
    }
    return move;
}

/// Whether the simulation will find every move that it counts on, and every stop ends standing.
bool hasEveryMove(const MoveSet& set, const Recipe& recipe) {
    const auto walks = [](Footing footing) { return footing == Footing::WalkLeft || footing == Footing::WalkRight; };
    const auto leadsOn = [&](const Move& move) {
        const Move* next = set.find(isRunning(move.to) ? MoveKind::SlowDown : MoveKind::Stop, move.to);
        return (move.kind != MoveKind::Stop || move.to == Footing::Stand) &&
               ((move.kind != MoveKind::SlowDown && move.kind != MoveKind::Start) || walks(move.to)) &&
               (move.to == Footing::Stand ||
                (move.to == Footing::Dead ? move.kind == MoveKind::Action : next != nullptr));
    };
    const auto isCast = [&](const Outcome& outcome) {
        const Footing end = outcome.fatal ? Footing::Dead : Footing::Stand;
        return std::ranges::all_of(outcome.attacks,
                                   [&](const std::string& name) { return set.findAction(name, Footing::Stand); }) &&
               std::ranges::all_of(outcome.reactions,
                                   [&](const std::string& name) { return set.findAction(name, end); });
    };
    const Move* stride = set.find(MoveKind::Stride, Footing::WalkLeft);
    return stride && stride->travel.move.z > 0 && set.moves.front().kind == MoveKind::Wait &&
           set.find(MoveKind::Start, Footing::Stand) && set.find(MoveKind::Turn, Footing::Stand) &&
           set.find(MoveKind::Shuffle, Footing::Stand) && std::ranges::all_of(set.moves, leadsOn) &&
           std::ranges::all_of(recipe.outcomes, isCast);
}

void readMoveSet(JsonFields& fields, MoveSet& set) {
    set.fps = boundedNumber(fields, "fps", fields.number("fps"), 1);
    fields.objects("moves", [&](JsonFields& move) { set.moves.push_back(readMove(move)); });
    fields.objects("handovers", [&](JsonFields& handover) {
        const Placement turn = readFloorPlace(handover, "pivot");
        set.handovers[handover.choice("footing", footingWords)] = {handover.number("overlap"), turn.move,
                                                                   std::abs(turn.turn)};
    });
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
}

} // namespace

std::string recordToText(const BattleRecord& record) {
    JsonWriter json;
    writeRecipe(json.beginObject().key("recipe"), record.recipe);
    json.field("fighters", record.fighters).key("rerolls").beginArray();
    for (const Reroll& reroll : record.direction.rerolls) {
        json.beginObject()
            .field("frame", reroll.frame)
            .field("seed", std::to_string(reroll.seed))
            .field("pinned", reroll.pinned)
            .end();
    }
    json.end().key("winners").beginArray();
    for (const ChosenWinner& chosen : record.direction.winners) {
        json.beginObject()
            .field("frame", chosen.frame)
            .field("winner", chosen.winner)
            .field("loser", chosen.loser)
            .end();
    }
    json.end().field("fps", record.moves.fps).key("moves").beginArray();
    for (const Move& move : record.moves.moves) {
        writeMove(json, move);
    }
    json.end().key("handovers").beginArray();
    for (size_t footing = 0; footing < footingCount; ++footing) {
        const Handover& handover = record.moves.handovers[footing];
        json.beginObject().field("footing", footingWords[footing]).field("overlap", handover.overlap);
        json.field("pivot", floorPlaceNumbers({handover.pivot, handover.maxTurn})).end();
    }
    // In the form in which it comes back from a file, so that saving again gives the same bytes.
    return nlohmann::json::parse(json.end().end().take()).dump();
}

Result<BattleRecord> recordOf(const Project& project) {
    if (!project.battle) {
        return badInput("The project has no battle");
    }
    const auto document = parseJson(*project.battle, "battle");
    CLIPWEAVE_TRY(document);
    return catchRefusal<BattleRecord>("battle", [&]() -> Result<BattleRecord> {
        JsonFields fields(*document, "battle");
        BattleRecord record;
        fields.object("recipe", [&](JsonFields& recipe) { readRecipe(recipe, record.recipe); });
        CLIPWEAVE_TRY(validateRecipe(record.recipe));
        record.fighters = fields.texts("fighters");
        readMoveSet(fields, record.moves);
        readDirection(fields, record.direction, fighterCount(record.recipe));
        if (std::ssize(record.fighters) != fighterCount(record.recipe) || !hasEveryMove(record.moves, record.recipe)) {
            return badInput("The record of the battle is damaged. Generate the battle again");
        }
        return record;
    });
}

} // namespace clipweave
