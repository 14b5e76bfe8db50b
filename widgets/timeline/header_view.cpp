#include "widgets/timeline/header_view.h"

#include "core/edit/tracks.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/menus.h"
#include "widgets/timeline/strip_painter.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr int headerButtonSize = 22;

int roleOfButton(HeaderView::Button button) {
    if (button == HeaderView::Button::Mute) {
        return SceneModel::MuteRole;
    }
    return button == HeaderView::Button::Solo ? SceneModel::SoloRole : SceneModel::LockRole;
}

} // namespace

HeaderView::HeaderView(TimelineState& state, QWidget* parent) : LaneView(state, parent) {
    setObjectName(QStringLiteral("timelineHeader"));
    setAccessibleName(tr("Tracks"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&state.editor.selection(), &Selection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&state.editor.tweak(), &TweakState::destinationChanged, viewport(), qOverload<>(&QWidget::update));
}

std::vector<HeaderView::Button> HeaderView::buttonsOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Character:
        return {Button::AddTrack, Button::Fold};
    case ItemKind::Action:
        return {Button::PushDown};
    case ItemKind::Track:
        return {Button::Lock, Button::Solo, Button::Mute};
    case ItemKind::Shots:
        return {};
    default:
        return {Button::Mute};
    }
}

QRect HeaderView::buttonRect(const QModelIndex& index, Button button) const {
    const QRect lane = visualRect(index);
    const std::vector<Button> buttons = buttonsOf(timeline().model.keyOf(index).kind);
    const auto found = std::ranges::find(buttons, button);
    if (lane.isNull() || found == buttons.end()) {
        return {};
    }
    const int place = static_cast<int>(found - buttons.begin()) + 1;
    return {button == Button::Fold ? 2 : lane.right() - 4 - place * headerButtonSize,
            lane.top() + (lane.height() - headerButtonSize) / 2, headerButtonSize, headerButtonSize};
}

std::optional<HeaderView::Button> HeaderView::buttonAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    for (const Button button : buttonsOf(timeline().model.keyOf(index).kind)) {
        if (buttonRect(index, button).contains(point)) {
            return button;
        }
    }
    return std::nullopt;
}

QRect HeaderView::nameRect(const Lane& lane) const {
    const int buttons = lane.key.kind == ItemKind::Track ? 3 : 1;
    return rectOf(lane).adjusted(lane.key.kind == ItemKind::Character ? 44 : 26, 0, -buttons * headerButtonSize - 8,
                                 -1);
}

void HeaderView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    for (const Lane& lane : timeline().layout.lanesBetween(verticalOffset(), verticalOffset() + viewport()->height())) {
        paintLane(painter, lane);
        for (const Button button : buttonsOf(lane.key.kind)) {
            paintButton(painter, lane, button);
        }
    }
    painter.fillRect(viewport()->width() - 1, 0, 1, viewport()->height(), theme().border);
}

void HeaderView::paintLane(QPainter& painter, const Lane& lane) const {
    const Theme& colours = theme();
    const SceneModel& scene = timeline().model;
    const Selection& selection = timeline().editor.selection();
    const Character* character = scene.characterAt(lane.index);
    const Track* track = scene.trackAt(lane.index);
    const QRect rect = rectOf(lane);
    const bool isCharacter = lane.key.kind == ItemKind::Character;
    const bool isSelected =
        lane.key == ItemKey::of(selection.track()) || lane.key == ItemKey::of(selection.character()) ||
        lane.key == ItemKey::of(selection.sound()) || lane.key == ItemKey::of(selection.constraint());

    QColor ground = isCharacter ? mixed(colours.panel, colours.hover, 0.5) : colours.panel;
    painter.fillRect(rect, isSelected ? mixed(ground, colours.accentSoft, isCharacter ? 0.5 : 0.8) : ground);
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, mixed(colours.panel, colours.border, 0.6));
    const solve::KeyDestination& destination = timeline().editor.tweak().destination();
    const bool takesKeys = destination.strip
                               ? track && track == scene.trackAt(scene.indexOf(ItemKey::of(destination.strip)))
                               : lane.key == ItemKey{ItemKind::Action, destination.character.value};
    if (takesKeys || (isSelected && track)) {
        painter.fillRect(0, rect.top(), 3, rect.height() - 1, takesKeys ? colours.key : colours.accent);
    }
    QRect name = nameRect(lane);
    const QRect badge(name.left() - 19, rect.center().y() - 7, 14, 14);
    if (isCharacter) {
        const QColor tint = character->colour ? QColor::fromRgb(*character->colour) : colours.mutedText;
        const auto kind = static_cast<size_t>(kindOf(timeline().project(), *character));
        icon(QLatin1String(std::array{"character", "prop", "camera"}[kind]), tint).paint(&painter, badge);
    } else if (const Constraint* constraint = character ? findConstraint(*character, {lane.key.id}) : nullptr) {
        const auto kind = static_cast<size_t>(constraint->kind);
        icon(QLatin1String(std::array{"attach", "attach", "eye", "pin"}[kind]), colours.mutedText)
            .paint(&painter, badge);
    } else if (lane.key.kind == ItemKind::Shots) {
        icon(QStringLiteral("playblast"), colours.mutedText).paint(&painter, badge);
    } else if (lane.key.kind == ItemKind::Action) {
        icon(QStringLiteral("key"), colours.key).paint(&painter, badge);
    }
    QFont nameFont = font();
    nameFont.setWeight(isCharacter ? QFont::DemiBold : QFont::Normal);
    painter.setFont(nameFont);
    painter.setPen(track && !isPlaying(*character, *track) ? colours.disabledText : colours.text);
    const QString text = painter.fontMetrics().elidedText(lane.index.data().toString(), Qt::ElideRight, name.width());
    painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine, text);
    if (isCharacter) {
        name.setLeft(name.left() + painter.fontMetrics().horizontalAdvance(text) + 6);
        painter.setFont(smallFontFrom(font()));
        painter.setPen(colours.mutedText);
        const QString note = character->pinned ? tr("pinned") : toQt(character->team);
        if (!text.startsWith(note) && painter.fontMetrics().horizontalAdvance(note) <= name.width()) {
            painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine, note);
        }
    }
}

