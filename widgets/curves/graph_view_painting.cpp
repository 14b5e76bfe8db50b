#include "core/staging/suspects.h"
#include "widgets/curves/channel_tree.h"
#include "widgets/curves/curve_session.h"
#include "widgets/curves/graph_view.h"
#include "widgets/curves/line_stroke.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr double graphValueGap = 30;
/// With more curves than this, lines are hairlines and only selected keys get a point.
constexpr size_t fewGraphCurves = 12;

/// Points that are nearer than this many pixels, on average, are left to the line.
constexpr double graphPointGap = 7;

/// The bone that the curves share, then each one's name in its colour: "Rotation W X Y Z".
void paintCurveNames(QPainter& painter, const std::vector<keys::CurveRef>& refs, QRectF room) {
    const auto write = [&](const QString& text, const QColor& colour, int gap) {
        room.setLeft(room.left() + gap);
        const int width = painter.fontMetrics().horizontalAdvance(text);
        if (width <= room.width()) {
            painter.setPen(colour);
            painter.drawText(room, Qt::AlignVCenter, text);
        }
        room.setLeft(room.left() + width);
    };
    write(toQt(refs.front().channel.bone).section(u':', -1), theme().mutedText, 0);
    for (size_t index = 0; index < refs.size(); ++index) {
        const keys::CurveRef& ref = refs[index];
        const bool carriesOn = index > 0 && ref.kind == keys::CurveKind::Clip && refs[index - 1].channel == ref.channel;
        const QString label = ChannelTree::labelOf(ref);
        write(carriesOn ? label.right(1) : label, curveColour(ref), carriesOn ? spacing::normal : spacing::wide);
    }
}

} // namespace

void GraphView::paintLine(QPolygonF line, const QColor& colour, double thickness) {
    for (QPointF& point : line) {
        point.setY(std::clamp(values_.pixelOf(point.y()), -1e5, 1e5));
    }
    strokeGraphLine(picture(), line, colour, thickness);
}

void GraphView::paintPoint(QPainter& painter, const keys::CurveRef& ref, size_t index, Frame offset,
                           bool isSelected) const {
    const Key key = session().curves().find(ref)->keyAt(index);
    const double radius = (key.origin == KeyOrigin::User ? 3.8 : 2.5) + (isSelected ? 0.7 : 0);
    painter.setPen(QPen(theme().base, 1));
    painter.setBrush(isSelected ? theme().key : mixed(curveColour(ref), theme().text, 0.3));
    painter.drawEllipse(pixelOf(ref, {key.frame, key.value}, offset), radius, radius);
}

void GraphView::paintPoints(QPainter& painter, const keys::CurveRef& ref, const keys::Showing& showing) const {
    const Curve& curve = *session().curves().find(ref);
    const FrameRange frames = session().curves().timeOf(ref).toCurve(showing.unshifted());
    const auto [begin, end] = keys::keysWithin(curve, frames);
    const double pixels = showing.scene.length() * time().pixelsPerUnit;
    const bool hasRoom = static_cast<double>(end - begin) * graphPointGap < pixels;
    for (size_t index = begin; hasRoom && index < end; ++index) {
        paintPoint(painter, ref, index, showing.offset, false);
    }
    for (const int index : curve.samples.userKeys) {
        if (!hasRoom && frames.contains(curve.samples.frameOf(index))) {
            paintPoint(painter, ref, index, showing.offset, false);
        }
    }
}

