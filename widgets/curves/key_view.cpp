#include "widgets/curves/key_view.h"

#include "widgets/curves/channel_tree.h"
#include "widgets/curves/curve_session.h"
#include "widgets/document/editor.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace clipweave::widgets {

KeyView::KeyView(CurveSession& session, ChannelTree& tree, ViewAxis& time)
    : session_(session), tree_(tree), time_(time) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 90);
    Editor& editor = session.editor();
    connect(&session, &CurveSession::curvesChanged, this, &KeyView::redraw);
    connect(&session, &CurveSession::selectionChanged, this, &KeyView::redraw);
    connect(&session, &CurveSession::ownerChanged, this, [this] {
        endDrag(false);
        wantsFraming_ = true;
    });
    connect(&tree, &ChannelTree::choiceChanged, this, &KeyView::redraw);
    connect(&editor.playback(), &Playback::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&editor.tweak(), &TweakState::falloffChanged, this, qOverload<>(&QWidget::update));
}

void KeyView::redraw() {
    isPictureStale_ = true;
    update();
}

void KeyView::pan(QPointF pixels) {
    time_.pan(pixels.x());
    panVertically(pixels.y());
    redraw();
}

void KeyView::zoomAtPlayhead(double factor) {
    time_.zoom(factor, std::clamp<double>(time_.pixelOf(session_.editor().frame()), 0, width()));
    redraw();
}

void KeyView::frameKeys(bool onlySelected) {
    const keys::CurveSet& curves = session_.curves();
    const auto selected = onlySelected ? curves.spanOf(session_.selection()) : std::nullopt;
    FrameRange frames = selected.value_or(curves.span());
    if (!selected && !curves.strip()) {
        frames = frames.united(session_.editor().project().range);
    }
    const Frame padding = std::max(0.0, 10 - frames.length()) / 2;
    time_.fit(frames.first - padding, frames.last + padding, 56, std::max(width() - 28, 100));
    frameValues(selected.has_value());
    wantsFraming_ = false;
    redraw();
}

void KeyView::beginMove() {
    endDrag(false);
    setFocus();
    drag_ = dragKeys(*this, mapFromGlobal(QCursor::pos()));
    isModal_ = hasMoved_ = true;
    drag_->type({});
}

void KeyView::beginScale() {
    endDrag(false);
    setFocus();
    const Frame pivot = session_.editor().frame();
    const FrameRange span = session_.curves().spanOf(session_.selection()).value_or(FrameRange{});
    drag_ = stretchKeys(*this, mapFromGlobal(QCursor::pos()), pivot,
                        span.last - pivot >= pivot - span.first ? span.last : span.first);
    isModal_ = hasMoved_ = true;
    drag_->type({});
}

void KeyView::endDrag(bool keep) {
    const std::unique_ptr<KeyDrag> drag = std::move(drag_);
    isModal_ = false;
    clicked_.clear();
    if (drag && keep) {
        drag->finish();
    } else if (drag) {
        drag->cancel();
    }
    update();
}

std::optional<QRectF> KeyView::selectionBar() const {
    const auto span = session_.curves().spanOf(session_.selection());
    if (!span || span->length() * time_.pixelsPerUnit < 3 * reach) {
        return std::nullopt;
    }
    return QRectF(QPointF(time_.pixelOf(span->first), height() - 11), QPointF(time_.pixelOf(span->last), height() - 3));
}

std::unique_ptr<KeyDrag> KeyView::barDragAt(QPointF point) {
    const auto bar = selectionBar();
    if (!bar || !bar->adjusted(-reach, -2, reach, 3).contains(point)) {
        return nullptr;
    }
    const FrameRange span = session_.curves().spanOf(session_.selection()).value_or(FrameRange{});
    if (point.x() < bar->left() + reach) {
        return stretchKeys(*this, point, span.last, span.first);
    }
    if (point.x() > bar->right() - reach) {
        return stretchKeys(*this, point, span.first, span.last);
    }
    auto drag = dragKeys(*this, point);
    drag->type('x');
    return drag;
}

bool KeyView::isLostInCrowd(const keys::KeySelection& hit, QPointF point) const {
    const keys::CurveSet& curves = session_.curves();
    const auto& [ref, frames] = *hit.begin();
    const Curve& curve = *curves.find(ref);
    if (curve.keyAt(curve.firstKeyFrom(frames.front())).origin == KeyOrigin::User) {
        return false;
    }
    const keys::KeySelection around = values()
                                          ? curves.select({ref}, framesBetween(point.x() - reach, point.x() + reach))
                                          : keysIn({point - QPointF(reach, 0), QSizeF(2 * reach, 0.1)});
    return keys::selectedKeyCount(around) > 2 * keys::selectedKeyCount(hit);
}

