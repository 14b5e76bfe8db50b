#include "widgets/motion/roles_page.h"

#include "core/motion/roles.h"
#include "widgets/document/text.h"
#include "widgets/motion/bone_choices.h"
#include "widgets/shell/controls.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace clipweave {

RolesPage::RolesPage(Editor& editor)
    : MotionPage(editor), name_(headingLabel({})), status_(mutedLabel()), roles_(new BoneChoices) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    roles_->setObjectName("roleChoices");
    auto* guess = new QPushButton(tr("Guess Again"));
    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    top->addWidget(guess);
    column().addLayout(top);
    column().addWidget(status_);
    column().addWidget(scrolling(roles_), 1);

    Document& document = editor.document();
    connect(guess, &QPushButton::clicked, this,
            [this, &document] { document.commit(tr("Guess Roles"), resetRoles(document.committed(), skeleton_)); });
    connect(roles_, &BoneChoices::chosen, this, [this, &document](int role, int bone) {
        document.commit(tr("Set Role"), setRole(document.committed(), skeleton_, static_cast<Role>(role), bone));
        refreshIfShown();
    });
}

QString RolesPage::refresh() {
    const Character* character = editor().character();
    if (!character) {
        return tr("Add a character, to see which of its bones are its hips, legs and arms.");
    }
    const Skeleton& skeleton = *skeletonOf(editor().project(), *character);
    skeleton_ = skeleton.id;
    name_->setText(toQt(skeleton.name));
    status_->setText(hasLegs(skeleton) ? tr("Foot lock, masks and retargeting go by these roles.")
                                       : tr("Foot lock needs the hips, and a thigh, shin and foot on each side."));
    const QStringList labels{tr("Root"),          tr("Hips"),       tr("Spine"),          tr("Chest"),
                             tr("Neck"),          tr("Head"),       tr("Left shoulder"),  tr("Left upper arm"),
                             tr("Left forearm"),  tr("Left hand"),  tr("Left thigh"),     tr("Left shin"),
                             tr("Left foot"),     tr("Left toe"),   tr("Right shoulder"), tr("Right upper arm"),
                             tr("Right forearm"), tr("Right hand"), tr("Right thigh"),    tr("Right shin"),
                             tr("Right foot"),    tr("Right toe")};
    roles_->setRows(labels, skeleton, {skeleton.roles.bones.begin(), skeleton.roles.bones.end()});
    return {};
}

} // namespace clipweave