void GraphView::paintSelected(QPainter& painter, const keys::CurveRef& ref, const keys::Showing& showing,
                              const QPolygonF& line, bool isOneOfFew) {
    const auto selected = session().selection().find(ref);
    if (selected == session().selection().end()) {
        return;
    }
    const Curve& curve = *session().curves().find(ref);
    const keys::TimeMap& map = session().curves().timeOf(ref);
    const FrameRange shown = map.toCurve(showing.unshifted());
    const std::vector<Frame> frames(std::ranges::lower_bound(selected->second, shown.first - frameEpsilon),
                                    std::ranges::upper_bound(selected->second, shown.last + frameEpsilon));
    const std::vector<size_t> indices = keys::keysAt(curve, frames);
    const auto columnOf = [&](size_t at) {
        return pixelOf(ref, keys::keyPoint(curve, indices[at]), showing.offset).x();
    };
    for (size_t first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) {
            ++last;
        }
        const double left = std::min(columnOf(first), columnOf(last));
        const double right = std::max(columnOf(first), columnOf(last));
        const bool hasRoom = static_cast<double>(last - first) * graphPointGap * (isOneOfFew ? 1 : 10) <= right - left;
        if (hasRoom || right - left < graphPointGap) {
            for (size_t at = first; at <= (hasRoom ? last : first); ++at) {
                paintPoint(painter, ref, indices[at], showing.offset, true);
            }
            continue;
        }
        QPolygonF stretch = line;
        stretch.removeIf([&](const QPointF& point) { return point.x() < left || point.x() > right; });
        paintLine(stretch, mixed(curveColour(ref), theme().key, 0.6), isOneOfFew ? 2.5 : 1);
    }
}

void GraphView::paintCurve(QPainter& painter, const keys::CurveRef& ref, bool isOneOfFew) {
    const keys::CurveSet& curves = session().curves();
    for (const keys::Showing& showing : curves.showings(ref, shownWindow().frames())) {
        const QPolygonF line = ownLine(shownWindow(), ref, showing);
        const bool isFaint = showing.offset != 0 || !curves.hasKeys(ref);
        paintLine(line, mixed(curveColour(ref), theme().base, isFaint ? 0.35 : 0), isOneOfFew ? 1.5 : 1);
        if (isOneOfFew && curves.hasKeys(ref)) {
            paintPoints(painter, ref, showing);
        }
        paintSelected(painter, ref, showing, line, isOneOfFew);
    }
}

void GraphView::paintCleaned(QPainter& painter, const std::vector<keys::CurveRef>& refs) {
    const Project& project = session().editor().project();
    const auto* strip = findStripAs<ClipStrip>(project, session().curves().owner().strip);
    const eval::Evaluator* player =
        strip && strip->cleanUp ? session().editor().document().scene().find(session().character()) : nullptr;
    const std::optional<Clip> cleaned =
        player ? staging::cleanedClipOf(project, player->character(), *strip) : std::nullopt;
    if (!cleaned) {
        return;
    }
    for (const keys::CurveRef& ref : refs) {
        const Curve* curve = ref.kind == keys::CurveKind::Clip ? cleaned->findCurve(ref.channel, ref.index) : nullptr;
        if (curve || session().curves().standsForQuaternion(ref)) {
            for (const keys::Showing& showing : session().curves().showings(ref, shownWindow().frames())) {
                paintLine(curve ? ownLine(shownWindow(), ref, showing, *curve)
                                : angleLine(shownWindow(), ref, showing, *cleaned),
                          theme().text, 1);
            }
        }
    }
    const QString text = tr("After Clean Up");
    const double left = width() - spacing::wide - fontMetrics().horizontalAdvance(text);
    const double y = rulerHeight + 28;
    painter.setPen(theme().mutedText);
    painter.drawText(QRectF(left, y - 10, width(), 20), Qt::AlignVCenter, text);
    painter.setPen(theme().text);
    painter.drawLine(QLineF(left - 22, y, left - 8, y));
}

