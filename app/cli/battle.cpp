#include "core/crowd/battle.h"
#include "app/cli/project_io.h"
#include "core/base/parallel.h"
#include "core/crowd/cast.h"
#include "core/crowd/directing.h"
#include "core/crowd/recipe_file.h"
#include "core/io/project_file.h"
#include "core/io/refusal.h"

namespace clipweave::cli {
namespace {

/// A project keeps its characters. A character's file only lends its skeleton and clips.
Result<CastRecipe> openBattleInput(const Arguments& arguments) {
    CastRecipe cast{{}, defaultRecipe()};
    SkeletonId skeleton;
    if (arguments.has("INPUT")) {
        ImportOptions options;
        options.fps = cast.project.fps;
        auto opened = openAsProject(pathFromText(arguments.text("INPUT")), options);
        CLIPWEAVE_TRY(opened);
        printWarnings(opened->report.warnings);
        cast.project = std::move(opened->project);
        skeleton = cast.project.characters.empty() ? SkeletonId{} : cast.project.characters.back()->skeleton;
        if (opened->format != Format::Project) {
            cast.project.characters.clear();
        }
        const auto earlier = battleRecipe(cast.project);
        cast.recipe = earlier ? *earlier : suggestRecipe(cast.project, skeleton);
    }
    return arguments.has("--recipe") ? loadRecipe(pathFromText(arguments.text("--recipe")), cast.project, skeleton)
                                     : cast;
}

Result<Project> generateFromFlags(CastRecipe cast, const Arguments& arguments, Warnings& warnings) {
    cast.recipe.seed = arguments.integer("--seed").value_or(cast.recipe.seed);
    cast.recipe.timeLimit = arguments.number("--time-limit").value_or(cast.recipe.timeLimit);
    if (const auto count = arguments.integer("--fighters")) {
        CLIPWEAVE_TRY(setFighterCount(cast.recipe, *count));
    }
    auto battle = generateBattle(cast.project, cast.recipe, terminalProgress("Fighting"), &warnings);
    if (!battle && arguments.has("--recipe")) {
        return inFile(arguments.text("--recipe"), battle.error());
    }
    return battle;
}

Status adopt(Project& project, Result<Project> edited) {
    CLIPWEAVE_TRY(edited);
    project = std::move(*edited);
    return {};
}

Status directFromFlags(Project& project, const Arguments& arguments, Warnings& warnings) {
    for (const auto& [flag, pinned] : {std::pair("--pin", true), std::pair("--unpin", false)}) {
        for (const std::string& name : arguments.texts(flag)) {
            const auto fighter = characterNamed(project, name);
            CLIPWEAVE_TRY(fighter);
            CLIPWEAVE_TRY(adopt(project, pinFighter(project, (*fighter)->id, pinned)));
        }
    }
    if (const auto frame = arguments.number("--reroll")) {
        CLIPWEAVE_TRY(adopt(project, rerollBattle(project, *frame, arguments.integer("--reroll-seed"),
                                                  terminalProgress("Re-rolling"), &warnings)));
    }
    for (const std::string& given : arguments.texts("--winner")) {
        const size_t at = given.rfind('@');
        const auto frame = at != std::string::npos ? parseNumber(given.substr(at + 1)) : std::nullopt;
        const auto fighter = characterNamed(project, frame ? given.substr(0, at) : given);
        CLIPWEAVE_TRY(fighter);
        CLIPWEAVE_TRY(adopt(project, chooseWinner(project, (*fighter)->id, frame.value_or(0), {}, &warnings)));
    }
    return {};
}

/// A project is written together with the log and the recipe, or none of them is.
Status writeBattleFiles(const Project& project, const Arguments& arguments) {
    std::vector<OutputFile> files;
    if (arguments.has("--log")) {
        auto log = battleLog(project);
        CLIPWEAVE_TRY(log);
        files.push_back({pathFromText(arguments.text("--log")), std::move(*log), Backup::Keep});
    }
    if (arguments.has("--save-recipe")) {
        const auto recipe = battleRecipe(project);
        CLIPWEAVE_TRY(recipe);
        files.push_back({pathFromText(arguments.text("--save-recipe")), recipeToText(*recipe), Backup::Keep});
    }
    const std::filesystem::path output = pathFromText(arguments.text("--output"));
    CLIPWEAVE_TRY(arguments.checkAllUsed());
    if (!files.empty() && formatOf(output) == Format::Project) {
        files.push_back({output, projectToText(project), Backup::Keep});
    } else {
        for (const OutputFile& file : files) {
            if (std::error_code ignored; !is_directory(absolute(file.path, ignored).parent_path(), ignored)) {
                return fileError("%1: its folder does not exist", pathText(file.path));
            }
        }
        CLIPWEAVE_TRY(writeOutput(project, arguments));
    }
    return writeFilesAtomically(files);
}

Status stageBattle(const Arguments& arguments) {
    auto cast = openBattleInput(arguments);
    CLIPWEAVE_TRY(cast);
    Project project = cast->project;
    Warnings warnings;
    const auto changesRecipe = [&](const char* flag) { return arguments.has(flag); };
    if (!project.battle ||
        std::ranges::any_of(std::array{"--recipe", "--fighters", "--seed", "--time-limit"}, changesRecipe)) {
        CLIPWEAVE_TRY(adopt(project, generateFromFlags(std::move(*cast), arguments, warnings)));
    }
    CLIPWEAVE_TRY(directFromFlags(project, arguments, warnings));
    printWarnings(warnings);
    return writeBattleFiles(project, arguments);
}

Status runBattle(const Arguments& arguments) {
    std::set<std::filesystem::path> outputs;
    for (const char* flag : {"--output", "--log", "--save-recipe"}) {
        std::error_code ignored;
        const std::string file = arguments.text(flag);
        if (!file.empty() && !outputs.insert(weakly_canonical(absolute(pathFromText(file)), ignored)).second) {
            return badInput("%1: another output of the command has the name %2 too.", flag, file);
        }
    }
    Status status;
    withThreads(static_cast<int>(std::min<std::uint64_t>(arguments.integer("--threads").value_or(0), 1024)),
                [&] { status = stageBattle(arguments); });
    return status;
}

Command describeBattle() {
    using enum Flag::Kind;
    return {"battle",
            "Generate a fight as ordinary strips, or direct one",
            {{"INPUT", Text, "A character's file, a project, or a battle to direct; the mannequin by default"},
             {"--recipe", Text, "A JSON file of teams, clips, outcomes and distances"},
             {"--fighters", Integer, "How many in all, shared among the teams"},
             {"--seed", Integer, "The same seed gives the same battle"},
             {"--time-limit", Number, "Seconds after which the fight stops"},
             {"--pin", Texts, "A fighter whose duels a re-roll leaves as they are"},
             {"--unpin", Texts, "A fighter to release"},
             {"--reroll", Number, "Roll other dice from this frame on"},
             {"--reroll-seed", Integer, "The dice of that re-roll; new ones by default"},
             {"--winner", Texts, "NAME@FRAME: that fighter wins its duel at or after that frame"},
             {"--log", Text, "Write the events, teams and survivors as JSON"},
             {"--save-recipe", Text, "Write the recipe with every field"},
             {"--threads", Integer, "How many to use; all cores by default"},
             outputFlag()},
            runBattle};
}

const Registration battleRegistration{describeBattle};

} // namespace
} // namespace clipweave::cli
