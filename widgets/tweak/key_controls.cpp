#include "widgets/tweak/key_controls.h"

#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/tweak/keyer.h"
#include "widgets/tweak/tweak_mode.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include <cmath>

namespace clipweave::widgets {

KeyControls::KeyControls(Editor& editor, Keyer& keyer) {
    auto* set = new QComboBox;
    set->setObjectName("keyingSet");
    set->setAccessibleName(tr("Keying set"));
    set->setToolTip(tr("Keying set: which channels a key writes"));
    set->addItems({tr("Changed"), tr("Location"), tr("Rotation"), tr("Scale"), tr("Whole")});
    // A click must leave the keyboard with the viewport, where the next key is pressed.
    set->setFocusPolicy(Qt::TabFocus);
    connect(set, &QComboBox::activated, &keyer,
            [&keyer](int index) { keyer.setKeyingSet(static_cast<keys::KeyingSet>(index)); });
    connect(&keyer, &Keyer::keyingSetChanged, this, [set, &keyer, &editor] {
        set->setCurrentIndex(static_cast<int>(keyer.keyingSet()));
        editor.actions().refresh();
    });

    auto* falloff = new QSpinBox;
    falloff->setObjectName("falloff");
    falloff->setAccessibleName(tr("Falloff"));
    falloff->setToolTip(tr("Falloff: the frames to each side over which a key eases in and out"));
    falloff->setRange(0, 999);
    falloff->setPrefix(tr("Falloff "));
    falloff->setSpecialValueText(tr("No falloff"));
    connect(falloff, &QSpinBox::valueChanged, &keyer, &Keyer::chooseFalloff);
    connect(&editor.tweak(), &TweakState::falloffChanged, this, [falloff, &editor] {
        if (const auto frames = static_cast<int>(std::lround(editor.tweak().falloff())); frames != falloff->value()) {
            const QSignalBlocker quiet(falloff);
            falloff->setValue(frames);
        }
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(spacing::tight);
    row->addWidget(set);
    row->addWidget(falloff);
}

TweakSection::TweakSection(Editor& editor, TweakMode& mode)
    : editor_(editor), mode_(mode), upperTracks_(new QCheckBox(tr("Play the tracks above"))), allUsers_(new QCheckBox),
      blocked_(mutedLabel()) {
    upperTracks_->setObjectName("upperTracks");
    allUsers_->setObjectName("allUsers");
    blocked_->setObjectName("blockedChannels");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing::tight);
    for (QWidget* part : std::initializer_list<QWidget*>{upperTracks_, allUsers_, blocked_}) {
        column->addWidget(part);
    }
    connect(upperTracks_, &QCheckBox::clicked, &mode, &TweakMode::toggleUpperTracks);
    connect(allUsers_, &QCheckBox::clicked, &mode, &TweakMode::toggleAllUsers);
    connect(&editor.tweak(), &TweakState::destinationChanged, this, &TweakSection::refresh);
    connect(&editor.tweak(), &TweakState::blockedChanged, this, &TweakSection::showBlocked);
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        if (change != Change::Preview) {
            refresh();
        }
    });
}

void TweakSection::refresh() {
    setVisible(editor_.tweak().isTweaking());
    upperTracks_->setChecked(editor_.tweak().destination().upperTracks);
    const int others = mode_.otherUses();
    allUsers_->setText(tr("Also key the %n other strip(s) of this clip", nullptr, others));
    allUsers_->setChecked(mode_.keysAllUsers());
    allUsers_->setVisible(others > 0);
    showBlocked();
}

void TweakSection::showBlocked() {
    const std::vector<solve::Obstacle>& blocked = editor_.tweak().blocked();
    blocked_->setText(blocked.empty() ? tr("Every channel can be keyed at this frame.")
                                      : tr("%n channel(s) cannot be keyed at this frame: %1.", nullptr,
                                           static_cast<int>(blocked.size()))
                                            .arg(translated(solve::describe(blocked.front()))));
}

} // namespace clipweave::widgets
