#include "widgets/face/face_panel.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/tweak/keyer.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace clipweave::widgets {

FacePanel::FacePanel(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), controls_(new QWidget), search_(new QLineEdit),
      inUse_(toolButton(nullptr, true)), sliders_(new MorphSliders),
      allEmpty_(mutedLabel(tr("These morphs are empty in the character's file, so they move nothing."))),
      hint_(hintLabel(tr("A character with morph targets has a slider here for each, such as a smile or a blink."))) {
    search_->setObjectName("morphSearch");
    search_->setPlaceholderText(tr("Search morphs"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    inUse_->setText(tr("In use"));
    inUse_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    inUse_->setToolTip(plainTooltip(tr("Lists only the morphs that are not at rest, and the selected ones.")));
    inUse_->setCheckable(true);
    sliders_->setObjectName("morphSliders");
    sliders_->setAccessibleName(tr("Morph weights"));
    QToolButton* reset = toolButton(nullptr, true);
    reset->setText(tr("Reset"));
    reset->setIcon(icon("refresh"));
    reset->setToolTip(plainTooltip(tr("Puts the listed morphs back to rest. Delete does so for the selected ones.")));

    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(inUse_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(toolButton(editor.actions().find("key.insert"), true));
    bottom->addStretch();
    bottom->addWidget(reset);
    auto* inside = new QVBoxLayout(controls_);
    inside->setContentsMargins({});
    inside->setSpacing(spacing::tight);
    inside->addLayout(top);
    inside->addWidget(allEmpty_);
    inside->addWidget(sliders_, 1);
    inside->addLayout(bottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::tight);
    column->addWidget(controls_, 1);
    column->addWidget(hint_, 1);
    controls_->hide();

    connect(search_, &QLineEdit::textChanged, this, &FacePanel::filter);
    connect(inUse_, &QToolButton::toggled, this, &FacePanel::filter);
    connect(reset, &QToolButton::clicked, this, &FacePanel::resetListed);
    connect(sliders_, &MorphSliders::slid, this, &FacePanel::pose);
    connect(sliders_, &MorphSliders::finished, &editor.tweak(), &TweakState::finishPosing);
    connect(sliders_, &MorphSliders::itemSelectionChanged, this, &FacePanel::offerSelectionToKeyer);
    connect(sliders_, &MorphSliders::itemSelectionChanged, this, [this] {
        // A selected head would be tinted, with the gizmo over its face, and would be keyed too.
        if (!sliders_->selectedMorphs().empty()) {
            editor_.selection().setBones({});
        }
    });
    connect(&editor, &Editor::shownChanged, this, &FacePanel::refresh);
    connect(&editor.selection(), &Selection::characterChanged, this, &FacePanel::refresh);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, &FacePanel::refresh);
}

void FacePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
    offerSelectionToKeyer();
}

void FacePanel::hideEvent(QHideEvent* /*event*/) {
    offerSelectionToKeyer();
}

bool FacePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down) {
        return false;
    }
    for (int morph = 0; morph < sliders_->count(); ++morph) {
        if (!sliders_->isRowHidden(morph)) {
            sliders_->setCurrentRow(morph, QItemSelectionModel::ClearAndSelect);
            sliders_->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    return true;
}

void FacePanel::refresh() {
    // A dock behind another tab is "visible", but off the window.
    if (!isVisible() || (visibleRegion().isEmpty() && editor_.playback().isPlaying())) {
        return;
    }
    const Character* character = editor_.character();
    const Skeleton* skeleton = character ? skeletonOf(editor_.project(), *character).get() : nullptr;
    if (!skeleton || skeleton->id != skeleton_ || skeleton->morphs != morphs_) {
        listMorphs(skeleton);
    }
    if (morphs_.empty()) {
        return;
    }
    // Only now, since it binds the scene.
    const eval::Evaluator* evaluator = editor_.evaluator();
    const TweakState& tweak = editor_.tweak();
    const pose::Pose shown = editor_.shownPose(evaluator->character().id);
    const pose::Pose played = tweak.pendingPose() ? playedPose() : shown;
    std::vector<MorphSliders::Slider> sliders;
    for (pose::Slot slot{0, Property::Morph}; slot.owner < std::ssize(morphs_); ++slot.owner) {
        sliders.push_back({shown.at(slot, 0), evaluator->layout().rest().at(slot, 0),
                           !solve::isSameValue(slot.property, shown.get(slot), played.get(slot))});
    }
    for (const solve::Obstacle& obstacle : tweak.blocked()) {
        if (const std::optional<pose::Slot> slot = evaluator->layout().find(obstacle.channel);
            slot && slot->property == Property::Morph) {
            sliders[slot->owner].obstacle = translated(solve::describe(obstacle));
        }
    }
    sliders_->setSliders(std::move(sliders));
    filter();
}

void FacePanel::listMorphs(const Skeleton* skeleton) {
    skeleton_ = skeleton ? skeleton->id : SkeletonId();
    morphs_ = skeleton ? skeleton->morphs : std::vector<Scalar>();
    // Exporters leave rounding errors in the normals of a morph that has no shape.
    const auto isSeen = [](const MorphOffset& offset) {
        return std::hypot(offset.position[0], offset.position[1], offset.position[2]) > 0 ||
               std::hypot(offset.normal[0], offset.normal[1], offset.normal[2]) > 1e-3F;
    };
    std::vector<bool> moves(morphs_.size());
    for (const MeshPart& part :
         skeleton && skeleton->mesh ? std::span(skeleton->mesh->parts) : std::span<const MeshPart>()) {
        for (const MorphTarget& target : part.targets) {
            moves[target.morph] = moves[target.morph] || std::ranges::any_of(*target.offsets, isSeen);
        }
    }
    allEmpty_->setVisible(std::find(moves.begin(), moves.end(), true) == moves.end());
    sliders_->setMorphs(morphs_, std::move(moves));
    controls_->setVisible(!morphs_.empty());
    hint_->setVisible(morphs_.empty());
}

void FacePanel::filter() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    for (int morph = 0; morph < sliders_->count(); ++morph) {
        const QListWidgetItem& row = *sliders_->item(morph);
        const bool isUsed =
            row.isSelected() || std::abs(sliders_->slider(morph).weight - sliders_->slider(morph).rest) > 1e-4;
        const bool isListed = (isUsed || !inUse_->isChecked()) && std::ranges::all_of(words, [&](const QString& word) {
                                  return row.text().contains(word, Qt::CaseInsensitive);
                              });
        if (isListed == sliders_->isRowHidden(morph)) {
            sliders_->setRowHidden(morph, !isListed);
        }
    }
    offerSelectionToKeyer();
}

