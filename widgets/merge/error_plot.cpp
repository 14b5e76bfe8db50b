#include "widgets/merge/error_plot.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {

QString millimetreText(double metres) {
    const double millimetres = metres * 1000;
    return ErrorPlot::tr("%1 mm").arg(QLocale().toString(millimetres, 'f', millimetres < 0.1 ? 3 : 2));
}

ErrorPlot::ErrorPlot(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Error over time"));
    setToolTip(tr("The furthest that any point of the body moves, frame by frame"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ErrorPlot::showError(solve::ErrorReport report, double tolerance) {
    report_ = std::move(report);
    tolerance_ = tolerance;
    const auto count = static_cast<double>(report_.metresByFrame.size());
    frames_ = {report_.firstFrame, report_.firstFrame + std::max(count - 1, 0.0)};
    refused_.clear();
    update();
}

void ErrorPlot::showRefusal(FrameRange scene, std::vector<FrameRange> refused) {
    showError({}, 0);
    frames_ = scene;
    for (const FrameRange& range : refused) {
        frames_ = frames_.united(range);
    }
    refused_ = std::move(refused);
}

void ErrorPlot::setPlayhead(Frame frame) {
    playhead_ = frame;
    update();
}

QRectF ErrorPlot::plotArea() const {
    return QRectF(rect()).adjusted(spacing::normal, spacing::tight, -spacing::normal, -fontMetrics().height() - 4);
}

double ErrorPlot::xOf(Frame frame) const {
    const QRectF area = plotArea();
    return area.left() + area.width() * (frame - frames_.first) / std::max(frames_.length(), 1.0);
}

double ErrorPlot::yOf(double metres) const {
    // Never finer than a tenth of a millimetre, so that the rounding of an exact merge looks like the nothing it is.
    const double top = std::max({tolerance_, report_.worst.metres, 1e-4});
    const QRectF area = plotArea();
    return area.bottom() - (area.height() - fontMetrics().height() - 2) * metres / top;
}

void ErrorPlot::paintError(QPainter& painter) const {
    const QRectF area = plotArea();
    const std::vector<float>& errors = report_.metresByFrame;
    const size_t perPoint = std::max<size_t>(1, errors.size() / static_cast<size_t>(std::max(area.width(), 1.0)));
    QPolygonF line;
    for (size_t first = 0; first < errors.size(); first += perPoint) {
        const auto begin = errors.begin() + static_cast<std::ptrdiff_t>(first);
        const auto end = errors.begin() + static_cast<std::ptrdiff_t>(std::min(first + perPoint, errors.size()));
        line << QPointF(xOf(frames_.first + static_cast<double>(first)), yOf(*std::max_element(begin, end)));
    }
    QLinearGradient wash(area.topLeft(), area.bottomLeft());
    wash.setColorAt(0, withAlpha(theme().accent, 0.45));
    wash.setColorAt(1, withAlpha(theme().accent, 0.06));
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.back().x(), area.bottom()) << area.bottomLeft());
    painter.setPen(QPen(theme().accent, 1));
    painter.drawPolyline(line);
    if (tolerance_ > 0) {
        painter.setPen(QPen(theme().mutedText, 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), yOf(tolerance_), area.right(), yOf(tolerance_)));
        painter.setPen(QPen(theme().base, 1.5));
        painter.setBrush(theme().key);
        painter.drawEllipse(QPointF(xOf(report_.worstFrame), yOf(report_.worst.metres)), 4, 4);
    }
}

void ErrorPlot::paintLabels(QPainter& painter) const {
    const QRectF area = plotArea();
    const QRectF foot(area.left(), area.bottom() + 2, area.width(), fontMetrics().height());
    painter.setPen(theme().mutedText);
    painter.drawText(foot, Qt::AlignLeft, QString::number(frames_.first));
    painter.drawText(foot, Qt::AlignRight, QString::number(frames_.last));
    if (!refused_.empty()) {
        painter.drawText(foot, Qt::AlignHCenter, tr("Frames that would change"));
    } else if (tolerance_ > 0) {
        painter.drawText(area, Qt::AlignRight | Qt::AlignTop, tr("Tolerance %1").arg(millimetreText(tolerance_)));
    } else {
        painter.drawText(foot, Qt::AlignHCenter, tr("Exact on every frame"));
    }
}

void ErrorPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.setBrush(theme().base);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::radius, spacing::radius);
    if (report_.metresByFrame.empty() && refused_.empty()) {
        return;
    }
    const QRectF area = plotArea();
    for (const FrameRange& range : refused_) {
        const QRectF band(QPointF(xOf(range.first) - 1, area.top() + 4), QPointF(xOf(range.last) + 1, area.bottom()));
        painter.fillRect(band, withAlpha(theme().error, 0.14));
        painter.fillRect(band.adjusted(0, band.height() - 3, 0, 0), theme().error);
    }
    if (refused_.empty()) {
        paintError(painter);
    }
    paintLabels(painter);
    if (playhead_ && frames_.contains(*playhead_)) {
        painter.setPen(QPen(withAlpha(theme().text, 0.6), 1));
        painter.drawLine(QLineF(xOf(*playhead_), area.top(), xOf(*playhead_), area.bottom()));
    }
}

void ErrorPlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ErrorPlot::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = plotArea();
    const double share = (event->position().x() - area.left()) / area.width();
    emit framePicked(std::round(frames_.clamp(frames_.first + share * frames_.length())));
}

void ErrorPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        emit framePicked(frames_.clamp(playhead_.value_or(frames_.first) + (event->key() == Qt::Key_Left ? -1 : 1)));
    } else if (event->key() == Qt::Key_Space) {
        emit framePicked(refused_.empty() ? report_.worstFrame : refused_.front().first);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace clipweave::widgets
