#include "widgets/motion/roles_page.h"

#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/motion/bone_choices.h"
#include "widgets/motion/reference_view.h"
#include "widgets/shell/controls.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace clipweave::widgets {

RolesPage::RolesPage(Editor& editor)
    : MotionPage(editor), name_(headingLabel({})), status_(mutedLabel()), roles_(new BoneChoices),
      view_(new ReferenceView), rolled_(new QComboBox) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    roles_->setObjectName("roleChoices");
    auto* guess = new QPushButton(tr("Guess Again"));
    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    top->addWidget(guess);
    column().addLayout(top);
    column().addWidget(status_);
    auto* body = new QWidget;
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins({});
    rows->addWidget(view_);
    rows->addLayout(rollRow());
    rows->addWidget(roles_, 1);
    column().addWidget(scrolling(body), 1);

    connect(guess, &QPushButton::clicked, this, [&editor] {
        editor.perform("roles", {{"character", editor.selection().character()}, {"guess", true}}, tr("Guess Roles"));
    });
    connect(roles_, &BoneChoices::chosen, this, [this, &editor](int role, int bone) {
        const std::string name = bone != noBone ? editor.evaluator()->skeleton().bones[bone].name : "";
        const schema::Names set{std::string(toWord(static_cast<Role>(role))) + '=' + name};
        editor.perform("roles", {{"character", editor.selection().character()}, {"set", set}}, tr("Set Role"));
        refreshIfShown();
    });
}

QLayout* RolesPage::rollRow() {
    rolled_->setObjectName("rolledBone");
    rolled_->setAccessibleName(tr("Bone to roll"));
    rolled_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    rolled_->setMinimumContentsLength(6);
    auto* degrees = new QDoubleSpinBox;
    degrees->setAccessibleName(tr("Roll"));
    degrees->setRange(-180, 180);
    degrees->setDecimals(0);
    degrees->setSingleStep(15);
    degrees->setValue(90);
    degrees->setSuffix(QStringLiteral("°"));
    auto* roll = new QPushButton(tr("Roll"));
    roll->setToolTip(plainTooltip(tr("Turn this bone about its length in the reference pose.")));
    connect(rolled_, &QComboBox::activated, this, &RolesPage::refreshIfShown);
    connect(roll, &QPushButton::clicked, this, [this, degrees] {
        editor().perform("roll-bone",
                         {{"character", editor().selection().character()},
                          {"bone", editor().evaluator()->skeleton().bones.at(rolled_->currentIndex()).name},
                          {"by", degrees->value()}},
                         tr("Roll Bone"));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(rolled_, 1);
    row->addWidget(degrees);
    row->addWidget(roll);
    return row;
}

QString RolesPage::refresh() {
    const Character* character = editor().character();
    if (!character) {
        return tr("Add a character, to see which of its bones are its hips, legs and arms.");
    }
    const Shared<Skeleton> rig = rig::withReferencePose(skeletonOf(editor().project(), *character),
                                                        rig::clipsMadeFor(editor().project(), character->skeleton));
    const Skeleton& skeleton = *rig;
    const QStringList labels = boneTexts(skeleton);
    QStringList inDoubt;
    for (const std::string& bone : rig::bonesInDoubt(skeleton)) {
        inDoubt << labels[skeleton.findBone(bone)];
    }
    if (std::exchange(skeleton_, skeleton.id) != skeleton.id) {
        rolled_->clear();
        rolled_->addItems(labels);
        rolled_->setCurrentIndex(inDoubt.isEmpty() ? std::max(0, skeleton.roles[Role::Hips])
                                                   : rolled_->findText(inDoubt.front()));
    }
    view_->display(rig, rolled_->currentIndex());
    name_->setText(toQt(skeleton.name));
    status_->setText(rig::hasLegs(skeleton) ? tr("Foot lock, masks and retargeting go by these roles.")
                                            : tr("Foot lock needs the hips, and a thigh, shin and foot on each side."));
    if (!inDoubt.isEmpty()) {
        status_->setText(tr("The roll of these bones is a guess: %1").arg(inDoubt.join(", ")));
    }
    roles_->setRows(StripWords::of(labelsFor(Role{})), skeleton,
                    {skeleton.roles.bones.begin(), skeleton.roles.bones.end()});
    return {};
}

} // namespace clipweave::widgets
