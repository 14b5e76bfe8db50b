#include "widgets/motion/bone_map_page.h"

#include "core/io/bone_map_file.h"
#include "core/system/files.h"
#include "widgets/document/bone_texts.h"
#include "widgets/document/text.h"
#include "widgets/motion/bone_choices.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QVBoxLayout>

namespace clipweave::widgets {

BoneMapPage::BoneMapPage(Editor& editor, Shell& shell)
    : MotionPage(editor), shell_(shell), name_(headingLabel({})), unbound_(mutedLabel()), bones_(new BoneChoices),
      allClips_(new QCheckBox(tr("Change all clips from this rig"))), contact_(new QCheckBox(tr("Keep contact"))),
      armSpacing_(new QSlider(Qt::Horizontal)) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    unbound_->setObjectName("unboundBones");
    bones_->setObjectName("mapChoices");
    allClips_->setToolTip(
        plainTooltip(tr("A change makes a clip again from its source, without keys set on it since.")));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setToolTip(plainTooltip(tip));
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
    };
    addButton(tr("Guess"), tr("Pair the bones again, by their roles and names."),
              [this] { change(tr("Change Bone Map"), "guess", true); });
    addButton(tr("Load…"), tr("Use a saved preset."), [this] { loadPreset(); });
    addButton(tr("Save…"), tr("Save this map as a preset."), [this] { savePreset(); });
    column().addWidget(name_);
    column().addWidget(unbound_);
    column().addWidget(scrolling(bones_), 1);
    contact_->setObjectName("keepContact");
    contact_->setToolTip(plainTooltip(tr("Hands that touch still touch, and arms stay out of the trunk.")));
    armSpacing_->setObjectName("armSpacing");
    armSpacing_->setAccessibleName(tr("Arm spacing"));
    const auto most = static_cast<int>(std::lround(toDegrees(motion::mostArmSpacing)));
    armSpacing_->setRange(-most, most);
    armSpacing_->setPageStep(5);
    armSpacing_->setTracking(false);
    auto* spacing = new QHBoxLayout;
    spacing->addWidget(plainLabel(armSpacing_->accessibleName()));
    spacing->addWidget(armSpacing_, 1);
    column().addWidget(contact_);
    column().addLayout(spacing);
    column().addWidget(allClips_);
    column().addLayout(buttons);

    connect(bones_, &BoneChoices::chosen, this, [this](int bone, int from) {
        const std::string source = from != noBone ? origin_.source->bones[from].name : std::string();
        change(tr("Change Bone Map"), "set", schema::Names{origin_.target->bones[bone].name + '=' + source});
    });
    connect(contact_, &QCheckBox::clicked, this, [this](bool isOn) { change(tr("Fit Arms"), "contact", isOn); });
    connect(armSpacing_, &QSlider::valueChanged, this,
            [this](int degrees) { change(tr("Fit Arms"), "arm-spacing", static_cast<double>(degrees)); });
    // A refused change leaves the project as it was, and the form has to go back to that.
    connect(&editor.document(), &Document::refused, this, &BoneMapPage::refreshIfShown);
}

QString BoneMapPage::refresh() {
    const std::optional<motion::StripWithClip> strip = activeClipStrip();
    if (!strip) {
        return tr("Drop a clip from another rig on a character and select its strip, to see how the bones are paired.");
    }
    Result<motion::RetargetOrigin> origin = motion::originOf(editor().project(), strip->clip->id);
    if (!origin) {
        return translated(origin.error());
    }
    origin_ = *std::move(origin);
    name_->setText(tr("%1 follows %2").arg(toQt(origin_.target->name), toQt(origin_.source->name)));

    const Retargeting& how = strip->clip->retargeting.value();
    const QSignalBlocker quiet(armSpacing_);
    contact_->setChecked(how.keepsContact);
    armSpacing_->setValue(static_cast<int>(std::lround(toDegrees(how.armSpacing))));
    armSpacing_->setToolTip(QStringLiteral("%1°").arg(armSpacing_->value()));

    const QStringList sources = boneTexts(*origin_.source);
    QStringList unbound;
    for (const std::string& bone : motion::unboundBones(*origin_.clip, *origin_.source, origin_.map)) {
        unbound << sources.value(origin_.source->findBone(bone), toQt(bone));
    }
    constexpr int mostNamed = 4;
    const QString named = unbound.mid(0, mostNamed).join(", ") + (unbound.size() > mostNamed ? tr(", …") : QString());
    unbound_->setText(unbound.isEmpty() ? tr("Every bone that moves is bound.")
                                        : tr("%1 unbound: %2").arg(QString::number(unbound.size()), named));
    unbound_->setToolTip(unbound.isEmpty() ? QString() : plainTooltip(unbound.join('\n')));

    bones_->setRows(boneTexts(*origin_.target), *origin_.source,
                    motion::sourcesOfBones(origin_.map, *origin_.source, *origin_.target));
    return {};
}

void BoneMapPage::change(const QString& label, const char* parameter, const schema::Value& value) {
    editor().perform(
        "bone-map",
        {{"strip", editor().selection().activeStrip()}, {"all", allClips_->isChecked()}, {parameter, value}}, label);
}

void BoneMapPage::loadPreset() {
    const QString path = shell_.askOpenPath(tr("Load Bone Map"), tr("Bone maps (*.json)"));
    if (!path.isEmpty()) {
        change(tr("Change Bone Map"), "map", toCore(path));
    }
}

void BoneMapPage::savePreset() {
    const QString name = toQt(system::safeFileName(origin_.source->name + "-" + origin_.target->name)) + ".json";
    const QString path = shell_.askSavePath(tr("Save Bone Map"), tr("Bone maps (*.json)"), name);
    if (path.isEmpty()) {
        return;
    }
    if (const Status saved = io::saveBoneMap(origin_.map, toPath(path)); !saved) {
        editor().notices().report(saved.error());
    }
}

} // namespace clipweave::widgets
