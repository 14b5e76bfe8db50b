#include "widgets/face/parts_panel.h"

#include "core/edit/mesh_parts.h"
#include "core/rig/scalars.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace clipweave::widgets {
namespace {

constexpr int keptColumn = 0;
constexpr int momentColumn = 1;
constexpr auto fullHandsNotice = "parts.fullHands";

std::vector<std::string> shownInHand(const Skeleton& skeleton, Side side) {
    std::vector<std::string> names = edit::heldParts(skeleton, side);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::none_of(skeleton.mesh->parts, [&](const MeshPart& part) {
            return part.name == name && rig::isShownAtRest(skeleton, part);
        });
    });
    return names;
}

pose::Slot slotOfVisibility(const eval::Evaluator& evaluator, int visibility) {
    return evaluator.layout().find({evaluator.skeleton().visibilities[visibility].name, Property::Visibility}).value();
}

} // namespace

PartsPanel::PartsPanel(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), form_(formLayout()), list_(new QTreeWidget),
      hint_(hintLabel(tr("The parts of the selected character's mesh are listed here."))) {
    for (const Side side : {Side::Right, Side::Left}) {
        QComboBox* hand = hands_[static_cast<size_t>(side)] = new QComboBox;
        hand->setObjectName(side == Side::Left ? "leftHand" : "rightHand");
        hand->setPlaceholderText(tr("Several things"));
        hand->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form_->addRow(side == Side::Left ? tr("Left hand") : tr("Right hand"), hand);
        connect(hand, &QComboBox::activated, this, [this, side](int choice) { chooseHeld(side, choice); });
    }
    list_->setObjectName("meshParts");
    list_->setAccessibleName(tr("Mesh parts"));
    list_->setHeaderLabels({tr("Part"), tr("Shows now")});
    list_->headerItem()->setToolTip(keptColumn, plainTooltip(tr("A part with no tick is neither drawn nor exported.")));
    list_->headerItem()->setToolTip(
        momentColumn, plainTooltip(tr("Change this and key it, to hide or show a part from this frame on.")));
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setSelectionBehavior(QAbstractItemView::SelectItems);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(keptColumn, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(momentColumn, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    column->addLayout(form_);
    column->addWidget(list_, 1);
    column->addWidget(hint_, 1);

    connect(list_, &QTreeWidget::itemChanged, this, &PartsPanel::takeTick);
    connect(&editor.document(), &Document::changed, this, &PartsPanel::followCharacter);
    connect(&editor.selection(), &Selection::characterChanged, this, &PartsPanel::followCharacter);
    connect(&editor, &Editor::shownChanged, this, &PartsPanel::showMoment);
    listParts();
    showHands();
}

void PartsPanel::showEvent(QShowEvent* /*event*/) {
    editor_.notices().dismiss(fullHandsNotice);
    followCharacter();
    showMoment();
}

void PartsPanel::followCharacter() {
    const Character* character = editor_.character();
    const Shared<Skeleton> now = character ? skeletonOf(editor_.project(), *character) : Shared<Skeleton>();
    if (now == skeleton_) {
        return;
    }
    skeleton_ = now;
    listParts();
    showHands();
    showMoment();
    if (now && offered_.insert(now->id).second && !isVisible()) {
        // Later, since a project that is being opened closes the notices of the one before.
        QMetaObject::invokeMethod(this, [this, now] { offerChoice(*now); }, Qt::QueuedConnection);
    }
}

void PartsPanel::offerChoice(const Skeleton& skeleton) {
    const size_t most = std::max(shownInHand(skeleton, Side::Left).size(), shownInHand(skeleton, Side::Right).size());
    if (most > 1 && skeleton_ && skeleton_->id == skeleton.id) {
        editor_.notices().show({NoticeLevel::Info,
                                tr("“%1” holds several things in one hand.").arg(toQt(skeleton.name)),
                                {{tr("Choose Parts…"), [this] { editor_.actions().trigger("character.parts"); }}},
                                fullHandsNotice});
    }
}

void PartsPanel::listParts() {
    const QSignalBlocker quiet(list_);
    if (const auto names = skeleton_ ? edit::partNames(*skeleton_) : std::vector<std::string>(); names != names_) {
        names_ = names;
        list_->clear();
        for (const std::string& name : names_) {
            new QTreeWidgetItem(list_, {name.empty() ? tr("Part %1").arg(list_->topLevelItemCount() + 1) : toQt(name)});
        }
    }
    std::map<std::string_view, std::vector<const MeshPart*>> byName;
    for (size_t index = 0; !names_.empty() && index < skeleton_->mesh->parts.size(); ++index) {
        byName[skeleton_->mesh->parts[index].name].push_back(&skeleton_->mesh->parts[index]);
    }
    parts_.clear();
    for (const std::string& name : names_) {
        QTreeWidgetItem* row = list_->topLevelItem(static_cast<int>(parts_.size()));
        const auto& parts = parts_.emplace_back(byName[name]);
        const bool isKept = std::ranges::any_of(parts, &MeshPart::visible);
        const bool isShown =
            std::ranges::all_of(parts, [&](const MeshPart* part) { return rig::isShownAtRest(*skeleton_, *part); });
        row->setCheckState(keptColumn, isShown ? Qt::Checked : (isKept ? Qt::PartiallyChecked : Qt::Unchecked));
        row->setToolTip(keptColumn, plainTooltip(isKept && !isShown ? tr("Its file hides it, unless a clip shows it.")
                                                                    : row->text(keptColumn)));
    }
    list_->setVisible(!names_.empty());
    hint_->setVisible(names_.empty());
}

void PartsPanel::showHands() {
    for (const Side side : {Side::Left, Side::Right}) {
        QComboBox* hand = hands_[static_cast<size_t>(side)];
        const auto held = skeleton_ ? edit::heldParts(*skeleton_, side) : std::vector<std::string>();
        form_->setRowVisible(hand, !held.empty());
        hand->clear();
        hand->addItem(tr("Nothing"));
        for (const std::string& name : held) {
            hand->addItem(toQt(name));
        }
        const auto shown = held.empty() ? held : shownInHand(*skeleton_, side);
        const int only = shown.empty() ? 0 : 1 + static_cast<int>(std::ranges::find(held, shown[0]) - held.begin());
        hand->setCurrentIndex(shown.size() > 1 ? -1 : only);
    }
}

void PartsPanel::showMoment() {
    const eval::Evaluator* evaluator = isVisible() ? editor_.evaluator() : nullptr;
    if (!evaluator || &evaluator->skeleton() != skeleton_.get()) {
        return;
    }
    const QSignalBlocker quiet(list_);
    const pose::Pose pose = editor_.shownPose(evaluator->character().id);
    const auto isSwitchedOn = [&](int visibility) {
        return isOn(pose.at(slotOfVisibility(*evaluator, visibility), 0));
    };
    for (int row = 0; row < std::ssize(parts_); ++row) {
        const bool canBeKeyed = std::ranges::any_of(
            parts_[row], [](const MeshPart* part) { return part->visible && !part->visibilities.empty(); });
        const bool shows = std::ranges::any_of(
            parts_[row], [&](const MeshPart* part) { return std::ranges::all_of(part->visibilities, isSwitchedOn); });
        list_->topLevelItem(row)->setData(momentColumn, Qt::CheckStateRole,
                                          canBeKeyed ? QVariant(shows ? Qt::Checked : Qt::Unchecked) : QVariant());
    }
}

void PartsPanel::chooseHeld(Side side, int choice) {
    const std::vector<std::string> held = edit::heldParts(*skeleton_, side);
    choice > 0 ? perform("hold", {held[choice - 1]}) : perform("hide", held);
}

void PartsPanel::takeTick(QTreeWidgetItem* row, int column) {
    const int index = list_->indexOfTopLevelItem(row);
    const bool isTicked = row->checkState(column) == Qt::Checked;
    if (column == keptColumn) {
        perform(isTicked ? "show" : "hide", {names_[index]});
        return;
    }
    editor_.playback().setPlaying(false);
    const eval::Evaluator& evaluator = *editor_.evaluator();
    pose::Pose pose = editor_.shownPose(evaluator.character().id);
    for (const MeshPart* part : parts_[index]) {
        for (const int visibility : part->visibilities) {
            const pose::Slot slot = slotOfVisibility(evaluator, visibility);
            if (isTicked ? !isOn(pose.at(slot, 0)) : visibility == part->visibilities.front()) {
                pose.set(slot, {isTicked ? 1.0 : 0.0});
            }
        }
    }
    editor_.tweak().setPendingPose(evaluator.character().id, std::move(pose));
    editor_.tweak().finishPosing();
}

void PartsPanel::perform(const char* parameter, std::vector<std::string> names) {
    editor_.perform("mesh-parts", {{"character", editor_.selection().character()}, {parameter, std::move(names)}});
}

} // namespace clipweave::widgets
