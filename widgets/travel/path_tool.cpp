#include "widgets/travel/path_tool.h"

#include "core/travel/route.h"
#include "widgets/document/editor.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/view_painting.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace clipweave::widgets {
namespace {

// In pixels.
constexpr double pointRadius = 9;
constexpr double gripRadius = 12;
constexpr double arrowLength = 56;

/// Metres. A click near the horizon means no place.
constexpr double furthestClick = 300;

double pixelsBetween(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

double pixelsFromLine(QPointF pixel, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double share = QPointF::dotProduct(pixel - from, way) / (QPointF::dotProduct(way, way) + 1e-9);
    return pixelsBetween(pixel, from + way * std::clamp(share, 0.0, 1.0));
}

} // namespace

PathTool::PathTool(Editor& editor, PathSession& session, Viewport& viewport)
    : QWidget(&viewport), editor_(editor), session_(session), viewport_(viewport) {
    setObjectName("pathTool");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(viewport.size());
    viewport.installEventFilter(this);
    connect(&session, &PathSession::changed, this, [this] {
        if (session_.drawing() == PathSession::Drawing::Off) {
            viewport_.unsetCursor();
        } else {
            viewport_.setCursor(Qt::CrossCursor);
        }
        update();
    });
    connect(&editor.document(), &Document::changed, this, [this](const Project&, Change change) {
        if (change != Change::Preview) {
            drag_.reset();
        }
    });
}

std::optional<QPointF> PathTool::pixelOf(const Vec3& place) const {
    const std::optional<render::ScreenPoint> seen = viewport_.lens().project(place);
    return seen ? std::optional(toQPoint(*seen)) : std::nullopt;
}

std::optional<Vec3> PathTool::floorAt(QPointF pixel) const {
    const render::Ray ray = viewport_.lens().rayAt(toScreenPoint(pixel));
    const std::optional<Vec3> hit = travel::Floor::of(editor_.project())->hit(ray.origin, ray.direction);
    return hit && distance(*hit, ray.origin) < furthestClick ? hit : std::nullopt;
}

Vec3 PathTool::arrowTip() const {
    const Vec3 place = session_.placeOf(session_.point());
    return place +
           travel::ahead(session_.facingAt(session_.point())) * (arrowLength * viewport_.lens().metresPerPixel(place));
}

std::optional<size_t> PathTool::pointAt(QPointF pixel) const {
    std::optional<size_t> nearest;
    double least = gripRadius;
    for (size_t point = 0; session_.path() && point < session_.path()->points.size(); ++point) {
        if (const std::optional<QPointF> seen = pixelOf(session_.placeOf(point));
            seen && pixelsBetween(*seen, pixel) <= least) {
            least = pixelsBetween(*seen, pixel);
            nearest = point;
        }
    }
    return nearest;
}

std::optional<size_t> PathTool::stretchAt(QPointF pixel) const {
    const std::vector<Vec3>& trail = session_.trail();
    for (size_t index = 1; index < trail.size(); ++index) {
        const std::optional<QPointF> from = pixelOf(trail[index - 1]);
        const std::optional<QPointF> to = pixelOf(trail[index]);
        if (from && to && pixelsFromLine(pixel, *from, *to) < gripRadius / 2) {
            const FrameRange span = findStripAs<TimedStrip>(editor_.project(), session_.meta())->span();
            const Frame frame =
                span.first + span.length() * (static_cast<double>(index) - 0.5) / static_cast<double>(trail.size() - 1);
            const std::vector<Frame>& arrivals = session_.path()->arrivals;
            return std::max<size_t>(1,
                                    static_cast<size_t>(std::ranges::upper_bound(arrivals, frame) - arrivals.begin()));
        }
    }
    return std::nullopt;
}

bool PathTool::press(const QMouseEvent& event) {
    const bool draws = session_.drawing() != PathSession::Drawing::Off;
    const QPointF pixel = event.position();
    swallowsMenu_ = false;
    if (event.modifiers().testFlag(Qt::AltModifier) || viewport_.isDragging()) {
        return drag_.has_value();
    }
    if (event.button() == Qt::RightButton && (drag_ || draws)) {
        drag_ ? endDrag(false) : session_.setDrawing(PathSession::Drawing::Off);
        swallowsMenu_ = true;
        return true;
    }
    if (event.button() != Qt::LeftButton || compassArea(viewport_.width()).contains(pixel)) {
        return drag_.has_value();
    }
    const std::optional<size_t> point = pointAt(pixel);
    const std::optional<QPointF> tip = session_.path() && !point ? pixelOf(arrowTip()) : std::nullopt;
    if (point) {
        session_.setPoint(*point);
        drag_ = Drag{false, pixel, pixelOf(session_.placeOf(*point)).value_or(pixel) - pixel};
    } else if (tip && pixelsBetween(*tip, pixel) <= gripRadius * 2 / 3) {
        drag_ = Drag{true, pixel, *tip - pixel};
    } else if (const std::optional<Vec3> place = draws ? floorAt(pixel) : std::nullopt) {
        session_.extendTo(*place);
    }
    if (drag_) {
        // A strip inside the meta may not outlast the drag.
        editor_.selection().setStrips({session_.meta()});
    }
    return draws || drag_;
}

bool PathTool::doubleClick(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    const bool isPlain = event.button() == Qt::LeftButton && !event.modifiers() && !pointAt(pixel);
    const std::optional<size_t> before = isPlain && session_.path() ? stretchAt(pixel) : std::nullopt;
    if (const std::optional<Vec3> place = floorAt(pixel); before && place) {
        session_.insertPoint(*before, *place);
        return true;
    }
    return press(event);
}

void PathTool::dragTo(QPointF pixel) {
    if (!drag_ ||
        (!drag_->change && (pixel - drag_->pressedAt).manhattanLength() < QApplication::startDragDistance() / 2.0)) {
        return;
    }
    const Vec3 pivot = session_.placeOf(session_.point());
    const std::optional<Vec3> place =
        drag_->turns ? viewport_.lens().rayAt(toScreenPoint(pixel + drag_->grip)).meetPlane(pivot, {0, 1, 0})
                     : floorAt(pixel + drag_->grip);
    if (!place) {
        return;
    }
    schema::Values change{{"point", std::uint64_t{session_.point() + 1}}};
    if (drag_->turns) {
        change["face"] = std::round(toDegrees(travel::headingAlong(*place - pivot)));
    } else {
        change["at"] = *place;
    }
    drag_->change = change;
    if (const Result<ops::Outcome> outcome = session_.run("set-path-point", std::move(change))) {
        editor_.document().preview(outcome->project);
    }
}

void PathTool::endDrag(bool keeps) {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (ended && ended->change && (!keeps || !session_.perform("set-path-point", *ended->change))) {
        editor_.document().cancelPreview();
    }
}

bool PathTool::takesKey(const QKeyEvent& event) const {
    const bool ends = event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return drag_ || (ends && session_.drawing() != PathSession::Drawing::Off && !viewport_.isDragging());
}

bool PathTool::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
        resize(viewport_.size());
        return false;
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick:
        return doubleClick(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        dragTo(static_cast<QMouseEvent*>(event)->position());
        return drag_.has_value();
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            endDrag(true);
        }
        return false;
    case QEvent::ContextMenu:
        return std::exchange(swallowsMenu_, false);
    case QEvent::FocusOut:
        endDrag(false);
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (const auto& key = *static_cast<QKeyEvent*>(event); takesKey(key)) {
            if (event->type() == QEvent::KeyPress && !drag_) {
                session_.setDrawing(PathSession::Drawing::Off);
            } else if (event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
                endDrag(false);
            }
            event->accept();
            return true;
        }
        return false;
    default:
        return false;
    }
}

