#include "widgets/crowd/plan_view.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace clipweave::widgets {
namespace {

constexpr double planGrip = 7;

double toDecimetre(double metres) {
    return std::round(metres * 10) / 10;
}

} // namespace

PlanView::PlanView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Plan view"));
    setMinimumHeight(90);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
}

void PlanView::setPlan(std::vector<PlanArea> areas, std::vector<PlanFigure> figures) {
    areas_ = std::move(areas);
    figures_ = std::move(figures);
    if (!drag_) {
        fit();
    }
    update();
}

void PlanView::setCaption(const QString& text) {
    if (caption_ == text) {
        return;
    }
    caption_ = text;
    setAccessibleDescription(text);
    fit();
    update();
}

void PlanView::fit() {
    QRectF floor;
    for (const PlanArea& one : areas_) {
        floor |=
            QRectF(one.area.x - one.area.width / 2, one.area.z - one.area.depth / 2, one.area.width, one.area.depth);
    }
    for (const PlanFigure& figure : figures_) {
        floor |= QRectF(figure.place.move.x - 0.5, figure.place.move.z - 0.5, 1, 1);
    }
    const double top = areas_.empty() ? 0 : fontMetrics().height();
    // A low plan is narrow too, and leaves the corner free for the size of the grid.
    const double bottom = caption_.isEmpty() && height() < 140 ? 6 : fontMetrics().height();
    const double scale = std::max(1e-4, std::min((width() - 24) / std::max(floor.width(), 4.0),
                                                 (height() - top - bottom - 10) / std::max(floor.height(), 4.0)));
    toWidget_ = QTransform::fromTranslate(width() / 2.0, (height() + top - bottom) / 2.0)
                    .scale(scale, scale)
                    .translate(-floor.center().x(), -floor.center().y());
}

QPoint PlanView::pointOf(const Vec3& floor) const {
    return toWidget_.map(QPointF(floor.x, floor.z)).toPoint();
}

QRectF PlanView::rectOf(const StartArea& area) const {
    return toWidget_.mapRect(QRectF(area.x - area.width / 2, area.z - area.depth / 2, area.width, area.depth));
}

void PlanView::paintGrid(QPainter& painter) const {
    const double metres = std::pow(5, std::ceil(std::log(14 / toWidget_.m11()) / std::log(5)));
    const double step = metres * toWidget_.m11();
    painter.setPen(theme().grid);
    for (int line = 0; line * step < std::max(width(), height()) + step; ++line) {
        const double x = std::fmod(toWidget_.dx(), step) + line * step;
        const double y = std::fmod(toWidget_.dy(), step) + line * step;
        painter.drawLine(QPointF(x, 0), QPointF(x, height()));
        painter.drawLine(QPointF(0, y), QPointF(width(), y));
    }
    painter.setPen(theme().mutedText);
    const QRect inside = rect().adjusted(spacing::normal, 0, -spacing::normal, -2);
    const QString grid = tr("%1 m grid").arg(locale().toString(metres));
    const int room = inside.width() - fontMetrics().horizontalAdvance(grid) - spacing::normal;
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom, grid);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom, fontMetrics().elidedText(caption_, Qt::ElideRight, room));
}

void PlanView::paintFigure(QPainter& painter, const PlanFigure& figure) const {
    const QPointF centre = toWidget_.map(QPointF(figure.place.move.x, figure.place.move.z));
    const double radius = std::clamp(0.3 * toWidget_.m11(), 1.2, 5.0);
    painter.setPen(QPen(withAlpha(figure.colour, figure.dead ? 0.55 : 1), std::min(1.3, radius / 2)));
    if (figure.dead) {
        painter.drawLine(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
        painter.drawLine(centre - QPointF(radius, -radius), centre + QPointF(radius, -radius));
    } else {
        painter.setBrush(figure.colour);
        painter.drawEllipse(centre, radius, radius);
        painter.drawLine(centre,
                         centre + 2 * radius * QPointF(std::sin(figure.place.turn), std::cos(figure.place.turn)));
    }
    if (figure.selected || figure.pinned) {
        painter.setPen(QPen(figure.selected ? theme().text : theme().key, 1.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius + 3, radius + 3);
    }
}

void PlanView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    paintGrid(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlanArea& one : areas_) {
        const QRectF box = rectOf(one.area);
        painter.setPen(one.colour);
        painter.setBrush(withAlpha(one.colour, 0.12));
        painter.drawRoundedRect(box, 2, 2);
        painter.fillRect(QRectF(box.bottomRight() - QPointF(3, 3), QSizeF(6, 6)), one.colour);
        const double half = fontMetrics().horizontalAdvance(one.label) / 2.0;
        painter.setPen(theme().text);
        painter.drawText(
            QPointF(std::max(2.0, std::min(box.center().x() - half, width() - 2 * half - 2)), box.top() - 4),
            one.label);
    }
    for (const PlanFigure& figure : figures_) {
        paintFigure(painter, figure);
    }
}

void PlanView::resizeEvent(QResizeEvent*) {
    fit();
}

std::optional<PlanView::Drag> PlanView::dragAt(QPointF point) const {
    for (int index = 0; index < std::ssize(areas_); ++index) {
        const QRectF box = rectOf(areas_[index].area);
        const bool atCorner = QLineF(point, box.bottomRight()).length() < planGrip;
        if (atCorner || box.contains(point)) {
            return Drag{index, atCorner, areas_[index].area, toWidget_.inverted().map(point)};
        }
    }
    return std::nullopt;
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    drag_ = dragAt(event->position());
    if (drag_) {
        emit areaPressed(drag_->area);
        return;
    }
    const auto away = [&](const PlanFigure& figure) {
        return QLineF(pointOf(figure.place.move), event->position()).length();
    };
    const auto nearest = std::ranges::min_element(figures_, {}, away);
    if (nearest != figures_.end() && away(*nearest) < 2 * planGrip) {
        emit figurePressed(static_cast<int>(nearest - figures_.begin()));
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        const auto hovered = dragAt(event->position());
        setCursor(hovered ? (hovered->resizes ? Qt::SizeFDiagCursor : Qt::SizeAllCursor) : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = toWidget_.inverted().map(event->position()) - drag_->grabbed;
    StartArea area = drag_->from;
    if (drag_->resizes) {
        area.width = std::max(0.1, toDecimetre(area.width + 2 * moved.x()));
        area.depth = std::max(0.1, toDecimetre(area.depth + 2 * moved.y()));
    } else {
        area.x = toDecimetre(area.x + moved.x());
        area.z = toDecimetre(area.z + moved.y());
    }
    emit areaDragged(drag_->area, area);
}

void PlanView::mouseReleaseEvent(QMouseEvent*) {
    drag_.reset();
    fit();
    update();
}

void PlanView::keyPressEvent(QKeyEvent* event) {
    if (drag_ && event->key() == Qt::Key_Escape) {
        const Drag undone = *drag_;
        drag_.reset();
        emit areaDragged(undone.area, undone.from);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace clipweave::widgets
