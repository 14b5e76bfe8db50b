#include "widgets/crowd/recipe_lists.h"

#include "core/base/limits.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace clipweave::widgets {
namespace {

QIcon teamSwatch(Rgb colour) {
    QPixmap swatch(12, 12);
    swatch.fill(QColor(colour));
    QIcon result(swatch);
    result.addPixmap(swatch, QIcon::Selected);
    return result;
}

QWidget* sideBySide(QWidget* first, QWidget* second, int secondStretch = 1) {
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::tight);
    layout->addWidget(first, 1);
    layout->addWidget(second, secondStretch);
    return both;
}

} // namespace

RecipeList::RecipeList(RecipeDraft& draft, const QString& name, size_t fewest, size_t most)
    : draft_(draft), list_(new QTreeWidget), form_(formLayout(this)), fewest_(fewest), most_(most) {
    list_->setAccessibleName(name);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    form_->addRow(list_);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { setCurrent(list_->indexOfTopLevelItem(item)); });
}

void RecipeList::setCurrent(int row) {
    current_ = std::max(row, 0);
    draft_.edit([](Recipe&) {});
}

void RecipeList::showRows(const std::function<std::vector<Row>()>& rows, const std::function<void(Recipe&)>& add,
                          const std::function<void(Recipe&)>& remove) {
    auto* adding = new QPushButton(icon("add"), tr("Add"));
    auto* removing = new QPushButton(icon("remove"), tr("Remove"));
    form_->insertRow(1, sideBySide(adding, removing));
    connect(adding, &QPushButton::clicked, this, [this, add] {
        draft_.edit(add);
        setCurrent(list_->topLevelItemCount() - 1);
    });
    connect(removing, &QPushButton::clicked, this, [this, remove] { draft_.edit(remove); });
    draft_.watch(this, [this, rows, adding, removing] {
        const QSignalBlocker quiet(list_);
        const std::vector<Row> shown = rows();
        const auto count = static_cast<int>(shown.size());
        while (list_->topLevelItemCount() > count) {
            delete list_->topLevelItem(count);
        }
        for (int index = 0; index < count; ++index) {
            QTreeWidgetItem* item =
                index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
            item->setText(0, shown[index].text);
            item->setIcon(0, shown[index].icon);
            item->setText(1, shown[index].figure);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(currentOf(shown.size()))));
        list_->ensurePolished();
        list_->setFixedHeight(std::min(count, 8) * list_->sizeHintForRow(0) + 2 * list_->frameWidth() + spacing::tight);
        adding->setEnabled(shown.size() < most_);
        removing->setEnabled(shown.size() > fewest_);
    });
}

TeamList::TeamList(RecipeDraft& draft) : RecipeList(draft, tr("Teams"), 2, mostTeams) {
    addLooks(draft);
    auto* size = draft.numberField(
        {1, limits::fighters, 0}, [this, &draft] { return team(draft.recipe()).size; },
        [this](Recipe& recipe, double value) { team(recipe).size = static_cast<int>(value); });
    size->setObjectName("teamSize");
    form().addRow(tr("Size"), size);
    addArea(draft);
    const auto rows = [&draft] {
        std::vector<Row> shown;
        for (const Team& one : draft.recipe().teams) {
            shown.push_back({toQt(one.name), QString::number(one.size), teamSwatch(one.colour)});
        }
        return shown;
    };
    const auto add = [](Recipe& recipe) {
        size_t index = 0;
        while (std::ranges::count(recipe.teams, defaultTeam(index).name, &Team::name) > 0) {
            ++index;
        }
        recipe.teams.push_back(defaultTeam(index));
        recipe.teams.back().size = recipe.teams.front().size;
    };
    showRows(rows, add, [this](Recipe& recipe) {
        recipe.teams.erase(recipe.teams.begin() + (&team(recipe) - recipe.teams.data()));
    });
}

void TeamList::addLooks(RecipeDraft& draft) {
    auto* name = new QLineEdit;
    auto* colour = new QPushButton;
    name->setAccessibleName(tr("Team name"));
    colour->setAccessibleName(tr("Team colour"));
    colour->setToolTip(tr("Team colour"));
    form().addRow(tr("Name"), sideBySide(name, colour, 0));
    draft.watch(this, [this, &draft, name, colour] {
        if (const QString text = toQt(team(draft.recipe()).name); text != name->text()) {
            name->setText(text);
        }
        colour->setIcon(teamSwatch(team(draft.recipe()).colour));
    });
    connect(name, &QLineEdit::textEdited, this, [this, &draft](const QString& text) {
        draft.edit([&](Recipe& recipe) { team(recipe).name = toCore(text); });
    });
    connect(colour, &QPushButton::clicked, this, [this, &draft] {
        const QColor picked = QColorDialog::getColor(QColor(team(draft.recipe()).colour), this, tr("Team Colour"));
        if (picked.isValid()) {
            draft.edit([&](Recipe& recipe) { team(recipe).colour = picked.rgb() & RGB_MASK; });
        }
    });
}

