#include "widgets/crowd/recipe_draft.h"

#include "core/crowd/battle.h"
#include "core/crowd/cast.h"
#include "core/model/lookup.h"
#include "core/rig/roles.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

namespace clipweave::widgets {
namespace {

/// A character with a mesh was brought in to be seen. A bare capture rig was not.
SkeletonId dressedSkeleton(const Project& project) {
    const auto found = std::ranges::find_if(
        project.skeletons, [](const Shared<Skeleton>& one) { return one->mesh && rig::hasLegs(*one); });
    return found != project.skeletons.end() ? (*found)->id : SkeletonId{};
}

} // namespace

RecipeDraft::RecipeDraft(Editor& editor) : QObject(&editor), editor_(editor) {
    adoptProject();
    connect(&editor.document(), &Document::changed, this, [this](const Project& before, Change change) {
        const Project& now = editor_.project();
        const bool lostSkeleton = !recipe_.skeleton.empty() && !findByName(now.skeletons, recipe_.skeleton);
        if (change == Change::Reset || lostSkeleton ||
            (change == Change::History && now.battle && now.battle != before.battle)) {
            adoptProject();
        } else if (change != Change::Preview && !now.battle && recipe_.skeleton.empty() &&
                   dressedSkeleton(now) != dressedSkeleton(before)) {
            const bool wasKept = !hasUnkeptChanges();
            chooseCharacter(dressedSkeleton(now));
            kept_ = wasKept ? recipe_ : kept_;
        } else if (change != Change::Preview &&
                   (now.skeletons != before.skeletons ||
                    (now.clips != before.clips && crowd::castableClips(now) != crowd::castableClips(before)))) {
            emit changed();
        }
    });
}

void RecipeDraft::adoptProject() {
    const Project& project = editor_.project();
    if (const auto earlier = crowd::battleRecipe(project)) {
        recipe_ = *earlier;
    } else {
        recipe_ = crowd::suggestRecipe(project, dressedSkeleton(project));
    }
    kept_ = recipe_;
    emit changed();
}

void RecipeDraft::edit(const std::function<void(Recipe&)>& change) {
    const std::vector<Team> before = recipe_.teams;
    change(recipe_);
    // The winner follows its team through a change of name, and goes with it.
    const auto winner = std::ranges::find(before, recipe_.winningTeam, &Team::name);
    if (winner != before.end() && std::ranges::count(recipe_.teams, winner->name, &Team::name) == 0) {
        recipe_.winningTeam = before.size() == recipe_.teams.size() ? recipe_.teams[winner - before.begin()].name : "";
    }
    emit changed();
}

void RecipeDraft::chooseCharacter(SkeletonId skeleton) {
    Recipe suggested = crowd::suggestRecipe(editor_.project(), skeleton);
    suggested.teams = recipe_.teams;
    suggested.seed = recipe_.seed;
    suggested.winningTeam = recipe_.winningTeam;
    edit([&](Recipe& recipe) { recipe = suggested; });
}

void RecipeDraft::watch(QObject* context, const std::function<void()>& show) {
    connect(this, &RecipeDraft::changed, context, show);
    show();
}

std::vector<std::string> RecipeDraft::clipNames() const {
    return crowd::castableClips(editor_.project());
}

QDoubleSpinBox* RecipeDraft::numberField(const Limits& limits, const std::function<double()>& read,
                                         const std::function<void(Recipe&, double)>& write) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(limits.decimals);
    field->setRange(limits.least, limits.most);
    field->setSingleStep(limits.decimals == 0 ? 1 : 0.1);
    field->setSuffix(limits.suffix);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(56);
    watch(field, [field, read] {
        // Setting an equal value would rewrite the text under the user's cursor.
        if (field->value() != read()) {
            const QSignalBlocker quiet(field);
            field->setValue(read());
        }
    });
    connect(field, &QDoubleSpinBox::valueChanged, this,
            [this, write](double value) { edit([&](Recipe& recipe) { write(recipe, value); }); });
    return field;
}

QDoubleSpinBox* RecipeDraft::numberField(const Limits& limits, const Member<double>& member) {
    return numberField(
        limits, [this, member] { return member(recipe_); },
        [member](Recipe& recipe, double value) { member(recipe) = value; });
}

QCheckBox* RecipeDraft::flagField(const QString& text, const Member<bool>& member) {
    auto* field = new QCheckBox(text);
    watch(field, [this, field, member] { field->setChecked(member(recipe_)); });
    connect(field, &QCheckBox::clicked, this,
            [this, member](bool on) { edit([&](Recipe& recipe) { member(recipe) = on; }); });
    return field;
}

QComboBox* RecipeDraft::clipField(const Member<std::string>& member, bool optional) {
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    watch(field, [this, field, member, optional] {
        field->clear();
        if (optional) {
            field->addItem(tr("None"), QString());
        }
        for (const std::string& name : clipNames()) {
            field->addItem(toQt(name), toQt(name));
        }
        field->setCurrentIndex(field->findData(toQt(member(recipe_))));
    });
    connect(field, &QComboBox::activated, this, [this, field, member] {
        edit([&](Recipe& recipe) { member(recipe) = toCore(field->currentData().toString()); });
    });
    return field;
}

QPushButton* RecipeDraft::namesField(const Member<std::vector<std::string>>& member,
                                     const std::function<std::vector<std::string>()>& choices) {
    auto* field = new QPushButton;
    auto* menu = new QMenu(field);
    field->setMenu(menu);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    watch(field, [this, field, member] {
        QStringList names;
        for (const std::string& name : member(recipe_)) {
            names << toQt(name);
        }
        const QString first = field->fontMetrics().elidedText(names.value(0, tr("None")), Qt::ElideLeft, 110);
        field->setText(
            plainMenuText(names.size() > 1 ? tr("%1 +%2").arg(first, QString::number(names.size() - 1)) : first));
        field->setToolTip(plainTooltip(names.join('\n')));
    });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, member, choices] {
        menu->clear();
        for (const std::string& name : choices()) {
            QAction* item = menu->addAction(plainMenuText(toQt(name)));
            item->setCheckable(true);
            item->setChecked(std::ranges::count(member(recipe_), name) > 0);
            item->setData(toQt(name));
        }
    });
    connect(menu, &QMenu::triggered, this, [this, member](const QAction* item) {
        const std::string name = toCore(item->data().toString());
        edit([&](Recipe& recipe) {
            if (std::erase(member(recipe), name) == 0) {
                member(recipe).push_back(name);
            }
        });
    });
    return field;
}

} // namespace clipweave::widgets
