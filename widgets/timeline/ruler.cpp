#include "widgets/timeline/ruler.h"

#include "core/edit/markers.h"
#include "widgets/document/text.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/menus.h"
#include "widgets/timeline/scene_tools.h"
#include "widgets/timeline/strip_painter.h"
#include "widgets/timeline/strip_text.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr int scaleHeight = 19;
constexpr double markerReach = 6;

std::span<const Marker> markersBetween(const Project& project, Frame first, Frame last) {
    const auto& all = *project.markers;
    return {std::ranges::lower_bound(all, first, {}, &Marker::frame),
            std::ranges::upper_bound(all, last, {}, &Marker::frame)};
}

bool isAbout(const Marker& marker, CharacterId character) {
    return std::ranges::find(marker.characters, character) != marker.characters.end();
}

} // namespace

Ruler::Ruler(TimelineState& state, QWidget* parent)
    : QWidget(parent), state_(state), runner_(state, *this, [] { return 0; }) {
    setObjectName(QStringLiteral("timelineRuler"));
    setAccessibleName(tr("Ruler"));
    setFixedHeight(fixedHeight);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto redraw = [this] { update(); };
    connect(&state.axis, &TimeAxis::changed, this, redraw);
    connect(&state.model, &SceneModel::updated, this, redraw);
    connect(&state.editor.playback(), &Playback::frameChanged, this, redraw);
    connect(&state.editor.selection(), &Selection::characterChanged, this, redraw);
}

QPoint Ruler::scrubPoint(Frame frame) const {
    return {static_cast<int>(std::round(state_.axis.xOf(frame))), scaleHeight / 2};
}

QPoint Ruler::markerPoint(Frame frame) const {
    return {scrubPoint(frame).x(), (scaleHeight + fixedHeight) / 2};
}

void Ruler::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.setFont(smallFontFrom(font()));
    paintRange(painter);
    paintTicks(painter);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkers(painter);
    paintPlayhead(painter);
}

void Ruler::paintTicks(QPainter& painter) const {
    const TimeAxis& axis = state_.axis;
    const auto step = static_cast<qint64>(axis.tickStep());
    const qint64 minor = step % 5 == 0 ? step / 5 : 1;
    painter.setPen(theme().mutedText);
    for (auto frame = static_cast<qint64>(std::floor(axis.frameAt(-30) / static_cast<double>(minor))) * minor;
         axis.xOf(static_cast<Frame>(frame)) < width() + 30; frame += minor) {
        const auto x = static_cast<int>(std::floor(axis.xOf(static_cast<Frame>(frame))));
        const int length = frame % step == 0 ? 5 : 2;
        painter.fillRect(x, scaleHeight - length, 1, length, theme().disabledText);
        if (frame % step == 0) {
            painter.drawText(QRect(x - 40, 1, 81, 13), Qt::AlignCenter, QString::number(frame));
        }
    }
}

void Ruler::paintRange(QPainter& painter) const {
    const RowBand band{nullptr, &state_.axis, scaleHeight, fixedHeight - scaleHeight - 1};
    const QRectF range = band.rectOf(state_.project().range);
    painter.fillRect(QRectF(0, band.top, width(), band.height), theme().base);
    painter.fillRect(range, mixed(theme().panel, theme().accentSoft, 0.6));
    for (const double x : {range.left() - 3, range.right()}) {
        painter.fillRect(QRectF(std::floor(x), band.top + 1, 4, band.height - 2),
                         mixed(theme().accentSoft, theme().accent, 0.65));
    }
}

void Ruler::paintMarkers(QPainter& painter) const {
    const TimeAxis& axis = state_.axis;
    const std::span<const Marker> markers = markersBetween(state_.project(), axis.frameAt(-200), axis.frameAt(width()));
    const double y = markerPoint(0).y();
    double labelLimit = width();
    double lastEvent = width() + markerReach;
    for (auto marker = markers.rbegin(); marker != markers.rend(); ++marker) {
        const double x = std::floor(axis.xOf(marker->frame)) + 0.5;
        painter.setPen(Qt::NoPen);
        if (!marker->event.empty()) {
            const bool isOurs = isAbout(*marker, state_.editor.selection().character());
            if (isOurs || lastEvent - x >= 3) {
                lastEvent = x;
                painter.setBrush(
                    withAlpha(marker->event == "death" ? theme().error : theme().warning, isOurs ? 1 : 0.6));
                painter.drawEllipse(QPointF(x, y), isOurs ? 4.5 : 2.5, isOurs ? 4.5 : 2.5);
            }
            continue;
        }
        painter.setBrush(theme().good);
        painter.drawPolygon(
            QPolygonF({{x - 4.5, y - 5}, {x + 4.5, y - 5}, {x + 4.5, y + 1}, {x, y + 6}, {x - 4.5, y + 1}}));
        const int room = static_cast<int>(std::exchange(labelLimit, x - 8) - x - 8);
        painter.setPen(theme().text);
        painter.drawText(QRectF(x + 8, y - 7, std::max(room, 0), 14), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(toQt(marker->name), Qt::ElideRight, room));
    }
}