void GraphView::paintHandles(QPainter& painter) const {
    for (const Handle& handle : handles()) {
        const QColor colour = mixed(theme().key, theme().base, 0.25);
        painter.setPen(QPen(colour, 1, handle.type == HandleType::Free ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(handle.key, handle.tip);
        painter.setPen(QPen(colour, 1.3));
        painter.setBrush(handle.type == HandleType::Auto ? theme().base : colour);
        painter.drawEllipse(handle.tip, 3, 3);
    }
}

std::vector<std::pair<double, QString>> GraphView::valueTicks() const {
    const bool areAngles = std::ranges::all_of(
        shownCurves(), [](const keys::CurveRef& ref) { return ref.channel.property == Property::RotationEuler; });
    const double unit = areAngles ? toRadians(1) : 1;
    ViewAxis shown = values_;
    shown.origin /= unit;
    shown.pixelsPerUnit *= unit;
    std::vector<std::pair<double, QString>> ticks;
    for (const double value : shown.ticks(height(), graphValueGap)) {
        ticks.emplace_back(value * unit, QLocale().toString(value + 0.0, 'g', 6) + (areAngles ? "°" : ""));
    }
    return ticks;
}

void GraphView::paintValueGrid(QPainter& painter) const {
    for (const auto& [value, label] : valueTicks()) {
        painter.fillRect(QRectF(0, std::floor(values_.pixelOf(value)), width(), 1),
                         value == 0 ? theme().border : theme().grid);
    }
}

void GraphView::paintLabels(QPainter& painter, bool hasStack) const {
    QLinearGradient shade(0, 0, 52, 0);
    shade.setStops({{0.6, withAlpha(theme().base, 0.85)}, {1, withAlpha(theme().base, 0)}});
    painter.fillRect(QRect(0, 0, 52, height()), shade);
    painter.setPen(theme().mutedText);
    for (const auto& [value, label] : valueTicks()) {
        painter.drawText(QRectF(6, values_.pixelOf(value) - 10, 70, 20), Qt::AlignVCenter, label);
    }
    const std::vector<keys::CurveRef> refs = shownCurves();
    if (!refs.empty() && refs.front().channel.bone == refs.back().channel.bone) {
        paintCurveNames(painter, refs, QRectF(64, rulerHeight, width() * 0.6, 20));
    }
    if (!hasStack) {
        return;
    }
    double right = width() - spacing::wide;
    const double y = rulerHeight + 10;
    for (const bool isStack : {true, false}) {
        const QString text = isStack ? tr("Whole stack") : tr("Own curve");
        right -= fontMetrics().horizontalAdvance(text);
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(right, y - 10, width(), 20), Qt::AlignVCenter, text);
        painter.setPen(isStack ? QPen(mixed(theme().text, theme().base, 0.7), 4)
                               : QPen(refs.empty() ? theme().text : curveColour(refs.front()), 1.5));
        painter.drawLine(QLineF(right - 22, y, right - 8, y));
        right -= 22 + spacing::wide;
    }
}

void GraphView::paintKeys(QPainter& painter) {
    const keys::CurveSet& curves = session().curves();
    const std::vector<keys::CurveRef> refs = shownCurves();
    if (refs != framedCurves_) {
        frameValues(false);
    }
    const bool areFew = refs.size() <= fewGraphCurves;
    paintValueGrid(painter);
    const std::map<keys::CurveRef, QPolygonF> stack = stackLines();
    for (const auto& [ref, line] : stack) {
        paintLine(line, mixed(curveColour(ref), theme().base, 0.7), areFew ? 4 : 1);
    }
    // Curves with selected keys come last, so that no other hides those.
    for (const bool hasSelection : {false, true}) {
        if (hasSelection) {
            paintHandles(painter);
        }
        for (const keys::CurveRef& ref : refs) {
            if (session().selection().contains(ref) == hasSelection) {
                paintCurve(painter, ref, areFew);
            }
        }
    }
    paintCleaned(painter, refs);
    paintLabels(painter, !stack.empty());
    if (refs.size() == 1 && !curves.hasKeys(refs.front())) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(0, rulerHeight, 0, 0), Qt::AlignCenter, tr("Double-click to add a key"));
    }
}

} // namespace clipweave::widgets
