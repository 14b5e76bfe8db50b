#include "core/crowd/battle.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/crowd/battle_strips.h"
#include "core/crowd/cast.h"
#include "core/io/json_writer.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/motion/roles.h"

#include <unordered_set>

namespace clipweave {
namespace {

/// Takes out the fighters, and the footwork that was derived for them. Gives those who were pinned.
std::vector<Shared<Character>> clearBattle(Project& project) {
    const auto record = recordOf(project);
    std::vector<Shared<Character>> pinned;
    std::ranges::copy_if(project.characters, std::back_inserter(pinned),
                         [](const auto& one) { return one->pinned && !one->team.empty(); });
    std::erase_if(project.characters, [](const Shared<Character>& character) { return !character->team.empty(); });
    if (!record) {
        return pinned;
    }
    Project users = project;
    for (Shared<Character>& character : pinned) {
        std::erase_if(character.edit().tracks,
                      [](const Shared<Track>& track) { return track->name == battleTrackName; });
        users.characters.push_back(character);
    }
    for (const Move& move : record->moves.moves) {
        if (move.isFootwork()) {
            std::erase_if(project.clips, [&](const Shared<Clip>& clip) {
                return clip->name == move.clip && countUses(users, clip->id) == 0;
            });
        }
    }
    return pinned;
}

std::vector<std::string> nameFighters(const Project& project, const Recipe& recipe) {
    std::unordered_set<std::string> taken;
    for (const Shared<Character>& character : project.characters) {
        taken.insert(character->name);
    }
    std::vector<std::string> names;
    for (const Team& team : recipe.teams) {
        for (int number = 1; number <= team.size; ++number) {
            names.push_back(uniqueName(team.name + " " + std::to_string(number),
                                       [&](const std::string& name) { return taken.contains(name); }));
            taken.insert(names.back());
        }
    }
    return names;
}

Result<std::vector<Character>> makeFighters(const Project& project, const BattleRecord& record, const BattlePlan& plan,
                                            SkeletonId skeleton) {
    const auto clips = clipsOfMoves(project, record.moves);
    CLIPWEAVE_TRY(clips);
    std::vector<Character> fighters(plan.fighters.size());
    parallelFor(fighters.size(), 16, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            const Team& team = record.recipe.teams[plan.fighters[index].team];
            Character& fighter = fighters[index];
            fighter.name = record.fighters[index];
            fighter.skeleton = skeleton;
            fighter.team = team.name;
            fighter.colour = team.colour;
            Track& track = fighter.tracks.emplace_back().edit();
            track.name = battleTrackName;
            track.strips = stripsOfSteps(plan.fighters[index].steps, record, *clips);
        }
    });
    size_t strips = 0;
    for (const Character& fighter : fighters) {
        strips += fighter.tracks.front()->strips.size();
    }
    if (strips > static_cast<size_t>(limits::strips)) {
        return badInput("The battle needs %1 strips, over the limit of %2. Lower time_limit or the sizes of the teams",
                        strips, limits::strips);
    }
    return fighters;
}

void keepUpperTracks(Character& fighter, const Character& pinned) {
    StripRow& row = fighter.tracks.front().edit().strips;
    for (Shared<Strip>& strip : row) {
        strip.edit().name = uniqueStripName(pinned, strip->name);
    }
    fighter.tracks.insert(fighter.tracks.end(), pinned.tracks.begin(), pinned.tracks.end());
    fighter.action = pinned.action;
    fighter.pinned = true;
}

} // namespace

Result<Project> generateBattle(const Project& project, const Recipe& recipe, const Progress& progress,
                               Warnings* warnings) {
    CLIPWEAVE_TRY(validateRecipe(recipe));
    Project result = project;
    const std::vector<Shared<Character>> pinned = clearBattle(result);
    const auto skeleton = castSkeleton(result, recipe.skeleton);
    CLIPWEAVE_TRY(skeleton);
    if (const Skeleton& rig = *findById(result.skeletons, *skeleton); !hasLegs(rig)) {
        return badInput("skeleton: a fighter needs hips and two legs, and \"%1\" has no bones in those roles",
                        rig.name);
    }
    CLIPWEAVE_TRY(hideParts(result, recipe, *skeleton));
    const auto clips = castClips(result, recipe, *skeleton, warnings);
    CLIPWEAVE_TRY(clips);
    auto made = makeMoves(result, findById(result.skeletons, *skeleton), *clips, recipe);
    CLIPWEAVE_TRY(made);
    result.clips.insert(result.clips.end(), made->footwork.begin(), made->footwork.end());
    const BattleRecord record{recipe, std::move(made->set), {}, nameFighters(result, recipe)};
    const auto plan = simulateBattle(recipe, record.moves, record.direction, progress.part(0.05, 0.95));
    CLIPWEAVE_TRY(plan);
    auto fighters = makeFighters(result, record, *plan, *skeleton);
    CLIPWEAVE_TRY(fighters);
    std::vector<CharacterId> cast;
    for (Character& fighter : *fighters) {
        if (const Shared<Character>& earlier = findByName(pinned, fighter.name);
            earlier && earlier->skeleton == *skeleton) {
            keepUpperTracks(fighter, *earlier);
        }
        cast.push_back(result.characters.emplace_back(std::move(fighter))->id);
    }
    recordBattle(result, record, *plan, cast);
    return result;
}

Result<Recipe> battleRecipe(const Project& project) {
    auto record = recordOf(project);
    CLIPWEAVE_TRY(record);
    return std::move(record->recipe);
}

Result<std::string> battleLog(const Project& project) {
    const auto record = recordOf(project);
    CLIPWEAVE_TRY(record);
    const auto plan = simulateBattle(record->recipe, record->moves, record->direction);
    CLIPWEAVE_TRY(plan);
    const std::vector<std::string>& names = record->fighters;
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines).key("events").beginArray(JsonWriter::Layout::Lines);
    for (const BattleEvent& event : plan->events) {
        json.beginObject().field("frame", std::lround(event.frame)).field("kind", toWord(event.kind));
        json.field("actor", names[event.actor]).field("target", names[event.target]);
        if (event.kind == EventKind::Attack || event.kind == EventKind::Death) {
            json.field("outcome", event.outcome);
        }
        json.end();
    }
    json.end().key("teams").beginObject(JsonWriter::Layout::Lines);
    size_t first = 0;
    for (const Team& team : record->recipe.teams) {
        json.field(team.name, std::span(names).subspan(first, team.size));
        first += team.size;
    }
    json.end().key("survivors").beginArray();
    for (size_t index = 0; index < names.size(); ++index) {
        if (plan->fighters[index].survives) {
            json.value(names[index]);
        }
    }
    return json.end().end().take();
}

Project withoutBystanders(Project project) {
    std::erase_if(project.characters, [](const Shared<Character>& character) { return character->team.empty(); });
    return project;
}

} // namespace clipweave
