#include "widgets/motion/mask_page.h"

#include "core/eval/strip_source.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTreeWidget>

namespace clipweave::widgets {

namespace {

int maskPresetCount() {
    return static_cast<int>(motion::wordsFor(motion::MaskPreset{}).size());
}
/// `noBone` for a row of a scalar, or of a group of them.
int boneOfMaskRow(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).toInt();
}

} // namespace

QString titleOfPreset(motion::MaskPreset preset) {
    return std::array{MaskPage::tr("Upper Body"), MaskPage::tr("Lower Body"), MaskPage::tr("Left Arm"),
                      MaskPage::tr("Right Arm"), MaskPage::tr("Head")}[static_cast<size_t>(preset)];
}

MaskPage::MaskPage(Editor& editor)
    : MotionPage(editor), preset_(new QComboBox), bones_(new QTreeWidget), weight_(new QSpinBox),
      descend_(new QCheckBox(tr("And below"))), characterSpace_(new QCheckBox(tr("In the character's space"))) {
    preset_->setObjectName("maskPreset");
    preset_->setPlaceholderText(tr("Custom"));
    preset_->addItem(tr("Whole Body"));
    for (int preset = 0; preset < maskPresetCount(); ++preset) {
        preset_->addItem(titleOfPreset(static_cast<motion::MaskPreset>(preset)));
    }
    bones_->setObjectName("maskBones");
    bones_->setAccessibleName(tr("Bones and their weights"));
    bones_->setColumnCount(2);
    bones_->setHeaderHidden(true);
    bones_->setIndentation(10);
    bones_->setUniformRowHeights(true);
    bones_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    bones_->header()->setStretchLastSection(false);
    bones_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    bones_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    weight_->setObjectName("maskWeight");
    weight_->setAccessibleName(tr("Weight of the selected bones"));
    weight_->setRange(0, 100);
    weight_->setSingleStep(5);
    weight_->setSuffix(tr("%"));
    weight_->setKeyboardTracking(false);
    descend_->setChecked(true);
    descend_->setToolTip(plainTooltip(tr("A change to a bone also applies to all bones below it.")));

    auto* weightRow = new QHBoxLayout;
    weightRow->setSpacing(spacing::normal);
    weightRow->addWidget(weight_, 1);
    weightRow->addWidget(descend_);
    QFormLayout* form = formLayout();
    form->addRow(tr("Moves"), preset_);
    form->addRow(tr("Weight"), weightRow);
    characterSpace_->setObjectName("maskSpace");
    characterSpace_->setToolTip(plainTooltip(tr("The bones keep the lean and swing of this clip's own hips.")));
    form->addRow(QString(), characterSpace_);
    column().addLayout(form);
    column().addWidget(bones_, 1);

    Selection& selection = editor.selection();
    connect(preset_, &QComboBox::activated, this, &MaskPage::choosePreset);
    connect(characterSpace_, &QCheckBox::clicked, this, [this, &selection](bool isOn) {
        this->editor().perform("mask", {{"strips", edit::StripIds{selection.activeStrip()}}, {"character-space", isOn}},
                               tr("Set Mask"));
        refreshIfShown();
    });
    connect(weight_, &QSpinBox::valueChanged, this,
            [this](int percent) { setWeight(bones_->selectedItems(), percent / 100.0, "motion.maskWeight"); });
    connect(bones_, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem* row) { setWeight({row}, row->checkState(0) == Qt::Unchecked ? 0 : 1); });
    connect(bones_, &QTreeWidget::itemSelectionChanged, this, [this, &selection] {
        if (!isShowing_) {
            std::vector<int> picked;
            for (const QTreeWidgetItem* row : bones_->selectedItems()) {
                picked.push_back(boneOfMaskRow(*row));
            }
            std::erase(picked, noBone);
            selection.setBones(std::move(picked));
            refreshIfShown();
        }
    });
}

QString MaskPage::refresh() {
    const Project& project = editor().project();
    const std::optional<StripPath> path = findStrip(project, editor().selection().activeStrip());
    if (!path || stripAt(project, *path).type == StripType::Transition) {
        return tr("Select a strip, to choose which bones it moves. The tracks below it move the rest.");
    }
    const QScopedValueRollback showing(isShowing_, true);
    if (const Shared<Skeleton>& skeleton = skeletonOf(project, characterAt(project, *path)); skeleton != skeleton_) {
        skeleton_ = skeleton;
        listBones();
    }
    mask_ = stripAt(project, *path).get<TimedStrip>().mask;
    const std::optional<motion::MaskPreset> preset = mask_ ? motion::presetOf(*skeleton_, *mask_) : std::nullopt;
    preset_->setCurrentIndex(preset ? static_cast<int>(*preset) + 1 : (mask_ ? -1 : 0));
    const auto* played = stripAt(project, *path).as<ClipStrip>();
    characterSpace_->setEnabled(mask_ && played && played->blend == BlendMode::Replace);
    characterSpace_->setChecked(characterSpace_->isEnabled() && mask_->isInCharacterSpace);
    showWeights();
    return {};
}

