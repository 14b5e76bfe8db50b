#include "widgets/motion/contact_lanes.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace clipweave::widgets {

namespace {

constexpr int contactLaneHeight = 24;

} // namespace

ContactLanes::ContactLanes() {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Foot contacts"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
}

void ContactLanes::setContacts(std::vector<Contact> contacts, FrameRange range) {
    contacts_ = std::move(contacts);
    range_ = {range.first, std::max(range.last, range.first + 1)};
    update();
}

void ContactLanes::setCursorFrame(Frame frame) {
    cursor_ = frame;
    update();
}

QSize ContactLanes::sizeHint() const {
    return {200, 2 * (contactLaneHeight + spacing::tight) + fontMetrics().height()};
}

QRectF ContactLanes::laneOf(Side foot) const {
    const int left =
        std::max(fontMetrics().horizontalAdvance(tr("Left")), fontMetrics().horizontalAdvance(tr("Right"))) +
        spacing::normal;
    return QRect(left, foot == Side::Left ? 0 : contactLaneHeight + spacing::tight, width() - left, contactLaneHeight);
}

QRectF ContactLanes::barOf(Side foot, FrameRange frames) const {
    const QRectF lane = laneOf(foot);
    const auto xOf = [&](Frame frame) {
        return lane.left() + lane.width() * (range_.clamp(frame) - range_.first) / range_.length();
    };
    return {QPointF(xOf(frames.first), lane.top() + 4), QPointF(xOf(frames.last), lane.bottom() - 4)};
}

QPoint ContactLanes::pointOf(Side foot, Frame frame) const {
    return barOf(foot, {frame, frame}).center().toPoint();
}

Frame ContactLanes::frameAt(double x) const {
    const QRectF lane = laneOf(Side::Left);
    return range_.clamp(range_.first + (x - lane.left()) / lane.width() * range_.length());
}

bool ContactLanes::isPlanted(Frame frame) const {
    return std::ranges::any_of(
        contacts_, [&](const Contact& contact) { return contact.foot == foot_ && contact.frames.contains(frame); });
}

void ContactLanes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Side foot : {Side::Left, Side::Right}) {
        const QRectF lane = laneOf(foot);
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(0, lane.top(), lane.left(), lane.height()), Qt::AlignVCenter,
                         foot == Side::Left ? tr("Left") : tr("Right"));
        painter.setPen(hasFocus() && foot == foot_ ? theme().accent : theme().border);
        painter.setBrush(theme().base);
        painter.drawRoundedRect(lane.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().good);
    for (const Contact& contact : contacts_) {
        painter.drawRoundedRect(barOf(contact.foot, contact.frames), 2, 2);
    }
    if (stroke_) {
        painter.fillRect(barOf(foot_, stroke_->frames()), stroke_->plants ? theme().accent : theme().base);
    }
    const QRectF lower = laneOf(Side::Right);
    const double x = barOf(Side::Left, {cursor_, cursor_}).left();
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawLine(QPointF(x, 0), QPointF(x, lower.bottom()));
    painter.setPen(theme().mutedText);
    const QRectF ruler(lower.left(), lower.bottom() + spacing::tight, lower.width(), fontMetrics().height());
    painter.drawText(ruler, Qt::AlignLeft, QString::number(qRound(range_.first)));
    painter.drawText(ruler, Qt::AlignRight, QString::number(qRound(range_.last)));
}

void ContactLanes::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        foot_ = event->position().y() < laneOf(Side::Right).top() ? Side::Left : Side::Right;
        const Frame frame = frameAt(event->position().x());
        stroke_ = Stroke{std::round(frame), std::round(frame), !isPlanted(frame)};
        emit scrubbed(range_.clamp(std::round(frame)));
        update();
    }
}

void ContactLanes::mouseMoveEvent(QMouseEvent* event) {
    if (stroke_) {
        stroke_->to = std::round(frameAt(event->position().x()));
        emit scrubbed(range_.clamp(stroke_->to));
        update();
    }
}

void ContactLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
        stroke && stroke->from != stroke->to) {
        emit marked(foot_, stroke->frames(), stroke->plants);
    }
    update();
}

bool ContactLanes::event(QEvent* event) {
    // The arrow keys step the playhead elsewhere in the window.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Return ||
            (key == Qt::Key_Escape && stroke_)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void ContactLanes::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Frame frame = std::floor(cursor_ + frameEpsilon);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        emit scrubbed(range_.clamp(frame + (key == Qt::Key_Left ? -1 : 1)));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        foot_ = key == Qt::Key_Up ? Side::Left : Side::Right;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit marked(foot_, {frame, frame + 1}, !isPlanted(frame + 0.5));
    } else if (key == Qt::Key_Escape && stroke_) {
        stroke_.reset();
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

} // namespace clipweave::widgets