std::unique_ptr<KeyDrag> KeyView::dragAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (point.y() < rulerHeight) {
        auto scrub = scrubKeyView(*this);
        scrub->move(point, modifiers);
        return scrub;
    }
    if (auto drag = barDragAt(point)) {
        return drag;
    }
    if (auto drag = ownDragAt(point)) {
        return drag;
    }
    keys::KeySelection hit = keysNear(point);

    if (hit.empty() || modifiers.testFlag(Qt::ControlModifier)) {
        return boxSelectKeys(*this, point, modifiers);
    }
    const bool isSelected = keys::selectionWithout(hit, session_.selection()).empty();
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        session_.select(isSelected ? keys::selectionWithout(session_.selection(), hit)
                                   : keys::selectionWith(session_.selection(), hit));
        return boxSelectKeys(*this, point, modifiers);
    }
    if (isSelected) {
        clicked_ = std::move(hit);
        return dragKeys(*this, point);
    }
    const bool isCrowded = isLostInCrowd(hit, point);
    session_.select(hit);
    if (isCrowded) {
        clicked_ = std::move(hit);
        return boxSelectKeys(*this, point, modifiers);
    }
    return dragKeys(*this, point);
}

void KeyView::mousePressEvent(QMouseEvent* event) {
    swallowsMenu_ = drag_ && event->button() == Qt::RightButton;
    if (drag_) {
        endDrag(isModal_ && event->button() == Qt::LeftButton);
        return;
    }
    pressedAt_ = event->position();
    hasMoved_ = false;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        drag_ = panKeyView(*this, pressedAt_);
    } else if (event->button() == Qt::LeftButton) {
        drag_ = dragAt(pressedAt_, event->modifiers());
    } else if (keys::KeySelection hit = keysNear(pressedAt_);
               !keys::selectionWithout(hit, session_.selection()).empty()) {
        session_.select(std::move(hit));
    }
}

void KeyView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!drag_) {
        const auto bar = selectionBar();
        const bool isOnEnd = bar && point.y() >= bar->top() - 2 &&
                             std::min(std::abs(point.x() - bar->left()), std::abs(point.x() - bar->right())) < reach;
        setCursor(isOnEnd ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    hasMoved_ = hasMoved_ || (point - pressedAt_).manhattanLength() > 3;
    if (hasMoved_) {
        drag_->move(point, event->modifiers());
        update();
    }
}

void KeyView::mouseReleaseEvent(QMouseEvent*) {
    if (!drag_ || isModal_) {
        return;
    }
    keys::KeySelection clicked = std::exchange(clicked_, {});
    endDrag(true);
    if (!hasMoved_ && !clicked.empty()) {
        session_.select(std::move(clicked));
    }
}

void KeyView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || point.y() < rulerHeight || drag_) {
        mousePressEvent(event);
    } else if (const auto span = session_.curves().spanOf(keysNear(point))) {
        session_.editor().playback().setFrame(span->first);
    } else {
        insertKeyAt(point);
    }
}

void KeyView::wheelEvent(QWheelEvent* event) {
    if (drag_) {
        return;
    }
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        time_.pan((turn.x() + turn.y()) / 2.0);
    } else if (!wheelVertically(*event)) {
        time_.zoom(std::pow(1.2, turn.y() / 120.0), event->position().x());
    }
    redraw();
}

void KeyView::keyPressEvent(QKeyEvent* event) {
    if (!drag_) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        endDrag(false);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        endDrag(true);
    } else if (event->key() == Qt::Key_Backspace) {
        drag_->type('\b');
    } else if (!event->text().isEmpty()) {
        drag_->type(event->text().front().toLower());
    }
}

void KeyView::contextMenuEvent(QContextMenuEvent* event) {
    if (!std::exchange(swallowsMenu_, false) && !drag_) {
        emit menuWanted(event->globalPos());
    }
}

bool KeyView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && drag_) {
        event->accept();
        return true;
    }
    if ((type == QEvent::FocusOut || type == QEvent::Hide) && drag_) {
        endDrag(false);
    } else if (type == QEvent::PaletteChange || type == QEvent::Resize || type == QEvent::Show) {
        redraw();
    }
    return QWidget::event(event);
}

} // namespace clipweave::widgets
