#include "widgets/motion/feet_page.h"

#include "core/eval/timing.h"
#include "core/motion/contacts.h"
#include "core/rig/roles.h"
#include "widgets/document/text.h"
#include "widgets/motion/contact_lanes.h"
#include "widgets/shell/controls.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace clipweave::widgets {

FeetPage::FeetPage(Editor& editor)
    : MotionPage(editor), name_(headingLabel({})), footLock_(new QCheckBox(tr("Foot lock"))), lanes_(new ContactLanes) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    footLock_->setObjectName("feetLock");
    footLock_->setToolTip(plainTooltip(tr("Pins planted feet through this strip and the fade into it.")));
    auto* detect = new QPushButton(tr("Detect Again"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(footLock_, 1);
    buttons->addWidget(detect);
    column().addWidget(name_);
    column().addWidget(lanes_);
    column().addLayout(buttons);
    column().addWidget(mutedLabel(tr("Drag from an empty place to plant a foot, and from a bar to lift it. "
                                     "Every strip of this clip shares its contacts.")));
    column().addStretch();

    connect(footLock_, &QCheckBox::clicked, this, [this, &editor](bool on) {
        editor.perform("foot-lock", {{"strips", editor.selection().strips()}, {"off", !on}});
        refreshIfShown();
    });
    connect(detect, &QPushButton::clicked, this, [&editor] {
        editor.perform("contact", {{"strip", editor.selection().activeStrip()}, {"detect", true}},
                       tr("Detect Contacts"));
    });
    connect(lanes_, &ContactLanes::marked, this, [&editor](Side foot, FrameRange frames, bool planted) {
        editor.perform("contact",
                       {{"strip", editor.selection().activeStrip()},
                        {"foot", std::string(toWord(foot))},
                        {"source", frames},
                        {"planted", planted}},
                       planted ? tr("Plant Foot") : tr("Lift Foot"));
    });
    connect(lanes_, &ContactLanes::scrubbed, this, &FeetPage::showClipFrame);
    connect(&editor.playback(), &Playback::frameChanged, this, &FeetPage::followPlayhead);
}

QString FeetPage::refresh() {
    const std::optional<motion::StripWithClip> strip = activeClipStrip();
    if (!strip) {
        return tr("Select a clip strip, to see and correct when its feet are planted.");
    }
    if (!rig::hasLegs(*strip->skeleton)) {
        return tr("No legs were found in this skeleton. Choose them under Motion > Bone Roles.");
    }
    if (clip_ != strip->clip || skeleton_ != strip->skeleton || cleanUp_ != strip->strip->cleanUp) {
        clip_ = strip->clip;
        skeleton_ = strip->skeleton;
        cleanUp_ = strip->strip->cleanUp;
        contacts_ = motion::contactsOf(editor().project(), skeleton_, *strip->strip);
    }
    name_->setText(tr("Contacts of %1").arg(toQt(clip_->name)));
    footLock_->setChecked(strip->strip->join.footLock);
    lanes_->setContacts(contacts_, strip->strip->clipRange);
    followPlayhead();
    return {};
}

void FeetPage::followPlayhead() {
    if (const std::optional<motion::StripWithClip> strip = isVisible() ? activeClipStrip() : std::nullopt) {
        const Frame frame = eval::innerFrame(editor().document().committed(), strip->path, editor().frame());
        lanes_->setCursorFrame(eval::clipTimeAt(*strip->strip, frame).frame);
    }
}

void FeetPage::showClipFrame(Frame clipFrame) {
    const std::optional<motion::StripWithClip> strip = activeClipStrip();
    if (!strip) {
        return;
    }
    if (const std::vector<Frame> frames = eval::framesOfClipTime(*strip->strip, clipFrame); !frames.empty()) {
        editor().playback().setFrame(
            std::round(eval::outerFrame(editor().document().committed(), strip->path, frames.front())));
    }
}

} // namespace clipweave::widgets
