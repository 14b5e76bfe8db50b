#include "core/crowd/battle.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/crowd/battle_strips.h"
#include "core/crowd/cast.h"
#include "core/crowd/footwork_clips.h"
#include "core/crowd/kept_edits.h"
#include "core/crowd/source_character.h"
#include "core/io/json_writer.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/model/staging.h"
#include "core/model/validate.h"
#include "core/rig/roles.h"

#include <unordered_map>
#include <unordered_set>

namespace clipweave::crowd {
namespace {

/// A character that fought in the battle that is being replaced.
struct Veteran {
    size_t index = 0;    ///< Among the project's characters.
    std::string post;    ///< The default name of the new fighter that it becomes, if the recipe has that one.
    Character generated; ///< Its name, colour and one track, as that battle made them.
};

std::string defaultFighterName(const Team& team, int number) {
    return team.name + " " + std::to_string(number);
}

/// Each fighter as the battle makes it, under its default name.
std::vector<Character> makeFighters(const Battle& battle, const BattlePlan& plan, double fps) {
    std::vector<Character> fighters;
    for (const Team& team : battle.recipe.teams) {
        for (int number = 1; number <= team.size; ++number) {
            fighters.push_back({.name = defaultFighterName(team, number), .colour = team.colour, .team = team.name});
        }
    }
    parallelFor(fighters.size(), 16, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            fighters[index].tracks.emplace_back(
                Track{.name = std::string(battleTrackName),
                      .strips = stripsOfSteps(plan.fighters[index].steps, battle, fps)});
        }
    });
    return fighters;
}

/// The team of the same name, or else the one that has taken its place under a new name.
const Team& successorOf(size_t team, const std::vector<Team>& before, const std::vector<Team>& after) {
    const auto has = [](const std::vector<Team>& teams, const Team& one) {
        return std::ranges::count(teams, one.name, &Team::name) > 0;
    };
    return !has(after, before[team]) && team < after.size() && !has(before, after[team]) ? after[team] : before[team];
}

/// Without a sound record nothing is known to be generated, so all that a fighter has counts as the user's.
Result<std::vector<Veteran>> findVeterans(const Project& project, const Recipe& recipe, const Progress& progress) {
    std::vector<Veteran> all;
    for (const Shared<Character>& character : project.characters) {
        all.push_back({all.size(), character->name, {.name = character->name, .tracks = {Track()}}});
    }
    if (const auto plan = replayBattle(project, progress)) {
        const std::vector<Team>& teams = project.battle->recipe.teams;
        const std::vector<std::optional<size_t>> found = findFighters(project, *project.battle);
        std::vector<Character> generated = makeFighters(*project.battle, *plan, project.fps);
        for (size_t team = 0, fighter = 0; team < teams.size(); ++team) {
            for (int number = 1; number <= teams[team].size; ++number, ++fighter) {
                if (const auto index = found[fighter]) {
                    all[*index].post = defaultFighterName(successorOf(team, teams, recipe.teams), number);
                    all[*index].generated = std::move(generated[fighter]);
                }
            }
        }
    } else if (plan.error().kind == ErrorKind::Cancelled) {
        return plan.error();
    }
    std::erase_if(all, [&](const Veteran& one) { return project.characters[one.index]->team.empty(); });
    return all;
}

/// The fighters that the user has deleted, by their numbers in the new recipe. A team is mustered in full again once it
/// has another size, or nobody left.
std::vector<size_t> findAbsent(const Project& project, const Recipe& recipe) {
    std::vector<size_t> absent;
    if (!battleRecipe(project) || std::ssize(project.battle->fighters) != fighterCount(project.battle->recipe)) {
        return absent;
    }
    const std::vector<Team>& teams = project.battle->recipe.teams;
    const std::vector<std::optional<size_t>> found = findFighters(project, *project.battle);
    size_t firstNew = 0;
    for (const Team& team : recipe.teams) {
        for (size_t old = 0, firstOld = 0; old < teams.size(); firstOld += teams[old++].size) {
            const auto members = std::span(found).subspan(firstOld, teams[old].size);
            if (&successorOf(old, teams, recipe.teams) != &team && teams[old].name != team.name) {
                continue;
            }
            if (teams[old].size == team.size && std::ranges::count(members, std::optional<size_t>()) < team.size) {
                for (size_t number = 0; number < members.size(); ++number) {
                    if (!members[number]) {
                        absent.push_back(firstNew + number);
                    }
                }
            }
        }
        firstNew += team.size;
    }
    return absent;
}

