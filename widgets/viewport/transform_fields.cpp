#include "widgets/viewport/transform_fields.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/manipulator.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>

namespace clipweave::widgets {
namespace {

constexpr size_t locationRow = 0;
constexpr size_t rotationRow = 1;

/// In degrees. A quaternion shows as the xyz angles nearest to `shown`, so that typing one leaves the others.
Vec3 anglesOfBone(const Skeleton& skeleton, const pose::Pose& pose, int bone, const Vec3& shown) {
    const Vec3 radians = skeleton.bones[bone].rotationMode == RotationMode::Quaternion
                             ? toEuler(pose.rotation(skeleton, bone), RotationMode::Xyz, shown * toRadians(1))
                             : pose::asVec3(pose.get(bone, Property::RotationEuler));
    return radians * toDegrees(1);
}

Vec3 valuesOfBoxes(const std::array<QDoubleSpinBox*, 3>& boxes) {
    return {boxes[0]->value(), boxes[1]->value(), boxes[2]->value()};
}

} // namespace

TransformFields::TransformFields(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), name_(plainLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::tight);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(name_, 0, 0, 1, 5);
    const std::array titles{tr("Location"), tr("Rotation"), tr("Scale")};
    for (size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        const int line = static_cast<int>(index) + 1;
        row.label = plainLabel(titles[index]);
        row.lock = plainLabel();
        grid->addWidget(row.label, line, 0);
        grid->addWidget(row.lock, line, 1);
        for (int axis = 0; axis < 3; ++axis) {
            row.boxes[axis] = makeBox(index, axis, titles[index]);
            grid->addWidget(row.boxes[axis], line, axis + 2);
            grid->setColumnStretch(axis + 2, 1);
        }
    }
    connect(&editor, &Editor::shownChanged, this, &TransformFields::refresh);
    connect(&editor.selection(), &Selection::changed, this, &TransformFields::refresh);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, &TransformFields::refresh);
    hide();
}

QDoubleSpinBox* TransformFields::makeBox(size_t row, int axis, const QString& title) {
    const QChar letter(u'X' + axis);
    auto* box = new QDoubleSpinBox;
    box->setObjectName(std::array{"boneLocation", "boneRotation", "boneScale"}[row] + QString(letter));
    box->setAccessibleName(title + u' ' + letter);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setRange(-99'999, 99'999);
    box->setDecimals(row == rotationRow ? 1 : 3);
    box->setSingleStep(row == rotationRow ? 1 : 0.01);
    box->setSuffix(row == rotationRow ? QStringLiteral("°") : QString());
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(48);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, row, axis](double value) { apply(row, axis, value); });
    return box;
}

void TransformFields::refresh() {
    const int bone = editor_.selection().activeBone();
    const eval::Evaluator* evaluator = bone != noBone ? editor_.evaluator() : nullptr;
    const bool hasBone = evaluator != nullptr && bone < evaluator->skeleton().boneCount();
    setVisible(hasBone);
    if (!hasBone) {
        return;
    }
    const Skeleton& skeleton = evaluator->skeleton();
    const pose::Pose pose = editor_.shownPose(evaluator->character().id);
    const bool isTyping = std::ranges::any_of(rows_[rotationRow].boxes, &QWidget::hasFocus);
    const std::array values{
        pose.location(bone),
        anglesOfBone(skeleton, pose, bone, isTyping ? valuesOfBoxes(rows_[rotationRow].boxes) : Vec3{}),
        pose.scale(bone)};
    const std::array properties{Property::Location, skeleton.bones[bone].rotationProperty(), Property::Scale};
    name_->setText(toQt(skeleton.bones[bone].name));
    for (size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const solve::Obstacle* obstacle = obstacleOn(editor_, skeleton.bones[bone].name, properties[index]);
        const QString why = obstacle != nullptr ? plainTooltip(translated(solve::describe(*obstacle))) : QString();
        if (why != row.lock->toolTip()) {
            row.lock->setToolTip(why);
            row.label->setToolTip(why);
            row.lock->setPixmap(obstacle != nullptr
                                    ? icon("lock", theme().error).pixmap(QSize(14, 14), devicePixelRatioF())
                                    : QPixmap());
        }
        for (int axis = 0; axis < 3; ++axis) {
            const QSignalBlocker quiet(row.boxes[axis]);
            row.boxes[axis]->setValue(values[index][axis]);
            row.boxes[axis]->setToolTip(why);
        }
    }
}

void TransformFields::apply(size_t row, int axis, double value) {
    editor_.playback().setPlaying(false);
    const eval::Evaluator* evaluator = editor_.evaluator();
    if (evaluator == nullptr) {
        return;
    }
    const Skeleton& skeleton = evaluator->skeleton();
    const CharacterId character = evaluator->character().id;
    pose::Pose pose = editor_.shownPose(character);
    for (const int bone : editor_.selection().bones()) {
        if (row != rotationRow) {
            pose.at(bone, row == locationRow ? Property::Location : Property::Scale, axis) = static_cast<float>(value);
        } else if (skeleton.bones[bone].rotationMode != RotationMode::Quaternion) {
            pose.at(bone, Property::RotationEuler, axis) = static_cast<float>(toRadians(value));
        } else {
            Vec3 angles = anglesOfBone(skeleton, pose, bone, valuesOfBoxes(rows_[rotationRow].boxes));
            angles[axis] = value;
            pose.setRotation(skeleton, bone, fromEuler(angles * toRadians(1), RotationMode::Xyz));
        }
    }
    editor_.tweak().setPendingPose(character, std::move(pose));
    editor_.tweak().finishPosing();
}

} // namespace clipweave::widgets