void MaskPage::listBones() {
    bones_->clear();
    rows_.clear();
    const QStringList labels = boneTexts(*skeleton_);
    for (const Bone& bone : skeleton_->bones) {
        auto* row = bone.parent == noBone ? new QTreeWidgetItem(bones_) : new QTreeWidgetItem(rows_[bone.parent]);
        row->setText(0, labels[std::ssize(rows_)]);
        row->setToolTip(0, plainTooltip(toQt(bone.name)));
        row->setData(0, Qt::UserRole, static_cast<int>(rows_.size()));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        rows_.push_back(row);
    }
    bones_->expandAll();
    groups_.clear();
    listScalars(tr("Mesh parts"), Property::Visibility);
    listScalars(tr("Morphs"), Property::Morph);
}

void MaskPage::listScalars(const QString& title, Property property) {
    const std::vector<Scalar>& scalars = property == Property::Morph ? skeleton_->morphs : skeleton_->visibilities;
    if (scalars.empty()) {
        return;
    }
    QTreeWidgetItem* group = groups_.emplace_back(new QTreeWidgetItem({title}));
    group->setData(0, Qt::UserRole, noBone);
    group->setData(1, Qt::UserRole, static_cast<int>(property));
    for (const Scalar& scalar : scalars) {
        auto* row = new QTreeWidgetItem(group, {toQt(scalar.name)});
        row->setData(0, Qt::UserRole, noBone);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    bones_->insertTopLevelItem(0, group);
}

void MaskPage::showScalarWeights() {
    const auto rig = eval::BoundSkeleton::of(skeleton_);
    const pose::Pose weights = mask_ ? eval::maskWeights(*rig, *mask_) : rig->ones;
    for (QTreeWidgetItem* group : groups_) {
        const auto property = static_cast<Property>(group->data(1, Qt::UserRole).toInt());
        int listed = 0;
        int ticked = 0;
        for (const pose::Slot slot : rig->layout.scalars()) {
            if (slot.property != property) {
                continue;
            }
            QTreeWidgetItem* row = group->child(listed++);
            const double weight = weights.at(slot, 0);
            ticked += weight > 0 ? 1 : 0;
            row->setCheckState(0, weight > 0 ? Qt::Checked : Qt::Unchecked);
            row->setText(1, weight > 0 ? tr("%1%").arg(qRound(weight * 100)) : QString());
            if (row->isSelected() || group->isSelected()) {
                weight_->setEnabled(true);
                weight_->setValue(qRound(weight * 100));
            }
        }
        group->setCheckState(0, ticked == listed ? Qt::Checked : (ticked > 0 ? Qt::PartiallyChecked : Qt::Unchecked));
    }
}

double MaskPage::weightOf(int bone) const {
    if (!mask_) {
        return 1;
    }
    const auto found = mask_->weights.find(skeleton_->bones[bone].name);
    return found != mask_->weights.end() ? found->second : 0;
}

void MaskPage::showWeights() {
    const std::vector<int>& picked = editor().selection().bones();
    for (int bone = 0; bone < skeleton_->boneCount(); ++bone) {
        const double weight = weightOf(bone);
        rows_[bone]->setCheckState(0, weight > 0 ? Qt::Checked : Qt::Unchecked);
        rows_[bone]->setText(1, weight > 0 ? tr("%1%").arg(qRound(weight * 100)) : QString());
        rows_[bone]->setSelected(std::ranges::find(picked, bone) != picked.end());
    }
    const bool hasBone = !picked.empty() && picked.back() < skeleton_->boneCount();
    weight_->setEnabled(hasBone);
    weight_->setValue(hasBone ? qRound(weightOf(picked.back()) * 100) : 100);
    showScalarWeights();
}

void MaskPage::choosePreset(int index) {
    const std::string preset(index > 0 ? toWord(static_cast<motion::MaskPreset>(index - 1)) : "none");
    editor().perform("set-strip", {{"strips", editor().selection().strips()}, {"mask", preset}}, tr("Set Mask"));
    refreshIfShown();
    const auto ticked = std::ranges::find(rows_, Qt::Checked, [](const auto* row) { return row->checkState(0); });
    if (ticked != rows_.end()) {
        bones_->scrollToItem(*ticked, QAbstractItemView::PositionAtTop);
    }
}

void MaskPage::setWeight(const QList<QTreeWidgetItem*>& rows, double weight, const QString& mergeKey) {
    if (isShowing_) {
        return;
    }
    Mask mask;
    mask.isInCharacterSpace = mask_ && mask_->isInCharacterSpace;
    for (int bone = 0; bone < skeleton_->boneCount(); ++bone) {
        if (weightOf(bone) > 0) {
            mask.weights[skeleton_->bones[bone].name] = weightOf(bone);
        }
    }
    const pose::ChannelLayout layout(*skeleton_);
    for (const pose::Slot slot : mask_ ? layout.scalars() : std::span<const pose::Slot>()) {
        if (const auto named = mask_->weights.find(layout.nameOf(slot)); named != mask_->weights.end()) {
            mask.weights.insert(*named);
        }
    }
    for (const QTreeWidgetItem* row : rows) {
        if (const int bone = boneOfMaskRow(*row); bone != noBone) {
            motion::setMaskWeight(mask, *skeleton_, bone, weight, descend_->isChecked());
            continue;
        }
        for (int index = 0; index < std::max(1, row->childCount()); ++index) {
            motion::setScalarWeight(mask, toCore((row->childCount() > 0 ? row->child(index) : row)->text(0)), weight);
        }
    }
    editor().perform("mask",
                     {{"strips", edit::StripIds{editor().selection().activeStrip()}},
                      {"painted", schema::objectOf(std::move(mask))}},
                     {}, mergeKey);
    refreshIfShown();
}

} // namespace clipweave::widgets
