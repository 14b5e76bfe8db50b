#include "widgets/crowd/direct_page.h"

#include "widgets/crowd/action_button.h"
#include "widgets/crowd/plan_view.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>
#include <QTreeWidget>

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace clipweave::widgets {

DirectPage::DirectPage(Editor& editor)
    : editor_(editor), pages_(new QStackedLayout(this)), plan_(new PlanView), list_(new QTreeWidget) {
    plan_->setObjectName("battlePlan");
    makeDuelList();
    auto* battle = new QWidget;
    auto* layout = new QVBoxLayout(battle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(plan_);
    splitter->addWidget(list_);
    splitter->setCollapsible(1, false);
    splitter->setSizes({2000, 3000}); // Shares, not pixels.
    layout->addWidget(splitter, 1);
    layout->addWidget(makeControls());
    pages_->addWidget(hintLabel(
        tr("Generate a battle. Then re-roll it from any frame, or choose who wins a duel. Your edits are kept.")));
    pages_->addWidget(battle);
    connect(plan_, &PlanView::figurePressed, this,
            [this](int figure) { editor_.selection().setCharacter(drawn_[figure]); });
    connect(&editor.document(), &Document::changed, this, &DirectPage::showPlan);
    connect(&editor.playback(), &Playback::frameChanged, this, &DirectPage::showPlan);
    connect(&editor.selection(), &Selection::characterChanged, this, &DirectPage::showPlan);
}

void DirectPage::makeDuelList() {
    list_->setObjectName("duels");
    list_->setAccessibleName(tr("Duels"));
    list_->setHeaderLabels({tr("Frame"), tr("Winner"), tr("Loser")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setMinimumHeight(60);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item, const QTreeWidgetItem* previous) {
                // The list makes its first row current when it gains the focus, which is no choice of the user's.
                if (previous) {
                    goToDuel(list_->indexOfTopLevelItem(item));
                }
            });
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(list_, chosen, this, [this](QTreeWidgetItem* item) { goToDuel(list_->indexOfTopLevelItem(item)); });
    }
}

QWidget* DirectPage::makeControls() {
    Actions& actions = editor_.actions();
    QPushButton* wins = pushButtonFor(actions.find("crowd.chooseWinner"), tr("Wins Duel"));
    QPushButton* pin = pushButtonFor(actions.find("crowd.pin"), tr("Pin"));
    QPushButton* reroll = pushButtonFor(actions.find("crowd.reroll"), tr("Re-roll from Here"));
    QLabel* who = plainLabel();
    who->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makePrimary(reroll);
    const auto showFighter = [this, who, pin] {
        const Character* fighter = editor_.character();
        who->setText(fighter && !fighter->team.empty() ? toQt(fighter->name) : tr("No fighter"));
        pin->setText(fighter && fighter->pinned ? tr("Unpin") : tr("Pin"));
    };
    connect(&editor_.selection(), &Selection::characterChanged, this, showFighter);
    connect(&editor_.document(), &Document::changed, this, showFighter);
    showFighter();
    auto* row = new QHBoxLayout;
    row->addWidget(who, 1);
    row->addWidget(wins);
    row->addWidget(pin);
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight);
    layout->setSpacing(spacing::tight);

    layout->addLayout(row);
    layout->addWidget(reroll);
    return controls;
}

void DirectPage::showEvent(QShowEvent*) {
    showPlan();
}

void DirectPage::showDuels() {
    const Project& project = editor_.project();
    listed_ = project.markers;
    duels_ = crowd::duelsOf(project);
    std::unordered_map<CharacterId, QString> names;
    for (const Shared<Character>& character : project.characters) {
        names[character->id] = toQt(character->name);
    }
    const QSignalBlocker quiet(list_);
    list_->clear();
    std::erase_if(duels_, [](const crowd::DuelSummary& duel) { return !duel.winner; });
    for (const crowd::DuelSummary& duel : duels_) {
        const CharacterId loser = duel.winner == duel.first ? duel.second : duel.first;
        list_->addTopLevelItem(new QTreeWidgetItem({QString::number(duel.start), names[duel.winner], names[loser]}));
    }
}

void DirectPage::showPlan() {
    const Project& project = editor_.project();
    pages_->setCurrentIndex(project.battle ? 1 : 0);
    if (!isVisible() || !project.battle) {
        return;
    }
    if (listed_ != project.markers) {
        showDuels();
    }
    std::unordered_set<CharacterId> dead;
    for (const crowd::DuelSummary& duel : duels_) {
        if (duel.end <= editor_.frame()) {
            dead.insert(duel.winner == duel.first ? duel.second : duel.first);
        }
    }
    std::vector<pose::WorldPose> poses;
    editor_.shownWorldPoses(poses);
    std::vector<PlanFigure> figures;
    std::map<std::string, int> standing;
    drawn_.clear();
    for (size_t index = 0; index < poses.size(); ++index) {
        const Character& fighter = *project.characters[index];
        if (fighter.team.empty()) {
            continue;
        }
        const Skeleton& skeleton = editor_.document().scene().evaluators()[index].skeleton();
        const int root = skeleton.rootBone();
        const Placement place{poses[index].position(root),
                              headingOf(poses[index].rotation(root) * inverse(skeleton.restInWorld(root).rotation))};
        figures.push_back({place, fighter.colour ? QColor(*fighter.colour) : theme().figure, dead.contains(fighter.id),
                           fighter.id == editor_.selection().character(), fighter.pinned});
        drawn_.push_back(fighter.id);
        standing[fighter.team] += figures.back().dead ? 0 : 1;
    }
    plan_->setPlan({}, std::move(figures));
    QStringList counts;
    for (const auto& [team, count] : standing) {
        counts << QStringLiteral("%1 × %2").arg(QString::number(count), toQt(team));
    }
    plan_->setCaption(tr("Standing: %1").arg(counts.join(" · ")));
}

void DirectPage::goToDuel(int row) {
    if (row < 0) {
        return;
    }
    // The loser, so that "Wins Duel" turns the result round.
    const crowd::DuelSummary duel = duels_[row];
    editor_.selection().setCharacter(duel.winner == duel.first ? duel.second : duel.first);
    editor_.playback().setFrame(duel.start);
    editor_.actions().trigger("view.frameSelected");
}

} // namespace clipweave::widgets