void Ruler::paintPlayhead(QPainter& painter) const {
    const Playback& playback = state_.editor.playback();
    const double x = std::floor(state_.axis.xOf(playback.frame())) + 0.5;
    const QString text = StripWords::number(playback.isPlaying() ? std::floor(playback.frame()) : playback.frame());
    QFont bold = painter.font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    const double length = std::max(20, painter.fontMetrics().horizontalAdvance(text) + 10);
    const QRectF flag(x - length / 2, 1, length, 15);
    painter.fillRect(QRectF(x - 0.75, flag.bottom(), 1.5, height()), theme().accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(theme().onAccent);
    painter.drawText(flag, Qt::AlignCenter, text);
}

const Marker* Ruler::markerAt(QPointF point) const {
    const TimeAxis& axis = state_.axis;
    const auto nearby =
        markersBetween(state_.project(), axis.frameAt(point.x() - markerReach), axis.frameAt(point.x() + markerReach));
    const auto nearest = std::ranges::min_element(nearby, {}, [&](const Marker& marker) {
        const bool isOthers = !marker.event.empty() && !isAbout(marker, state_.editor.selection().character());
        return std::abs(axis.xOf(marker.frame) - point.x()) + (isOthers ? 2 : 0);
    });
    return point.y() >= scaleHeight && nearest != nearby.end() ? &*nearest : nullptr;
}

Frame FrameRange::* Ruler::rangeEndAt(QPointF point) const {
    for (const auto end : {&FrameRange::last, &FrameRange::first}) {
        if (point.y() >= scaleHeight &&
            std::abs(state_.axis.xOf(state_.project().range.*end) - point.x()) <= markerReach) {
            return end;
        }
    }
    return nullptr;
}

std::unique_ptr<DragTool> Ruler::toolAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    const LanePoint start = runner_.pointAt(point, modifiers);
    if (const Marker* marker = markerAt(point)) {
        if (!marker->event.empty()) {
            state_.jumpTo(*marker);
            return nullptr;
        }
        const auto place = [id = marker->id](const Project& project, Frame frame) {
            return ops::edited("set-marker", project, {{"marker", id}, {"frame", frame}});
        };
        return std::make_unique<FrameTool>(state_, tr("Move Marker"), marker->frame, place, start,
                                           [this, copy = *marker] { state_.jumpTo(copy); });
    }
    if (const auto end = rangeEndAt(point)) {
        const auto place = [end](const Project& project, Frame frame) {
            FrameRange range = project.range;
            range.*end = std::round(frame);
            return ops::edited("range", project, {{"frames", range}});
        };
        return std::make_unique<FrameTool>(state_, tr("Set Range"), state_.project().range.*end, place, start);
    }
    return std::make_unique<ScrubTool>(state_, start);
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    lastX_ = event->position().x();
    if (auto tool = event->button() == Qt::LeftButton ? toolAt(event->position(), event->modifiers()) : nullptr) {
        runner_.drag(std::move(tool), event->position());
    }
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->buttons() & Qt::MiddleButton) {
        state_.axis.panBy(std::exchange(lastX_, point.x()) - point.x());
    } else if (markerAt(point)) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setCursor(rangeEndAt(point) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void Ruler::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Marker* marker = markerAt(event->position()); marker && marker->event.empty()) {
        state_.jumpTo(*marker);
        state_.editor.actions().trigger(QStringLiteral("marker.rename"));
    } else {
        mousePressEvent(event);
    }
}

void Ruler::wheelEvent(QWheelEvent* event) {
    state_.axis.zoomAround(event->position().x(), std::pow(1.0015, event->angleDelta().y()));
    state_.axis.panBy(-event->angleDelta().x() / 2.0);
}

void Ruler::contextMenuEvent(QContextMenuEvent* event) {
    const Marker* marker = markerAt(event->pos());
    state_.editor.playback().setFrame(std::round(marker ? marker->frame : state_.axis.frameAt(event->pos().x())));
    showActionMenu(state_.editor.actions(), rulerMenuIds(), *this, event->globalPos());
}

bool Ruler::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const Marker* marker = markerAt(help->pos())) {
        text = plainTooltip(StripText::marker(*marker));
    } else if (rangeEndAt(help->pos())) {
        text = tr("Drag to set the playback range");
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace clipweave::widgets
