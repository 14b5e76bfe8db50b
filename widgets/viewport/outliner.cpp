#include "widgets/viewport/outliner.h"

#include "core/model/lookup.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace clipweave::widgets {
namespace {

constexpr int boneIndexRole = Qt::UserRole;

bool hasSameOutline(const Skeleton& a, const Skeleton& b) {
    return a.id == b.id && std::ranges::equal(a.bones, b.bones, [](const Bone& p, const Bone& q) {
               return p.name == q.name && p.parent == q.parent;
           });
}

} // namespace

Outliner::Outliner(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), search_(new QLineEdit), tree_(new QTreeWidget),
      hint_(hintLabel(tr("The selected character's bones are listed here."))) {
    search_->setPlaceholderText(tr("Search bones"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    tree_->setObjectName("boneTree");
    tree_->setAccessibleName(tr("Bones"));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(11);
    tree_->setUniformRowHeights(true);
    tree_->setIconSize({14, 14});
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    column->addWidget(search_);
    column->addWidget(tree_, 1);
    column->addWidget(hint_, 1);

    connect(search_, &QLineEdit::textChanged, this, &Outliner::filter);
    search_->installEventFilter(this);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &Outliner::takeSelection);
    connect(tree_, &QTreeWidget::itemActivated, this, [this] { editor_.actions().trigger("view.frameSelected"); });
    connect(&editor.document(), &Document::changed, this, &Outliner::followCharacter);
    connect(&editor.selection(), &Selection::characterChanged, this, &Outliner::followCharacter);
    connect(&editor.selection(), &Selection::bonesChanged, this, &Outliner::showSelection);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, &Outliner::showBlocked);
    rebuild();
    followCharacter();
}

void Outliner::followCharacter() {
    const Character* character = editor_.character();
    const Shared<Skeleton> now = character != nullptr ? skeletonOf(editor_.project(), *character) : Shared<Skeleton>();
    const Shared<Skeleton> before = std::exchange(skeleton_, now);
    if (now == before) {
        return;
    }
    if (!now || !before || !hasSameOutline(*now, *before)) {
        rebuild();
    }
}

void Outliner::rebuild() {
    const QScopedValueRollback updating(isUpdating_, true);
    tree_->clear();
    bones_.clear();
    search_->setVisible(static_cast<bool>(skeleton_));
    tree_->setVisible(static_cast<bool>(skeleton_));
    hint_->setVisible(!skeleton_);
    if (!skeleton_) {
        return;
    }
    const QStringList labels = boneTexts(*skeleton_);
    for (const Bone& bone : skeleton_->bones) {
        auto* item = new QTreeWidgetItem(bone.parent == noBone ? tree_->invisibleRootItem() : bones_[bone.parent],
                                         {labels[std::ssize(bones_)]});
        item->setData(0, boneIndexRole, static_cast<int>(bones_.size()));
        bones_.push_back(item);
    }
    tree_->expandAll();
    filter();
    showSelection();
    showBlocked();
}

void Outliner::showSelection() {
    const QScopedValueRollback updating(isUpdating_, true);
    const std::vector<int>& selected = editor_.selection().bones();
    for (int bone = 0; bone < std::ssize(bones_); ++bone) {
        bones_[bone]->setSelected(std::ranges::find(selected, bone) != selected.end());
    }
    if (const int active = editor_.selection().activeBone(); active != noBone && active < std::ssize(bones_)) {
        tree_->setCurrentItem(bones_[active], 0, QItemSelectionModel::NoUpdate);
    }
}

void Outliner::showBlocked() {
    const QScopedValueRollback updating(isUpdating_, true);
    std::map<std::string, std::vector<const solve::Obstacle*>> byBone;
    for (const solve::Obstacle& obstacle : editor_.tweak().blocked()) {
        byBone[obstacle.channel.bone].push_back(&obstacle);
    }
    for (size_t bone = 0; bone < bones_.size(); ++bone) {
        QStringList reasons;
        for (const solve::Obstacle* obstacle : byBone[skeleton_->bones[bone].name]) {
            reasons << translated(solve::describe(*obstacle));
        }
        const QString tip = reasons.isEmpty() ? QString() : plainTooltip(reasons.join(u'\n'));
        if (tip != bones_[bone]->toolTip(0)) {
            bones_[bone]->setToolTip(0, tip);
            bones_[bone]->setIcon(0, tip.isEmpty() ? QIcon() : icon("lock", theme().error));
        }
    }
}

void Outliner::filter() {
    std::vector<bool> isShown(bones_.size());
    for (auto bone = std::ssize(bones_) - 1; bone >= 0; --bone) {
        isShown[bone] = isShown[bone] || bones_[bone]->text(0).contains(search_->text(), Qt::CaseInsensitive);
        bones_[bone]->setHidden(!isShown[bone]);
        if (const int parent = skeleton_->bones[bone].parent; parent != noBone && isShown[bone]) {
            isShown[parent] = true;
        }
    }
}

bool Outliner::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down) {
        return false;
    }
    const auto rank = [this](const QTreeWidgetItem* bone) {
        return std::pair(bone->text(0).compare(search_->text(), Qt::CaseInsensitive) == 0,
                         bone->text(0).contains(search_->text(), Qt::CaseInsensitive));
    };
    if (const auto best = std::ranges::max_element(bones_, {}, rank); best != bones_.end() && rank(*best).second) {
        tree_->setCurrentItem(*best, 0, QItemSelectionModel::ClearAndSelect);
        tree_->setFocus(Qt::TabFocusReason);
    }
    return true;
}

void Outliner::takeSelection() {
    if (isUpdating_) {
        return;
    }
    std::vector<int> bones;
    for (const QTreeWidgetItem* item : tree_->selectedItems()) {
        bones.push_back(item->data(0, boneIndexRole).toInt());
    }
    std::ranges::stable_partition(bones, [this](int bone) { return bones_[bone] != tree_->currentItem(); });
    editor_.selection().setBones(std::move(bones));
}

} // namespace clipweave::widgets