void TeamList::addArea(RecipeDraft& draft) {
    const auto areaNow = [this, &draft] {
        return crowd::startArea(draft.recipe(), currentOf(draft.recipe().teams.size()));
    };
    const auto field = [&](double StartArea::* member, double least, const QString& name) {
        auto* box = draft.numberField(
            {least, 100'000, 1, tr(" m")}, [areaNow, member] { return areaNow().*member; },
            [this, areaNow, member](Recipe& recipe, double value) {
                StartArea area = areaNow();
                area.*member = value;
                team(recipe).area = area;
            });
        box->setAccessibleName(name);
        box->setToolTip(name);
        return box;
    };
    form().addRow(tr("Centre"), sideBySide(field(&StartArea::x, -100'000, tr("Centre X")),
                                           field(&StartArea::z, -100'000, tr("Centre Z"))));
    form().addRow(tr("Area"),
                  sideBySide(field(&StartArea::width, 0.1, tr("Width")), field(&StartArea::depth, 0.1, tr("Depth"))));
    auto* fitted = new QCheckBox(tr("Lay out to fit"));
    form().addRow(QString(), fitted);
    draft.watch(fitted, [this, &draft, fitted] { fitted->setChecked(!team(draft.recipe()).area); });
    connect(fitted, &QCheckBox::clicked, this, [this, &draft, areaNow](bool on) {
        draft.edit([&](Recipe& recipe) { team(recipe).area = on ? std::nullopt : std::optional(areaNow()); });
    });
}

QString OutcomeList::sideName(const Recipe& recipe, bool second) {
    if (recipe.teams.size() == 2) {
        return toQt(recipe.teams[second ? 1 : 0].name);
    }
    return second ? tr("Later team") : tr("Earlier team");
}

std::vector<RecipeList::Row> OutcomeList::rowsOf(const Recipe& recipe) {
    double total = 0;
    for (const Outcome& one : recipe.outcomes) {
        total += one.weight;
    }
    std::vector<Row> rows;
    for (const Outcome& one : recipe.outcomes) {
        const QString side = sideName(recipe, one.bySecond);
        const QString attack = one.attacks.empty() ? tr("None") : toQt(one.attacks.front());
        rows.push_back({one.fatal ? tr("%1 kills").arg(side) : tr("%1: %2").arg(side, attack),
                        tr("%1%").arg(QLocale().toString(total > 0 ? 100 * one.weight / total : 0, 'f', 1))});
    }
    return rows;
}

OutcomeList::OutcomeList(RecipeDraft& draft) : RecipeList(draft, tr("Outcomes"), 1, 256) {
    auto* side = new QComboBox;
    side->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    draft.watch(side, [this, &draft, side] {
        const Recipe& recipe = draft.recipe();
        side->clear();
        side->addItems({sideName(recipe, false), sideName(recipe, true)});
        side->setCurrentIndex(recipe.outcomes[currentOf(recipe.outcomes.size())].bySecond ? 1 : 0);
    });
    connect(side, &QComboBox::activated, this,
            [this, &draft](int index) { draft.edit([&](Recipe& recipe) { outcome(recipe).bySecond = index == 1; }); });
    const auto clips = [&draft] { return draft.clipNames(); };
    form().addRow(tr("Attacker"), side);
    form().addRow(tr("Attack"), draft.namesField([this](Recipe& r) -> auto& { return outcome(r).attacks; }, clips));
    form().addRow(tr("Reaction"), draft.namesField([this](Recipe& r) -> auto& { return outcome(r).reactions; }, clips));
    form().addRow(QString(),
                  draft.flagField(tr("It is a death"), [this](Recipe& r) -> auto& { return outcome(r).fatal; }));
    form().addRow(tr("Weight"), draft.numberField({0, 1e6}, [this](Recipe& r) -> auto& { return outcome(r).weight; }));
    showRows([&draft] { return rowsOf(draft.recipe()); },
             [this](Recipe& recipe) { recipe.outcomes.push_back(Outcome(outcome(recipe))); },
             [this](Recipe& recipe) {
                 recipe.outcomes.erase(recipe.outcomes.begin() + (&outcome(recipe) - recipe.outcomes.data()));
             });
}

} // namespace clipweave::widgets
