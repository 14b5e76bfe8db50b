#include "widgets/merge/bone_picker.h"

#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace clipweave::widgets {
namespace {

void tickBonesBelow(QTreeWidgetItem& item) {
    for (int index = 0; index < item.childCount(); ++index) {
        item.child(index)->setCheckState(0, item.checkState(0));
        tickBonesBelow(*item.child(index));
    }
}

} // namespace

BonePicker::BonePicker(const Skeleton& skeleton, const std::vector<int>& selected)
    : scope_(new QComboBox), tree_(new QTreeWidget) {
    scope_->setObjectName("boneScope");
    scope_->setAccessibleName(tr("Bones"));
    scope_->addItems({tr("All bones"), tr("Choose bones")});
    for (const int bone : selected) {
        selected_.push_back(skeleton.bones[bone].name);
    }
    if (!selected.empty()) {
        scope_->addItem(tr("The %n selected bone(s)", nullptr, static_cast<int>(selected.size())));
    }
    tree_->setAccessibleName(tr("Bones to merge"));
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->setIndentation(spacing::wide);
    tree_->setFixedHeight(140);
    const QStringList labels = boneTexts(skeleton);
    std::vector<QTreeWidgetItem*> items;
    for (const Bone& bone : skeleton.bones) {
        QTreeWidgetItem* parent = bone.parent == noBone ? tree_->invisibleRootItem() : items[bone.parent];
        items.push_back(new QTreeWidgetItem(parent, {labels[std::ssize(items)]}));
        items.back()->setData(0, Qt::UserRole, toQt(bone.name));
        items.back()->setCheckState(0, Qt::Checked);
    }
    tree_->expandAll();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    column->addWidget(scope_);
    column->addWidget(tree_);
    tree_->hide();
    setFocusProxy(scope_);

    connect(scope_, &QComboBox::currentIndexChanged, this, [this] {
        tree_->setVisible(scope() == Scope::Chosen);
        emit changed();
    });
    connect(tree_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const QSignalBlocker once(tree_);
        tickBonesBelow(*item);
        emit changed();
    });
}

BonePicker::Scope BonePicker::scope() const {
    return static_cast<Scope>(scope_->currentIndex());
}

bool BonePicker::picksAll() const {
    return scope() == Scope::All ||
           (scope() == Scope::Chosen && !*QTreeWidgetItemIterator(tree_, QTreeWidgetItemIterator::NotChecked));
}

std::vector<std::string> BonePicker::names() const {
    if (scope() == Scope::Selected) {
        return selected_;
    }
    std::vector<std::string> ticked;
    for (QTreeWidgetItemIterator item(tree_, QTreeWidgetItemIterator::Checked); *item; ++item) {
        ticked.push_back(toCore((*item)->data(0, Qt::UserRole).toString()));
    }
    return ticked;
}

} // namespace clipweave::widgets
