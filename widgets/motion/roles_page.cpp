#include "widgets/motion/roles_page.h"

#include "core/motion/retarget.h"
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

#include <set>

namespace clipweave::widgets {

RolesPage::RolesPage(Editor& editor)
    : MotionPage(editor), skeletons_(new QComboBox), status_(mutedLabel()), roles_(new BoneChoices),
      view_(new ReferenceView), rolled_(new QComboBox) {
    skeletons_->setObjectName("roleSkeleton");
    skeletons_->setAccessibleName(tr("Skeleton"));
    skeletons_->setToolTip(plainTooltip(tr("The character's skeleton, or that of a file whose clips it plays.")));
    skeletons_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    roles_->setObjectName("roleChoices");
    auto* guess = new QPushButton(tr("Guess Again"));
    auto* top = new QHBoxLayout;
    top->addWidget(skeletons_, 1);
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

    connect(guess, &QPushButton::clicked, this, [this] { perform("roles", {{"guess", true}}, tr("Guess Roles")); });
    connect(skeletons_, &QComboBox::activated, this, &RolesPage::refreshIfShown);
    connect(roles_, &BoneChoices::chosen, this, [this](int role, int bone) {
        const std::string name = bone != noBone ? chosen().skeleton->bones[bone].name : "";
        const schema::Names set{std::string(toWord(static_cast<Role>(role))) + '=' + name};
        perform("roles", {{"set", set}}, tr("Set Role"));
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
        perform("roll-bone",
                {{"bone", chosen().skeleton->bones.at(rolled_->currentIndex()).name}, {"by", degrees->value()}},
                tr("Roll Bone"));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(rolled_, 1);
    row->addWidget(degrees);
    row->addWidget(roll);
    return row;
}

const RolesPage::Choice& RolesPage::chosen() const {
    return choices_.at(skeletons_->currentIndex());
}

void RolesPage::perform(const char* operation, schema::Values values, const QString& label) {
    values["character"] = editor().selection().character();
    if (chosen().strip != StripId()) {
        values["source-of"] = chosen().strip;
    }
    editor().perform(operation, values, label);
}

void RolesPage::listSkeletons(const Character& character) {
    const Project& project = editor().project();
    std::vector<Choice> choices{{skeletonOf(project, character), {}}};
    std::set<ClipId> seen;
    forEachStrip(character, [&](const Strip& strip) {
        const auto* played = strip.as<ClipStrip>();
        if (!played || !seen.insert(played->clip).second) {
            return;
        }
        const Result<motion::RetargetOrigin> origin = motion::originOf(project, played->clip);
        if (origin && std::ranges::count(choices, origin->source, &Choice::skeleton) == 0) {
            choices.push_back({origin->source, strip.id});
        }
    });
    const auto idOf = [](const Choice& choice) { return choice.skeleton->id; };
    const auto isInDoubt = [](const Choice& choice) { return !rig::bonesInDoubt(*choice.skeleton).empty(); };
    const bool isSameList = std::ranges::equal(choices, choices_, {}, idOf, idOf);
    choices_ = std::move(choices);
    if (isSameList) {
        return;
    }
    skeletons_->clear();
    for (const Choice& choice : choices_) {
        const QString name = toQt(choice.skeleton->name);
        skeletons_->addItem(choice.strip != StripId() ? tr("Source: %1").arg(name) : name);
    }
    // An import that is in doubt sends the user here.
    const auto doubted = std::ranges::find_if(choices_, isInDoubt);
    skeletons_->setCurrentIndex(doubted != choices_.end() ? static_cast<int>(doubted - choices_.begin()) : 0);
}

QString RolesPage::refresh() {
    const Character* character = editor().character();
    if (!character) {
        return tr("Add a character, to see which of its bones are its hips, legs and arms.");
    }
    listSkeletons(*character);
    const Shared<Skeleton> rig =
        rig::withReferencePose(chosen().skeleton, rig::clipsMadeFor(editor().project(), chosen().skeleton->id));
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
