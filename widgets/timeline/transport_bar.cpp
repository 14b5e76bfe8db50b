#include "widgets/timeline/transport_bar.h"

#include "core/base/limits.h"
#include "widgets/inspector/number_box.h"
#include "widgets/shell/controls.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/menus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <cmath>

namespace clipweave::widgets {

TransportBar::TransportBar(TimelineState& state, QWidget* parent) : QWidget(parent), state_(state) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::tight, 2, spacing::normal, 2);
    row->setSpacing(2);
    addMenu(*row, tr("Track"), ItemKind::Track);
    addMenu(*row, tr("Strip"), ItemKind::Strip);
    row->addSpacing(spacing::wide);
    addButtons(*row, {"timeline.trimMode", "timeline.scaleMode", "timeline.repeatMode", "timeline.slipMode"});
    addButtons(*row, {"timeline.snap", "timeline.ripple"});
    addButtons(*row, {"strip.split", "strip.blendOverlapping", "marker.add"});
    row->addStretch();
    addButtons(*row, {"play.start", "play.previous", "play.toggle", "play.next", "play.end", "play.loop"});
    frame_ = addFrameField(*row, "frameField", tr("Frame"));
    seconds_ = mutedLabel();
    seconds_->setWordWrap(false);
    seconds_->setFixedWidth(58);
    row->addSpacing(spacing::tight);
    row->addWidget(seconds_);
    row->addStretch();
    QLabel* rangeTitle = mutedLabel(tr("Range"));
    rangeTitle->setWordWrap(false);
    row->addWidget(rangeTitle);
    row->addSpacing(spacing::tight);
    first_ = addFrameField(*row, "rangeStartField", tr("Start of the playback range"));
    last_ = addFrameField(*row, "rangeEndField", tr("End of the playback range"));
    row->addSpacing(spacing::normal);
    row->addWidget(toolButton(state.editor.actions().find(QStringLiteral("timeline.frameAll"))));

    Playback& playback = state.editor.playback();
    connect(frame_, &QDoubleSpinBox::valueChanged, this, [this, &playback](double frame) {
        playback.setFrame(frame);
        state_.axis.reveal(frame);
    });
    connect(first_, &QDoubleSpinBox::valueChanged, this, &TransportBar::commitRange);
    connect(last_, &QDoubleSpinBox::valueChanged, this, &TransportBar::commitRange);
    connect(&playback, &Playback::frameChanged, this, &TransportBar::showFrame);
    connect(&state.model, &SceneModel::updated, this, &TransportBar::showRange);
    showRange();
}

void TransportBar::addButtons(QBoxLayout& row, const QStringList& ids) {
    for (const QString& id : ids) {
        row.addWidget(toolButton(state_.editor.actions().find(id)));
    }
    row.addSpacing(spacing::wide);
}

void TransportBar::addMenu(QBoxLayout& row, const QString& title, ItemKind kind) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setText(title);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    // Other areas add their actions after this one is built.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, kind] {
        if (menu->isEmpty()) {
            fillActionMenu(*menu, state_.editor.actions(), laneMenuIds(kind));
        }
    });
    row.addWidget(button);
}

QDoubleSpinBox* TransportBar::addFrameField(QBoxLayout& row, const char* name, const QString& title) {
    auto* field = new NumberBox(-limits::frames, limits::frames);
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setAlignment(Qt::AlignCenter);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    field->setFixedWidth(60);
    // Space should play again once a number is typed.
    connect(field, &QDoubleSpinBox::editingFinished, this, [this, field] {
        if (field->hasFocus()) {
            parentWidget()->setFocus();
        }
    });
    row.addWidget(field);
    return field;
}

void TransportBar::showFrame() {
    const Playback& playback = state_.editor.playback();
    const QSignalBlocker quiet(frame_);
    if (!playback.isPlaying() || !frame_->hasFocus()) {
        frame_->setValue(playback.isPlaying() ? std::floor(playback.frame()) : playback.frame());
    }
    seconds_->setText(tr("%1 s").arg(locale().toString(playback.frame() / state_.project().fps, 'f', 2)));
}

void TransportBar::showRange() {
    const QSignalBlocker quietFirst(first_);
    const QSignalBlocker quietLast(last_);
    first_->setValue(state_.project().range.first);
    last_->setValue(state_.project().range.last);
    showFrame();
}

void TransportBar::commitRange() {
    state_.editor.perform("range", {{"frames", FrameRange{first_->value(), last_->value()}}}, {},
                          QStringLiteral("range"));
    showRange();
}

} // namespace clipweave::widgets