void PathTool::paintPoint(QPainter& painter, size_t point) const {
    const std::optional<QPointF> centre = pixelOf(session_.placeOf(point));
    if (!centre) {
        return;
    }
    const PathPoint& own = session_.path()->points[point];
    const bool isPicked = point == session_.point();
    const QColor colour = session_.isLate(point) ? theme().warning : theme().accent;
    const Vec3 place = session_.placeOf(point);
    const double metres = arrowLength * viewport_.lens().metresPerPixel(place) * (isPicked ? 1 : 0.7);
    if (const auto tip = pixelOf(place + travel::ahead(session_.facingAt(point)) * metres);
        tip && (isPicked || own.facing)) {
        painter.setPen(QPen(colour, 2, own.facing ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(*centre, *tip);
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(own.facing ? colour : theme().base);
        painter.drawEllipse(*tip, 4, 4);
    }
    painter.setPen(QPen(colour, 2));
    painter.setBrush(isPicked ? colour : theme().base);
    painter.drawEllipse(*centre, pointRadius, pointRadius);
    painter.setPen(isPicked ? theme().onAccent : theme().text);
    painter.drawText(QRectF(*centre - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter, QString::number(point + 1));

    const double fps = editor_.project().fps;
    QStringList notes;
    if (own.time) {
        notes.append(tr("frame %1").arg(qRound(session_.path()->start + *own.time * fps)));
    }
    if (own.wait > 0) {
        notes.append(tr("wait %1").arg(qRound(own.wait * fps)));
    }
    if (own.gait == PathGait::Run && point > 0) {
        notes.append(tr("run"));
    }
    painter.setPen(session_.isLate(point) ? theme().warning : theme().text);
    painter.drawText(QRectF(*centre + QPointF(-100, pointRadius + 2), QSizeF(200, 20)), Qt::AlignHCenter,
                     notes.join(" · "));
}

void PathTool::paintEvent(QPaintEvent* /*event*/) {
    if (!session_.path()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(theme().accent, 0.85), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QPolygonF line;
    for (const Vec3& place : session_.trail()) {
        if (const std::optional<QPointF> seen = pixelOf(place)) {
            line.append(*seen);
        } else {
            painter.drawPolyline(std::exchange(line, {}));
        }
    }
    painter.drawPolyline(line);
    for (size_t point = 0; point < session_.path()->points.size(); ++point) {
        paintPoint(painter, point);
    }
}

} // namespace clipweave::widgets
