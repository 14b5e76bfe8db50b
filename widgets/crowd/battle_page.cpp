#include "widgets/crowd/battle_page.h"

#include "core/base/limits.h"
#include "core/crowd/cast.h"
#include "core/model/lookup.h"
#include "core/rig/roles.h"
#include "widgets/crowd/action_button.h"
#include "widgets/crowd/plan_view.h"
#include "widgets/crowd/recipe_lists.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace clipweave::widgets {

BattlePage::BattlePage(Editor& editor, RecipeDraft& draft)
    : editor_(editor), draft_(draft), plan_(new PlanView), teams_(new TeamList(draft)), problem_(plainLabel()) {
    plan_->setObjectName("recipePlan");
    plan_->setMaximumHeight(220);
    problem_->setObjectName("recipeProblem");
    problem_->setWordWrap(true);
    problem_->setContentsMargins(spacing::normal, 0, spacing::normal, 0);
    QPushButton* generate = pushButtonFor(editor.actions().find("crowd.generate"), tr("Generate Battle"));
    makePrimary(generate);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(spacing::normal, 0, spacing::normal, spacing::tight);
    buttons->addWidget(toolButton(editor.actions().find("crowd.loadRecipe")));
    buttons->addWidget(toolButton(editor.actions().find("crowd.saveRecipe")));
    buttons->addWidget(generate, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(plan_, 2);
    layout->addWidget(scrolling(makeForm()), 3);
    layout->addWidget(problem_);
    layout->addLayout(buttons);
    connect(plan_, &PlanView::areaPressed, teams_, &RecipeList::setCurrent);
    connect(plan_, &PlanView::areaDragged, this, [this](int team, const StartArea& area) {
        draft_.edit([&](Recipe& recipe) { recipe.teams[team].area = area; });
    });
    draft.watch(this, [this] { showPlan(); });
}

QWidget* BattlePage::makeForm() {
    auto* content = new QWidget;
    QFormLayout* form = formLayout(content);
    form->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::normal);
    form->addRow(tr("Character"), makeCharacterField());
    form->addRow(tr("Fighters"), makeFighterCountField());
    form->addRow(tr("Seed"), makeSeedField());
    form->addRow(tr("Winning team"), makeWinnerField());
    form->addRow(headingLabel(tr("Teams")));
    form->addRow(teams_);
    addClipRows(*form);
    form->addRow(headingLabel(tr("Outcomes")));
    form->addRow(new OutcomeList(draft_));
    addNumberRows(*form);
    return content;
}

QWidget* BattlePage::makeCharacterField() {
    auto* field = new QComboBox;
    field->setObjectName("battleCharacter");
    field->setToolTip(tr("Choosing a character suggests its clips and distances."));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    draft_.watch(field, [this, field] {
        field->clear();
        field->addItem(tr("Mannequin"), QString());
        for (const Shared<Skeleton>& skeleton : editor_.project().skeletons) {
            if (rig::hasLegs(*skeleton) && !crowd::isMannequin(*skeleton)) {
                field->addItem(toQt(skeleton->name), toQt(skeleton->name));
            }
        }
        field->setCurrentIndex(std::max(0, field->findData(toQt(draft_.recipe().skeleton))));
    });
    connect(field, &QComboBox::activated, this, [this, field](int index) {
        const Shared<Skeleton>& skeleton =
            findByName(editor_.project().skeletons, toCore(field->itemData(index).toString()));
        draft_.chooseCharacter(skeleton ? skeleton->id : SkeletonId{});
    });
    return field;
}

QWidget* BattlePage::makeFighterCountField() {
    auto* field = draft_.numberField(
        {2, limits::fighters, 0}, [this] { return fighterCount(draft_.recipe()); },
        [this](Recipe& recipe, double value) {
            if (const Status shared = crowd::setFighterCount(recipe, static_cast<std::uint64_t>(value)); !shared) {
                editor_.notices().report(shared.error());
            }
        });
    field->setObjectName("battleFighters");
    field->setToolTip(tr("How many in all, shared among the teams."));
    // The small numbers on the way to a large one would round the teams' proportions away.
    field->setKeyboardTracking(false);
    return field;
}

QWidget* BattlePage::makeSeedField() {
    auto* field = draft_.numberField(
        {0, 1e15, 0}, [this] { return static_cast<double>(draft_.recipe().seed); },
        [](Recipe& recipe, double value) { recipe.seed = static_cast<std::uint64_t>(value); });
    field->setObjectName("battleSeed");
    return field;
}

