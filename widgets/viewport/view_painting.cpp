#include "widgets/viewport/view_painting.h"

#include "widgets/theme/theme.h"

#include <QPainterPath>

namespace clipweave::widgets {
namespace {

constexpr double compassKnob = 8;

QColor colourOfAxis(int axis) {
    return std::array{theme().axisX, theme().axisY, theme().axisZ}[static_cast<size_t>(axis)];
}

QColor colourOfHandle(const posing::GizmoHandle& handle) {
    return handle.limit == posing::GizmoHandle::Limit::Free ? theme().text : colourOfAxis(handle.axis);
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void paintStalkEnd(QPainter& painter, const posing::HandleOutline& outline, const QColor& colour) {
    const QLineF line(toQPoint(outline.points.front()), toQPoint(outline.points.back()));
    painter.setPen(roundPen(QColor(0, 0, 0, 90), 1));
    painter.setBrush(colour);
    if (outline.handle.kind == posing::GizmoKind::Scale) {
        painter.drawRoundedRect(QRectF(line.p2() - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / std::max(1.0, line.length());
    const QPointF across(-along.y(), along.x());
    painter.drawPolygon(
        QPolygonF({line.p2() + along * 6, line.p2() - along * 8 + across * 5.5, line.p2() - along * 8 - across * 5.5}));
}

QPointF compassKnobAt(const render::Camera& camera, const QRectF& area, int axis) {
    return area.center() + QPointF(camera.right()[axis], -camera.up()[axis]) * (area.width() / 2 - compassKnob - 2);
}

QRectF paintPill(QPainter& painter, QPointF topLeft, double width) {
    const QRectF pill(topLeft, QSizeF(width, painter.fontMetrics().height() + 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().window, 0.78));
    painter.drawRoundedRect(pill, spacing::radius, spacing::radius);
    return pill;
}

} // namespace

render::StageColours themeStageColours() {
    return {theme().skyTop.rgb(), theme().skyHorizon.rgb(), theme().floor.rgb(), theme().floorLine.rgb()};
}

void paintGizmo(QPainter& painter, const std::vector<posing::HandleOutline>& outlines,
                const std::optional<posing::GizmoHandle>& hot, bool isBlocked) {
    for (const posing::HandleOutline& outline : outlines) {
        const bool isHot = outline.handle == hot;
        const QColor plain = isBlocked ? theme().mutedText : colourOfHandle(outline.handle);
        const QColor colour = isHot ? mixed(plain, theme().text, 0.45) : plain;
        QPolygonF points;
        for (const render::ScreenPoint& point : outline.points) {
            points << toQPoint(point);
        }
        if (outline.form == posing::HandleOutline::Form::Patch) {
            painter.setPen(roundPen(colour, 1.4));
            painter.setBrush(withAlpha(colour, isHot ? 0.6 : 0.25));
            painter.drawPolygon(points);
            continue;
        }
        const bool isViewRing = outline.handle.limit == posing::GizmoHandle::Limit::Free;
        const double width = (isViewRing ? 1.3 : 2.4) + (isHot ? 1.4 : 0);
        painter.setPen(roundPen(QColor(0, 0, 0, 60), width + 2));
        painter.drawPolyline(points);
        painter.setPen(roundPen(colour, width, isBlocked ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolyline(points);
        if (outline.form == posing::HandleOutline::Form::Stalk) {
            paintStalkEnd(painter, outline, colour);
        }
    }
}

void paintDragGuide(QPainter& painter, const posing::GizmoDrag& drag, const render::Lens& lens, QPointF pointer) {
    const posing::GizmoFrame& frame = drag.frame();
    const auto pivot = lens.project(frame.origin);
    if (!pivot) {
        return;
    }
    const posing::GizmoHandle& handle = drag.handle();
    for (int axis = 0; axis < 3 && handle.limit != posing::GizmoHandle::Limit::Free; ++axis) {
        const auto further = lens.project(frame.origin + frame.axis(axis) * lens.metresPerPixel(frame.origin));
        if (further && (axis == handle.axis) == (handle.limit == posing::GizmoHandle::Limit::Axis)) {
            const QPointF reach = (toQPoint(*further) - toQPoint(*pivot)) * (lens.width + lens.height);
            painter.setPen(roundPen(withAlpha(colourOfAxis(axis), 0.8), 1.2));
            painter.drawLine(toQPoint(*pivot) - reach, toQPoint(*pivot) + reach);
        }
    }
    if (handle.kind != posing::GizmoKind::Move) {
        painter.setPen(roundPen(theme().text, 1, Qt::DashLine));
        painter.drawLine(toQPoint(*pivot), pointer);
    }
}

void paintBoneTrails(QPainter& painter, const std::vector<BoneTrail>& trails, const render::Lens& lens) {
    const QRectF nearView(-lens.width, -lens.height, 3 * lens.width, 3 * lens.height);
    for (const BoneTrail& trail : trails) {
        std::optional<QPointF> previous;
        for (size_t index = 0; index < trail.points.size(); ++index) {
            const auto pixel = lens.project(trail.points[index]);
            if (!pixel || !nearView.contains(toQPoint(*pixel))) {
                previous.reset();
                continue;
            }
            const double away = std::abs(static_cast<double>(index) / static_cast<double>(trail.now) - 1);
            const QColor colour = withAlpha(index <= trail.now ? theme().axisX : theme().good, 1 - 0.7 * away);
            if (previous) {
                painter.setPen(roundPen(colour, 1.5));
                painter.drawLine(*previous, toQPoint(*pixel));
            }
            previous = toQPoint(*pixel);
            const double radius = index == trail.now ? 3.5 : 2;
            painter.setPen(Qt::NoPen);
            painter.setBrush(index == trail.now ? theme().text : colour);
            painter.drawEllipse(toQPoint(*pixel), radius, radius);
        }
    }
}

void paintJoints(QPainter& painter, const pose::WorldPose& pose, const std::vector<int>& bones,
                 const render::Lens& lens) {
    painter.setPen(roundPen(theme().window, 1));
    painter.setBrush(theme().accent);
    for (const int bone : bones) {
        if (const auto pixel = bone < pose.boneCount() ? lens.project(pose.position(bone)) : std::nullopt) {
            painter.drawEllipse(toQPoint(*pixel), 3, 3);
        }
    }
}

void paintCaptions(QPainter& painter, const std::vector<ViewCaption>& captions, int width) {
    QPointF corner(spacing::normal, spacing::normal);
    for (const ViewCaption& caption : captions) {
        const int indent = caption.colour.isValid() ? 21 : spacing::normal;
        const QString text =
            painter.fontMetrics().elidedText(caption.text.simplified(), Qt::ElideRight, width - 2 * indent);
        const QRectF pill =
            paintPill(painter, corner, painter.fontMetrics().horizontalAdvance(text) + indent + spacing::normal);
        if (caption.colour.isValid()) {
            painter.setBrush(caption.colour);
            painter.drawEllipse(QPointF(pill.left() + 11, pill.center().y()), 4, 4);
        }
        painter.setPen(theme().text);
        painter.drawText(pill.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, text);
        corner.setY(pill.bottom() + 3);
    }
}

void paintTag(QPainter& painter, const QString& text, QPointF beside, const QRectF& room) {
    const double width = painter.fontMetrics().horizontalAdvance(text) + 2 * spacing::normal;
    const QPointF corner(
        std::max(room.left(), std::min(beside.x() + 16, room.right() - width)),
        std::max(room.top(), std::min(beside.y() + 16, room.bottom() - painter.fontMetrics().height() - 6)));
    const QRectF pill = paintPill(painter, corner, width);
    painter.setPen(theme().text);
    painter.drawText(pill, Qt::AlignCenter, text);
}

QRectF compassArea(int viewWidth) {
    return {viewWidth - 74.0, 6, 68, 68};
}

void paintCompass(QPainter& painter, const render::Camera& camera, const QRectF& area, bool isHot) {
    painter.save();
    if (isHot) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().text, 0.12));
        painter.drawEllipse(area);
    }
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return camera.back()[axis]; });
    for (const int axis : axes) {
        const QPointF knob = compassKnobAt(camera, area, axis);
        painter.setPen(roundPen(colourOfAxis(axis), 1.8));
        painter.drawLine(area.center(), knob);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOfAxis(axis));
        painter.drawEllipse(knob, compassKnob, compassKnob);
        painter.setPen(theme().onAccent);
        painter.drawText(QRectF(knob - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, QString(QChar(u'X' + axis)));
    }
    painter.restore();
}

int compassAxisAt(const render::Camera& camera, const QRectF& area, QPointF point) {
    for (int axis = 0; axis < 3; ++axis) {
        if (QLineF(compassKnobAt(camera, area, axis), point).length() <= compassKnob + 1) {
            return axis;
        }
    }
    return -1;
}

} // namespace clipweave::widgets
