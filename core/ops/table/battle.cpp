#include "core/crowd/battle.h"
#include "core/base/parallel.h"
#include "core/crowd/cast.h"
#include "core/crowd/directing.h"
#include "core/crowd/recipe_file.h"
#include "core/io/formats.h"
#include "core/io/refusal.h"
#include "core/ops/operation.h"

namespace clipweave::ops::battle_operations {
namespace {

/// A project keeps its characters. A character's file only lends its skeleton and clips.
Result<crowd::CastRecipe> openCast(Call& call) {
    crowd::CastRecipe cast{call.project, crowd::defaultRecipe()};
    bool isLent = false;
    if (call.has("INPUT")) {
        io::ImportOptions options;
        options.fps = cast.project.fps;
        auto opened = io::openAsProject(system::pathFromText(call.text("INPUT")), options);
        CLIPWEAVE_TRY(opened);
        call.report.warnings = opened->report.warnings;
        cast.project = std::move(opened->project);
        isLent = opened->format != io::Format::Project;
    }
    const SkeletonId skeleton =
        cast.project.characters.empty() ? SkeletonId{} : cast.project.characters.back()->skeleton;
    if (isLent) {
        cast.project.characters.clear();
    }
    if (call.has("INPUT") || skeleton) {
        const auto earlier = crowd::battleRecipe(cast.project);
        cast.recipe = earlier ? *earlier : crowd::suggestRecipe(cast.project, skeleton);
    }
    if (call.has("recipe")) {
        return crowd::loadRecipe(system::pathFromText(call.text("recipe")), cast.project, skeleton);
    }
    return call.has("recipe-json")
               ? crowd::recipeFromText(call.text("recipe-json"), "--recipe-json", cast.project, skeleton)
               : cast;
}

Result<Project> generate(Call& call) {
    if (const auto* draft = call.object<Recipe>("draft")) {
        return crowd::generateBattle(call.project, *draft, call.progress, &call.report.warnings);
    }
    auto cast = openCast(call);
    CLIPWEAVE_TRY(cast);
    if (cast->project.battle && !call.has("recipe") && !call.values().contains("recipe-json") &&
        !call.has("fighters") && !call.has("seed") && !call.has("time-limit") && !call.has("winning-team")) {
        return cast->project;
    }
    Recipe& recipe = cast->recipe;
    recipe.seed = call.find<std::uint64_t>("seed").value_or(recipe.seed);
    recipe.timeLimit = call.number("time-limit", recipe.timeLimit);
    if (call.has("winning-team")) {
        recipe.winningTeam = call.text("winning-team");
    }
    if (call.has("fighters")) {
        CLIPWEAVE_TRY(crowd::setFighterCount(recipe, call.get<std::uint64_t>("fighters")));
    }
    const auto fought = crowd::generateBattle(cast->project, recipe, call.progress, &call.report.warnings);
    return !fought && call.has("recipe") ? io::inFile(call.text("recipe"), fought.error()) : fought;
}

Result<Project> direct(Call& call, Result<Project> result) {
    for (const bool pinned : {true, false}) {
        for (const std::string& name : call.texts(pinned ? "pin" : "unpin")) {
            const auto fighter = result ? characterNamed(*result, name) : result.error();
            CLIPWEAVE_TRY(fighter);
            result = crowd::pinFighter(*result, (*fighter)->id, pinned);
        }
    }
    if (call.has("reroll") && result) {
        result = crowd::rerollBattle(*result, call.number("reroll"), call.find<std::uint64_t>("reroll-seed"),
                                     call.progress, &call.report.warnings);
    }
    for (const std::string& given : call.texts("winner")) {
        const size_t at = given.rfind('@');
        const auto frame = at != std::string::npos ? parseNumber(given.substr(at + 1)) : std::nullopt;
        const auto fighter = result ? characterNamed(*result, frame ? given.substr(0, at) : given) : result.error();
        CLIPWEAVE_TRY(fighter);
        result = crowd::chooseWinner(*result, (*fighter)->id, frame.value_or(0), call.progress, &call.report.warnings);
    }
    return result;
}

Result<Project> stage(Call& call) {
    Result<Project> result = call.project;
    withThreads(static_cast<int>(std::min<std::uint64_t>(call.get<std::uint64_t>("threads"), 1024)),
                [&] { result = direct(call, generate(call)); });
    CLIPWEAVE_TRY(result);
    if (call.isOn("fighters-only")) {
        result = crowd::withoutBystanders(*result);
    }
    if (call.has("log")) {
        auto log = crowd::battleLog(*result);
        CLIPWEAVE_TRY(log);
        call.report.files.push_back({system::pathFromText(call.text("log")), std::move(*log), system::Backup::Keep});
    }
    if (call.has("save-recipe")) {
        const auto recipe = crowd::battleRecipe(*result);
        CLIPWEAVE_TRY(recipe);
        call.report.files.push_back(
            {system::pathFromText(call.text("save-recipe")), crowd::recipeToText(*recipe), system::Backup::Keep});
    }
    return result;
}

} // namespace

void declare(Table& define) {
    define("battle", "Generate Battle"_tr, "Generate a fight as ordinary strips, or direct one"_tr,
           {file("INPUT", "A character's file, a project, or a battle to direct; the mannequin by default"_tr),
            integer("fighters", "How many in all, shared among the teams"_tr),
            integer("seed", "The same seed gives the same result"_tr),
            file("recipe", "A JSON file of teams, clips, outcomes and distances"_tr),
            string("recipe-json", "The text of a recipe, in place of its file"_tr),
            file("log", "Write the events, teams and survivors as JSON"_tr),
            number("time-limit", Unit::Seconds, "When the fight stops"_tr),
            {"winning-team", Type::String, "The team that wins, with losses of its own; the dice decide by default"_tr},
            {"pin", Type::Strings, "A fighter whose duels a re-roll leaves as they are"_tr},
            {"unpin", Type::Strings, "A fighter to release"_tr},
            number("reroll", Unit::Frames, "Play the battle on with another seed from this frame"_tr),
            integer("reroll-seed", "The seed of that re-roll; a new one by default"_tr),
            {"winner", Type::Strings, "NAME@FRAME: that fighter wins its duel at or after that frame"_tr},
            flag("fighters-only", "Remove the characters that are not in the battle"_tr),
            object("draft"),
            file("save-recipe", "Write the recipe with every field"_tr),
            integer("threads", "How many to use; all cores by default"_tr)},
           stage)
        .asCommand(8)
        .withoutInput()
        .slow()
        .inPanel("crowd.battle");
}

} // namespace clipweave::ops::battle_operations