void FacePanel::pose(const MorphSliders::Weights& weights) {
    editor_.playback().setPlaying(false);
    const CharacterId character = editor_.selection().character();
    pose::Pose posed = editor_.shownPose(character);
    for (const auto& [morph, weight] : weights) {
        posed.set({morph, Property::Morph}, {weight});
    }
    if (keys::changedTargets(editor_.evaluator()->skeleton(), posed, playedPose()).empty()) {
        editor_.tweak().clearPendingPose();
    } else {
        editor_.tweak().setPendingPose(character, std::move(posed));
    }
}

pose::Pose FacePanel::playedPose() const {
    return editor_.evaluator()->poseAt(editor_.frame(),
                                       solve::viewFor(editor_.project(), editor_.tweak().destination()));
}

void FacePanel::resetListed() {
    std::vector<int> listed;
    for (int morph = 0; morph < sliders_->count(); ++morph) {
        if (!sliders_->isRowHidden(morph)) {
            listed.push_back(morph);
        }
    }
    sliders_->setToRest(listed);
}

void FacePanel::offerSelectionToKeyer() {
    std::vector<pose::Slot> selected;
    for (const int morph : isVisible() ? sliders_->selectedMorphs() : std::vector<int>()) {
        selected.push_back({morph, Property::Morph});
    }
    editor_.findChild<Keyer*>()->setSelectedScalars(std::move(selected));
}

} // namespace clipweave::widgets