/// Refuses at once a recipe whose blows alone would need too many strips: each takes two, and a step or wait.
Status checkStripsForeseen(const Recipe& recipe, const MoveSet& moves) {
    double all = 0;
    double fatal = 0;
    for (const Outcome& outcome : recipe.outcomes) {
        all += outcome.weight;
        fatal += outcome.fatal ? outcome.weight : 0;
    }
    const Frame longest = std::ranges::max(moves.moves, {}, &Move::duration).duration;
    const int duels =
        std::min(fighterCount(recipe) / 2, fighterCount(recipe) - std::ranges::max(recipe.teams, {}, &Team::size).size);
    const double blows = duels * std::min(fatal > 0 ? all / fatal : HUGE_VAL, recipe.timeLimit * moves.fps / longest);
    return 3 * blows > limits::strips ? tooManyStrips() : Status();
}

/// Makes each of `recruits` a character, the veteran of its post if there is one, and gives their indices. The other
/// veterans hand their edits on, and are yet to be removed.
Result<std::vector<size_t>> enlist(Project& project, std::vector<Character> recruits,
                                   const std::vector<Veteran>& veterans, Warnings* warnings) {
    std::unordered_map<std::string, const Veteran*> byPost;
    for (const Veteran& veteran : veterans) {
        byPost.emplace(veteran.post, &veteran);
    }
    EditKeeper keeper(project);
    std::vector<size_t> cast;
    std::unordered_map<const Veteran*, size_t> heirs;
    for (Character& recruit : recruits) {
        const Veteran* veteran = byPost[recruit.name];
        const bool stays = veteran && project.characters[veteran->index]->skeleton == recruit.skeleton;
        heirs[veteran] = cast.emplace_back(stays ? veteran->index : project.characters.size());
        if (stays) {
            CLIPWEAVE_TRY(keeper.replaceFight(veteran->index, veteran->generated.tracks.front()->strips,
                                              recruit.tracks.front()->strips));
        } else {
            project.characters.emplace_back(recruit);
        }
        if (veteran) {
            const Shared<Character> was = project.characters[veteran->index];
            Character& fighter = project.characters[cast.back()].edit();
            fighter.name = was->name == veteran->generated.name ? recruit.name : was->name;
            fighter.colour = was->colour == veteran->generated.colour ? recruit.colour : was->colour;
            fighter.team = recruit.team;
            fighter.place = was->place;
            fighter.pinned = was->pinned;
        }
    }
    for (const Veteran& veteran : veterans) {
        if (const size_t heir = heirs.try_emplace(&veteran, cast.front()).first->second; heir != veteran.index) {
            CLIPWEAVE_TRY(keeper.bequeath(veteran.index, veteran.generated.tracks.front()->strips, heir));
        }
    }
    keeper.report(warnings);
    return cast;
}

/// Leaves the bystanders, and after them the fighters at `cast` in its order. A new name gives way to an old one.
std::vector<Combatant> lineUp(Project& project, const std::vector<size_t>& cast, const Project& before) {
    std::unordered_set<std::string> taken;
    const auto keepsItsName = [&](size_t index) {
        return index < before.characters.size() && project.characters[index]->name == before.characters[index]->name;
    };
    std::vector<Shared<Character>> characters;
    for (const Shared<Character>& character : project.characters) {
        if (character->team.empty()) {
            taken.insert(characters.emplace_back(character)->name);
        }
    }
    for (const size_t index : cast) {
        if (keepsItsName(index)) {
            taken.insert(project.characters[index]->name);
        }
    }
    std::vector<Combatant> fighters;
    for (const size_t index : cast) {
        Shared<Character>& fighter = project.characters[index];
        if (!keepsItsName(index)) {
            std::string& name = fighter.edit().name;
            name = uniqueName(name, [&](const std::string& tried) { return !taken.insert(tried).second; });
        }
        fighters.push_back({fighter->id, fighter->name});
        characters.push_back(fighter);
    }
    project.characters = std::move(characters);
    dropOrphans(project);
    return fighters;
}

void warnOfTheFight(const Recipe& recipe, const BattlePlan& plan, Warnings* warnings) {
    const auto isRival = [&](const FighterPlan& one) {
        return one.survives && recipe.teams[one.team].name != recipe.winningTeam;
    };
    if (warnings && !recipe.winningTeam.empty() && std::ranges::any_of(plan.fighters, isRival)) {
        warnings->push_back(message("The time limit ended the battle before \"%1\" had won", recipe.winningTeam));
    }
}

} // namespace