QWidget* BattlePage::makeWinnerField() {
    auto* field = new QComboBox;
    field->setObjectName("battleWinner");
    field->setToolTip(tr("That team wins, with losses of its own."));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    draft_.watch(field, [this, field] {
        field->clear();
        field->addItem(tr("As the dice fall"), QString());
        for (const Team& team : draft_.recipe().teams) {
            field->addItem(toQt(team.name), toQt(team.name));
        }
        field->setCurrentIndex(field->findData(toQt(draft_.recipe().winningTeam)));
    });
    connect(field, &QComboBox::activated, this, [this, field] {
        draft_.edit([&](Recipe& recipe) { recipe.winningTeam = toCore(field->currentData().toString()); });
    });
    return field;
}

void BattlePage::addClipRows(QFormLayout& form) {
    form.addRow(headingLabel(tr("Clips")));
    form.addRow(tr("Stand"), draft_.clipField(&Recipe::idle, false));
    form.addRow(tr("Walk"), draft_.clipField(&Recipe::walk, false));
    form.addRow(tr("Run"), draft_.clipField(&Recipe::run, true));
    form.addRow(tr("Cheer"), draft_.clipField(&Recipe::cheer, true));
    const auto parts = [this] {
        std::vector<std::string> names;
        if (const auto& skeleton = findByName(editor_.project().skeletons, draft_.recipe().skeleton);
            skeleton && skeleton->mesh) {
            std::ranges::transform(skeleton->mesh->parts, std::back_inserter(names), &MeshPart::name);
        }
        return names;
    };
    QPushButton* hidden = draft_.namesField(&Recipe::hiddenParts, parts);
    form.addRow(tr("Hide parts"), hidden);
    draft_.watch(hidden, [&form, hidden, parts] { form.setRowVisible(hidden, !parts().empty()); });
}

void BattlePage::addNumberRows(QFormLayout& form) {
    const auto add = [&](const QString& label, const QString& tip, QWidget* field) {
        field->setToolTip(tip);
        form.addRow(label, field);
    };
    const auto metres = [&](double BattleDistances::* member) {
        return draft_.numberField({0, 10'000, 2, tr(" m")},
                                  [member](Recipe& r) -> auto& { return r.distances.*member; });
    };
    const auto weight = [&](double FlockWeights::* member) {
        return draft_.numberField({}, [member](Recipe& r) -> auto& { return r.flocking.*member; });
    };
    form.addRow(headingLabel(tr("Distances")));
    add(tr("Fight at"), tr("The scale of a duel. Each blow has its own range, from its clip."),
        metres(&BattleDistances::fight));
    add(tr("Engage at"), tr("Free enemies who come this near pair off."), metres(&BattleDistances::engage));
    add(tr("Clearance"), tr("What walkers keep from everyone."), metres(&BattleDistances::clearance));
    add(tr("Run beyond"), tr("Further than this from a duel, spare fighters run."), metres(&BattleDistances::run));
    add(tr("Flock within"), tr("How far a fighter heeds its own team."), metres(&BattleDistances::flock));
    form.addRow(headingLabel(tr("Flocking")));
    add(tr("Separation"), tr("Steer away from those who are close."), weight(&FlockWeights::separation));
    add(tr("Alignment"), tr("Head the way that the team does."), weight(&FlockWeights::alignment));
    add(tr("Cohesion"), tr("Keep to the middle of the team."), weight(&FlockWeights::cohesion));
    add(tr("Seek"), tr("Make for the nearest enemy."), weight(&FlockWeights::seek));
    form.addRow(headingLabel(tr("Timing")));
    add(tr("Overlap"), tr("The length of each fade."),
        draft_.numberField({shortestOverlap, 1000, 0, tr(" frames")}, &Recipe::overlap));
    add(tr("Time limit"), tr("The fight stops then, decided or not."),
        draft_.numberField({1, 3600, 0, tr(" s")}, &Recipe::timeLimit));
    add({}, tr("For clips that do not start and end in the same stance."),
        draft_.flagField(tr("Foot lock"), &Recipe::footLock));
}

void BattlePage::showPlan() {
    const Recipe& recipe = draft_.recipe();
    const Status valid = crowd::validateRecipe(recipe);
    problem_->setText(valid ? QString() : translated(valid.error()));
    problem_->setVisible(!valid);
    QPalette colours = problem_->palette();
    colours.setColor(problem_->foregroundRole(), theme().error);
    problem_->setPalette(colours);
    std::vector<PlanArea> areas;
    std::vector<PlanFigure> figures;
    for (size_t index = 0; index < recipe.teams.size(); ++index) {
        const Team& team = recipe.teams[index];
        areas.push_back({crowd::startArea(recipe, index), QColor(team.colour), toQt(team.name)});
        for (const Placement& place : valid ? crowd::startPlaces(recipe, index) : std::vector<Placement>()) {
            figures.push_back({place, QColor(team.colour)});
        }
    }
    plan_->setPlan(std::move(areas), std::move(figures));
}

} // namespace clipweave::widgets
