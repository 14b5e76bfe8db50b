#include "widgets/motion/roles_page.h"

#include "core/motion/roles.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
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

QString RolesPage::refresh() {
    const Character* character = editor().character();
    if (!character) {
        return tr("Add a character, to see which of its bones are its hips, legs and arms.");
    }
    const Skeleton& skeleton = *skeletonOf(editor().project(), *character);
    name_->setText(toQt(skeleton.name));
    status_->setText(hasLegs(skeleton) ? tr("Foot lock, masks and retargeting go by these roles.")
                                       : tr("Foot lock needs the hips, and a thigh, shin and foot on each side."));
    roles_->setRows(StripWords::of(labelsFor(Role{})), skeleton,
                    {skeleton.roles.bones.begin(), skeleton.roles.bones.end()});
    return {};
}

} // namespace clipweave