void HeaderView::paintButton(QPainter& painter, const Lane& lane, Button button) const {
    const Theme& colours = theme();
    const QRect rect = buttonRect(lane.index, button);
    const bool isOn = button >= Button::Mute && lane.index.data(roleOfButton(button)).toBool();
    const bool isFolded = button == Button::Fold && timeline().layout.isFolded({lane.key.id});
    const std::array<const char*, 6> names{isFolded ? "chevron-right" : "chevron-down",
                                           "add",
                                           "push-down",
                                           isOn ? "eye-off" : "eye",
                                           "solo",
                                           isOn ? "lock" : "unlock"};
    const std::array<QColor, 3> onColours{colours.error, colours.key, colours.accent};
    QColor ink = rect.contains(pointer_) ? colours.text : colours.mutedText;
    if (isOn) {
        ink = onColours.at(static_cast<size_t>(button) - static_cast<size_t>(Button::Mute));
    }
    if (isOn || rect.contains(pointer_)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isOn ? withAlpha(ink, 0.2) : colours.hover);
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 4, 4);
    }
    icon(QLatin1String(names.at(static_cast<size_t>(button))), ink).paint(&painter, rect.adjusted(3, 3, -3, -3));
}

QString HeaderView::toolTipAt(QPoint point) const {
    const QStringList tips{tr("Fold or unfold"),
                           tr("Add a track"),
                           tr("Push down: turn the action into a strip"),
                           tr("Mute"),
                           tr("Solo: play only the solo tracks"),
                           tr("Lock against edits")};
    const auto button = buttonAt(point);
    return button ? tips.at(static_cast<int>(*button)) : indexAt(point).data().toString();
}

void HeaderView::pick(const QModelIndex& index) {
    selectionModel()->clearSelection();
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    }
}

void HeaderView::press(const QModelIndex& index, Button button) {
    const CharacterId character{timeline().model.keyOf(index).id};
    if (button == Button::Fold) {
        timeline().layout.setFolded(character, !timeline().layout.isFolded(character));
    } else if (button == Button::AddTrack || button == Button::PushDown) {
        pick(index);
        timeline().editor.actions().trigger(button == Button::AddTrack ? QStringLiteral("track.add")
                                                                       : QStringLiteral("track.pushDown"));
    } else {
        model()->setData(index, !index.data(roleOfButton(button)).toBool(), roleOfButton(button));
    }
}

void HeaderView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (const auto button = buttonAt(event->pos()); button && event->button() == Qt::LeftButton) {
        press(index, *button);
        return;
    }
    pick(index);
    const Track* track = timeline().model.trackAt(index);
    dragged_ = track && event->button() == Qt::LeftButton ? track->id : TrackId{};
}

void HeaderView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->pos();
    if (dragged_ && (event->buttons() & Qt::LeftButton)) {
        dragTrackTo(event->position().y());
    }
    viewport()->update();
}

void HeaderView::dragTrackTo(double y) {
    Document& document = timeline().editor.document();
    const auto path = edit::findTrack(document.project(), dragged_);
    const Lane* lane = timeline().layout.laneOf(timeline().model.indexOf(ItemKey::of(dragged_)));
    if (!path || !lane) {
        return;
    }
    const double crossed = -std::floor((y - rectOf(*lane).top()) / lane->height);
    if (crossed != 0) {
        const auto level = static_cast<std::uint64_t>(std::max(0.0, static_cast<double>(path->track) + crossed));
        document.preview(ops::edited("set-track", document.committed(), {{"track", dragged_}, {"index", level}}));
    }
}

void HeaderView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(dragged_, {})) {
        timeline().editor.document().commitPreview(tr("Reorder Track"));
    }
}

void HeaderView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(dragged_, {})) {
        timeline().editor.document().cancelPreview();
    } else {
        event->ignore();
    }
}

void HeaderView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (buttonAt(event->pos())) {
        mousePressEvent(event);
    } else if (index.flags() & Qt::ItemIsEditable) {
        edit(index);
    }
}

void HeaderView::leaveEvent(QEvent* /*event*/) {
    pointer_ = {-1, -1};
    viewport()->update();
}

void HeaderView::contextMenuEvent(QContextMenuEvent* event) {
    const Lane* lane =
        event->reason() == QContextMenuEvent::Mouse ? laneAt(event->pos()) : timeline().layout.laneOf(currentIndex());
    showActionMenu(timeline().editor.actions(), laneMenuIds(lane ? lane->key.kind : ItemKind::Root), *this,
                   event->globalPos());
}

} // namespace clipweave::widgets