Result<Project> generateBattle(const Project& project, const Recipe& recipe, const Progress& progress,
                               Warnings* warnings) {
    CLIPWEAVE_TRY(validateRecipe(recipe));
    Project result = project;
    const auto skeleton = castSkeleton(result, recipe.skeleton);
    CLIPWEAVE_TRY(skeleton);
    if (const Skeleton& rig = *findById(result.skeletons, *skeleton); !rig::hasLegs(rig)) {
        return notAFighter(rig);
    }
    CLIPWEAVE_TRY(hideParts(result, recipe, *skeleton));
    const auto clips = castClips(result, recipe, *skeleton, warnings);
    CLIPWEAVE_TRY(clips);
    auto moves = addFootwork(result, findById(result.skeletons, *skeleton), *clips, recipe);
    CLIPWEAVE_TRY(moves);
    CLIPWEAVE_TRY(checkStripsForeseen(recipe, *moves));
    const double replayed = project.battle ? 0.5 : 0.05;
    const auto veterans = findVeterans(project, recipe, progress.part(0.05, replayed));
    CLIPWEAVE_TRY(veterans);
    Battle battle{recipe, std::move(*moves), {.absent = findAbsent(project, recipe)}};
    const auto plan = simulateBattle(battle, progress.part(replayed, 0.95));
    CLIPWEAVE_TRY(plan);
    std::vector<Character> recruits = makeFighters(battle, *plan, project.fps);
    size_t strips = 0;
    for (Character& recruit : recruits) {
        recruit.skeleton = *skeleton;
        strips += recruit.tracks.front()->strips.size();
    }
    if (strips > static_cast<size_t>(limits::strips)) {
        return tooManyStrips();
    }
    std::vector<Combatant> absentees;
    for (const size_t number : battle.direction.absent) {
        absentees.push_back({{}, recruits[number].name});
    }
    std::erase_if(recruits, [](const Character& recruit) { return recruit.tracks.front()->strips.empty(); });
    const auto cast = enlist(result, std::move(recruits), *veterans, warnings);
    CLIPWEAVE_TRY(cast);
    battle.fighters = lineUp(result, *cast, project);
    for (size_t index = 0; index < absentees.size(); ++index) {
        battle.fighters.insert(battle.fighters.begin() + static_cast<std::ptrdiff_t>(battle.direction.absent[index]),
                               absentees[index]);
    }
    recordBattle(result, std::move(battle), *plan);
    if (!project.battle) {
        dismissSourceCharacter(result, *skeleton, *plan, warnings);
    }
    warnOfTheFight(recipe, *plan, warnings);
    if (project.battle) {
        removeSpentFootwork(result, project.battle->moves);
        removeSpentFootwork(result, project.battle->opening ? project.battle->opening->moves : MoveSet());
        CLIPWEAVE_TRY(validateProject(result));
    }
    return result;
}

Result<Recipe> battleRecipe(const Project& project) {
    if (!project.battle) {
        return badInput("The project has no battle");
    }
    if (const auto& unread = project.battle->unread) {
        return unread->cause;
    }
    CLIPWEAVE_TRY(validateRecipe(project.battle->recipe));
    return project.battle->recipe;
}

Result<std::string> battleLog(const Project& project) {
    const auto plan = replayBattle(project);
    CLIPWEAVE_TRY(plan);
    const std::vector<std::string> names = fighterNames(project, *project.battle);
    const double toProject = project.fps / project.battle->moves.fps;
    io::JsonWriter json;
    json.beginObject(io::JsonWriter::Layout::Lines).key("events").beginArray(io::JsonWriter::Layout::Lines);
    for (const BattleEvent& event : plan->events) {
        json.beginObject().field("frame", std::lround(event.frame * toProject)).field("kind", toWord(event.kind));
        json.field("actor", names[event.actor]).field("target", names[event.target]);
        if (event.kind == EventKind::Attack || event.kind == EventKind::Death) {
            json.field("outcome", event.outcome);
        }
        if (event.kind == EventKind::Attack) {
            json.field("impact", std::lround(event.impact * toProject));
        }
        json.fieldUnless("assist", event.isAssist, false).end();
    }
    json.end().key("teams").beginObject(io::JsonWriter::Layout::Lines);
    size_t first = 0;
    for (const Team& team : project.battle->recipe.teams) {
        json.key(team.name).beginArray();
        for (const size_t end = first + team.size; first < end; ++first) {
            if (!plan->fighters[first].steps.empty()) {
                json.value(names[first]);
            }
        }
        json.end();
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
    dropOrphans(project);
    return project;
}

} // namespace clipweave::crowd
