#include "widgets/crowd/crowd_commands.h"

#include "core/crowd/battle.h"
#include "core/crowd/directing.h"
#include "core/crowd/recipe_file.h"
#include "core/system/files.h"
#include "core/system/text.h"
#include "widgets/crowd/recipe_draft.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/shell.h"

namespace clipweave::widgets {
namespace {

constexpr auto battleNoticeKey = "crowd.generated";

} // namespace

CrowdCommands::CrowdCommands(Editor& editor, Shell& shell, RecipeDraft& draft)
    : QObject(&editor), editor_(editor), shell_(shell), draft_(draft) {
    Actions& actions = editor.actions();
    actions.add({.id = "crowd.generate",
                 .text = tr("Generate Battle"),
                 .menu = Menu::Crowd,
                 .group = 20,
                 .tip = tr("Makes the recipe's fight as strips, in place of the last one.")},
                [this] { generate(); });
    actions.add(
        {.id = "crowd.loadRecipe", .text = tr("Open Recipe…"), .icon = "open", .menu = Menu::Crowd, .group = 60},
        [this] { openRecipe(); });
    actions.add(
        {.id = "crowd.saveRecipe", .text = tr("Save Recipe…"), .icon = "save", .menu = Menu::Crowd, .group = 60},
        [this] { saveRecipe(); });
    addDirectingActions();
    connect(&editor.document(), &Document::changed, this, [this] {
        if (!editor_.project().battle) {
            editor_.notices().dismiss(battleNoticeKey);
        }
    });
}

void CrowdCommands::addDirectingActions() {
    Actions& actions = editor_.actions();
    const auto hasBattle =
        Condition([this] { return static_cast<bool>(editor_.project().battle); }, tr("The project has no battle."));
    const auto hasFighter =
        Condition([this] { return fighterIsSelected(); }, tr("No fighter of a battle is selected."));
    actions.add({.id = "crowd.reroll",
                 .text = tr("Re-roll from Playhead"),
                 .icon = "refresh",
                 .menu = Menu::Crowd,
                 .group = 30,
                 .tip = tr("Plays the battle on with other dice. All before the playhead stays."),
                 .enabled = hasBattle},
                [this] { reroll(); });
    actions.add({.id = "crowd.chooseWinner",
                 .text = tr("Let This Fighter Win"),
                 .menu = Menu::Crowd,
                 .group = 30,
                 .tip = tr("The selected fighter wins the duel at the playhead, or its next."),
                 .enabled = hasFighter},
                [this] { chooseSelectedAsWinner(); });
    actions.add({.id = "crowd.pin",
                 .text = tr("Pin Fighter"),
                 .menu = Menu::Crowd,
                 .group = 30,
                 .tip = tr("A re-roll keeps the dice of this fighter's duels."),
                 .enabled = hasFighter,
                 .checked = [this] { return fighterIsSelected() && editor_.character()->pinned; }},
                [this] { togglePin(); });
    actions.add({.id = "crowd.previousEvent",
                 .text = tr("Fighter's Previous Event"),
                 .menu = Menu::Crowd,
                 .group = 40,
                 .enabled = hasFighter},
                [this] { goToEvent(false); });
    actions.add({.id = "crowd.nextEvent",
                 .text = tr("Fighter's Next Event"),
                 .menu = Menu::Crowd,
                 .group = 40,
                 .enabled = hasFighter},
                [this] { goToEvent(true); });
    actions.add(
        {.id = "crowd.saveLog", .text = tr("Save Battle Log…"), .menu = Menu::Crowd, .group = 60, .enabled = hasBattle},
        [this] { saveLog(); });
}

bool CrowdCommands::fighterIsSelected() const {
    return editor_.project().battle && editor_.character() && !editor_.character()->team.empty();
}

void CrowdCommands::generate() {
    editor_.jobs().cancel(generating_);
    generating_ = editor_.perform("battle", {{"draft", schema::objectOf(draft_.recipe())}}, {}, {},
                                  [this, recipe = draft_.recipe()] {
                                      draft_.markKept(recipe);
                                      announceBattle();
                                  });
}

void CrowdCommands::announceBattle() {
    const Project project = editor_.project();
    const Project fighters = crowd::withoutBystanders(project);
    editor_.selection().setCharacter(fighters.characters.front()->id);
    editor_.playback().setFrame(project.range.first);
    Notice notice{.text = tr("The battle of %1 fighters lasts %2 seconds.")
                              .arg(fighters.characters.size())
                              .arg(std::round(project.range.length() / project.fps)),
                  .key = battleNoticeKey};
    if (fighters.characters.size() < project.characters.size()) {
        notice.buttons.push_back({tr("Remove Other Characters"),
                                  [this] { direct(tr("Remove Other Characters"), {{"fighters-only", true}}); }});
    }
    editor_.notices().show(std::move(notice));
    editor_.actions().trigger("view.frameAll");
}

void CrowdCommands::reroll() {
    editor_.perform("battle", {{"reroll", std::round(editor_.frame())}}, tr("Re-roll Battle"), {},
                    [this] { announceDirection(); });
}

void CrowdCommands::chooseSelectedAsWinner() {
    std::string winner = editor_.character()->name + '@';
    system::appendNumber(winner, editor_.frame());
    editor_.perform("battle", {{"winner", schema::Names{winner}}}, tr("Choose Winner"), {},
                    [this] { announceDirection(); });
}

void CrowdCommands::announceDirection() {
    const Project& project = editor_.project();
    QString text = tr("The battle now lasts %1 seconds.").arg(std::round(project.range.length() / project.fps));
    if (std::ranges::any_of(project.characters, [](const Shared<Character>& fighter) { return fighter->pinned; })) {
        text += u' ' + tr("Duels of pinned fighters keep their dice.");
    }
    editor_.notices().show({.text = text, .key = battleNoticeKey});
}

void CrowdCommands::togglePin() {
    const Character& fighter = *editor_.character();
    direct(fighter.pinned ? tr("Unpin Fighter") : tr("Pin Fighter"),
           {{fighter.pinned ? "unpin" : "pin", schema::Names{fighter.name}}});
}

void CrowdCommands::direct(const QString& label, schema::Values values) {
    editor_.commit(label, ops::run("battle", editor_.document().committed(), std::move(values)));
}

void CrowdCommands::goToEvent(bool forward) {
    std::optional<Frame> best;
    for (const Marker& marker : *editor_.project().markers) {
        const bool isAhead = forward ? marker.frame > editor_.frame() && !best : marker.frame < editor_.frame();
        if (isAhead && std::ranges::count(marker.characters, editor_.selection().character()) > 0) {
            best = marker.frame;
        }
    }
    editor_.playback().setFrame(best.value_or(editor_.frame()));
}

void CrowdCommands::openRecipe() {
    const QString path = shell_.askOpenPath(tr("Open Recipe"), tr("Recipes (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    const auto read = std::make_shared<Recipe>();
    editor_.jobs().edit(
        tr("Open Recipe"),
        [read, file = toPath(path)](const Project& project, const Progress&) -> Result<Project> {
            const auto cast = crowd::loadRecipe(file, project);
            CLIPWEAVE_TRY(cast);
            *read = cast->recipe;
            return cast->project;
        },
        [this, read] {
            draft_.edit([&](Recipe& recipe) { recipe = *read; });
            draft_.markKept(*read);
            editor_.actions().trigger("crowd.battle");
        });
}

void CrowdCommands::saveRecipe() {
    const QString path = shell_.askSavePath(tr("Save Recipe"), tr("Recipes (*.json)"), "recipe.json");
    if (path.isEmpty()) {
        return;
    }
    if (const Status saved = system::writeFileAtomically(toPath(path), crowd::recipeToText(draft_.recipe()))) {
        draft_.markKept(draft_.recipe());
    } else {
        editor_.notices().report(saved.error());
    }
}

void CrowdCommands::saveLog() {
    const QString path = shell_.askSavePath(tr("Save Battle Log"), tr("Logs (*.json)"), "battle-log.json");
    if (path.isEmpty()) {
        return;
    }
    editor_.jobs().run(
        tr("Save Battle Log"), this,
        [project = editor_.project(), file = toPath(path)](const Progress&) -> Status {
            const auto log = crowd::battleLog(project);
            CLIPWEAVE_TRY(log);
            return system::writeFileAtomically(file, *log);
        },
        [this](const Status& saved) {
            if (!saved) {
                editor_.notices().report(saved.error());
            }
        });
}

} // namespace clipweave::widgets
