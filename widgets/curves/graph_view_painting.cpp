#include "widgets/curves/channel_tree.h"
#include "widgets/curves/curve_session.h"
#include "widgets/curves/graph_view.h"
#include "widgets/shell/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clipweave {
namespace {

constexpr double graphValueGap = 30;
/// With more curves than this, lines are hairlines and only selected keys get a point.
constexpr size_t fewGraphCurves = 12;

/// Drops the points that lie within a fifth of a pixel of a straight line through those around them.
QPolygonF thinnedLine(const QPolygonF& line) {
    constexpr double slack = 0.2;
    QPolygonF kept;
    double lowest = 0;
    double highest = 0;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QPointF& point = line[index];
        if (index == 0) {
            kept << point;
            continue;
        }
        const double slope = (point.y() - kept.back().y()) / (point.x() - kept.back().x());
        const bool startsAfresh = index == 1 || slope < lowest || slope > highest;
        if (startsAfresh && index > 1) {
            kept << line[index - 1];
        }
        const QPointF step = point - kept.back();
        lowest = std::max((step.y() - slack) / step.x(), startsAfresh ? -HUGE_VAL : lowest);
        highest = std::min((step.y() + slack) / step.x(), startsAfresh ? HUGE_VAL : highest);
    }
    return line.size() > 1 ? kept << line.back() : kept;
}

} // namespace

void GraphView::paintLine(QPainter& painter, QPolygonF line, const QPen& pen) const {
    for (QPointF& point : line) {
        point.setY(std::clamp(values_.pixelOf(point.y()), -100.0, height() + 100.0));
    }
    line = thinnedLine(line);
    painter.setPen(pen);
    // Qt fills a wide line as one outline, at a cost that grows much faster than its length.
    constexpr qsizetype piece = 24;
    for (qsizetype first = 0; first + 1 < line.size(); first += piece) {
        painter.drawPolyline(line.constData() + first, static_cast<int>(std::min(piece + 1, line.size() - first)));
    }
}

void GraphView::paintPoints(QPainter& painter, const CurveRef& ref, bool showsUnselected) const {
    const CurveSet& curves = session().curves();
    const auto selected = session().selection().find(ref);
    const bool hasSelection = selected != session().selection().end();
    if (!curves.hasKeys(ref) || (!showsUnselected && !hasSelection)) {
        return;
    }
    const Curve& curve = *curves.find(ref);
    const TimeMap& map = curves.timeOf(ref);
    for (const auto& [scene, offset] : curves.showings(ref, framesBetween(-reach, width() + reach))) {
        const FrameRange frames = map.toCurve({scene.first - offset, scene.last - offset});
        const auto [begin, end] = keysWithin(curve, frames);
        const double pixels = scene.length() * time().pixelsPerUnit;
        const auto count = static_cast<double>(end - begin);
        const auto paintPoint = [&, shift = offset](size_t index, bool isSelected) {
            const double radius = curve.keyAt(index).origin == KeyOrigin::User ? 3.8 : 2.5;
            painter.setPen(QPen(theme().base, 1));
            painter.setBrush(isSelected ? theme().key : mixed(curveColour(ref), theme().text, 0.3));
            painter.drawEllipse(pixelOf(ref, keyPoint(curve, index), shift), radius + (isSelected ? 0.7 : 0),
                                radius + (isSelected ? 0.7 : 0));
        };
        for (size_t index = begin; showsUnselected && count * 7 < pixels && index < end; ++index) {
            paintPoint(index, false);
        }
        for (const int index : curve.samples.userKeys) {
            if (showsUnselected && frames.contains(curve.samples.frameOf(index))) {
                paintPoint(index, false);
            }
        }
        if (!hasSelection) {
            continue;
        }
        const auto first = std::ranges::lower_bound(selected->second, frames.first - frameEpsilon);
        const auto chosen = std::ranges::upper_bound(selected->second, frames.last + frameEpsilon) - first;
        const bool areFew = static_cast<double>(chosen) * (showsUnselected ? 7 : 70) < pixels;
        const auto stride = std::max<std::ptrdiff_t>(1, static_cast<std::ptrdiff_t>(count / (pixels + 1)));
        QPolygonF specks;
        for (std::ptrdiff_t at = 0; at < chosen; at += areFew ? 1 : stride) {
            const size_t index = std::min(curve.firstKeyFrom(first[at]), curve.keyCount() - 1);
            if (areFew) {
                paintPoint(index, true);
            } else {
                specks << QPointF(time().pixelOf(map.toScene(first[at]) + offset),
                                  values_.pixelOf(keyPoint(curve, index).value));
            }
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const QPointF& speck : specks) {
            painter.fillRect(QRectF(speck - QPointF(1, 1), QSizeF(2, 2)), theme().key);
        }
        painter.setRenderHint(QPainter::Antialiasing);
    }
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

void GraphView::paintValueGrid(QPainter& painter) const {
    for (const double value : values_.ticks(height(), graphValueGap)) {
        painter.fillRect(QRectF(0, std::floor(values_.pixelOf(value)), width(), 1),
                         value == 0 ? theme().border : theme().grid);
    }
}

void GraphView::paintLabels(QPainter& painter, bool hasStack) const {
    QLinearGradient shade(0, 0, 52, 0);
    shade.setStops({{0.6, withAlpha(theme().base, 0.85)}, {1, withAlpha(theme().base, 0)}});
    painter.fillRect(QRect(0, 0, 52, height()), shade);
    painter.setPen(theme().mutedText);
    for (const double value : values_.ticks(height(), graphValueGap)) {
        painter.drawText(QRectF(6, values_.pixelOf(value) - 10, 70, 20), Qt::AlignVCenter,
                         QLocale().toString(value + 0.0, 'g', 6));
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
        painter.setPen(isStack ? QPen(mixed(theme().text, theme().base, 0.7), 4) : QPen(theme().text, 1.5));
        painter.drawLine(QLineF(right - 22, y, right - 8, y));
        right -= 22 + spacing::wide;
    }
}

void GraphView::paintKeys(QPainter& painter) {
    const CurveSet& curves = session().curves();
    const std::vector<CurveRef> refs = shownCurves();
    if (refs != framedCurves_) {
        frameValues(false);
    }
    const bool areFew = refs.size() <= fewGraphCurves;
    const auto penOf = [&](const CurveRef& ref, double fade, double thickness) {
        return QPen(mixed(curveColour(ref), theme().base, fade), areFew ? thickness : 0, Qt::SolidLine, Qt::SquareCap,
                    Qt::BevelJoin);
    };
    paintValueGrid(painter);
    const std::map<CurveRef, QPolygonF> stack = stackLines();
    for (const auto& [ref, line] : stack) {
        paintLine(painter, line, penOf(ref, 0.7, 4));
    }
    for (const CurveRef& ref : refs) {
        for (const Showing& showing : curves.showings(ref, shownWindow().frames())) {
            QPen pen = penOf(ref, showing.offset != 0 ? 0.3 : 0, 1.5);
            pen.setStyle(curves.hasKeys(ref) ? Qt::SolidLine : Qt::DashLine);
            paintLine(painter, ownLine(shownWindow(), ref, showing), pen);
        }
    }
    paintHandles(painter);
    for (const CurveRef& ref : refs) {
        paintPoints(painter, ref, areFew);
    }
    paintLabels(painter, !stack.empty());
    if (refs.size() == 1 && !curves.hasKeys(refs.front())) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(0, rulerHeight, 0, 0), Qt::AlignCenter, tr("Double-click to add a key"));
    }
}

} // namespace clipweave
