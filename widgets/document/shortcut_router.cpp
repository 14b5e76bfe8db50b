#include "widgets/document/shortcut_router.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace clipweave::widgets {

namespace {

bool isUndoOrRedo(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

bool isArrowOrPageKey(int key) {
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

} // namespace

ShortcutRouter::ShortcutRouter(Actions& actions) : QObject(&actions), actions_(actions) {
    if (QCoreApplication::instance()) {
        QCoreApplication::instance()->installEventFilter(this);
    }
}

bool ShortcutRouter::eventFilter(QObject* watched, QEvent* event) {
    auto* widget = watched->isWidgetType() ? static_cast<QWidget*>(watched) : nullptr;
    isKeyboardInUse_ =
        isKeyboardInUse_ || event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    switch (event->type()) {
    case QEvent::FocusIn:
        if (widget && widget->hasFocus()) {
            followFocus(*widget, static_cast<QFocusEvent*>(event)->reason());
        }
        return false;
    case QEvent::MouseButtonPress:
        isKeyboardInUse_ = false;
        emit tabbedTo(nullptr);
        // The toolbar's buttons leave the focus where it is.
        if (widget && takesText(widget) == typing_.isOver()) {
            typing_.startAnew(!takesText(widget));
        }
        return false;
    case QEvent::KeyPress:
        return widget && widget == QApplication::focusWidget() && takesText(widget) &&
               followTyping(*widget, *static_cast<QKeyEvent*>(event));
    case QEvent::Enter:
        if (widget && isSurface(widget)) {
            followPointer(*widget);
        }
        return false;
    case QEvent::WindowActivate:
        // A dialog that closes over a surface leaves the pointer in it with no Enter event after the activation.
        if (widget && isSurface(widget) && widget->underMouse()) {
            QMetaObject::invokeMethod(widget, [this, widget] { followPointer(*widget); }, Qt::QueuedConnection);
        }
        return false;
    case QEvent::ShortcutOverride:
        if (widget && widget->hasFocus() && controlNeeds(*widget, *static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        // A field would take these for its own text, though what it held is in the project by now.
        return takesText(widget) && !typing_.isUnderWay() && isUndoOrRedo(*static_cast<QKeyEvent*>(event));
    case QEvent::Shortcut: {
        const auto* shortcut = static_cast<QShortcutEvent*>(event);
        return shortcut->isAmbiguous() && settleTie(watched, shortcut->key());
    }
    default:
        return false;
    }
}

Panel ShortcutRouter::panelOf(const QWidget* widget) const {
    for (; widget; widget = widget->parentWidget()) {
        for (const auto& [panel, surface] : actions_.surfaces()) {
            if (surface == widget) {
                return panel;
            }
        }
    }
    return Panel::Anywhere;
}

bool ShortcutRouter::isSurface(const QWidget* widget) const {
    return std::ranges::any_of(actions_.surfaces(), [&](const auto& surface) { return surface.second == widget; });
}

bool ShortcutRouter::controlNeeds(const QWidget& control, const QKeyEvent& key) const {
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    const int code = key.key();
    const bool movesFocus = code == Qt::Key_Tab || code == Qt::Key_Backtab;
    const bool confirms = code == Qt::Key_Return || code == Qt::Key_Enter;
    if (takesText(&control)) {
        return movesFocus || confirms || code == Qt::Key_Escape || isArrowOrPageKey(code);
    }
    if (qobject_cast<const QAbstractItemView*>(&control)) {
        const Panel panel = panelOf(&control);
        const bool isList = panel == Panel::Anywhere || panel == Panel::Library;
        return isList && (movesFocus || isArrowOrPageKey(code) || (code == Qt::Key_Space && focusCameByKeyboard_));
    }
    // After a click on a check box, Space should still play.
    return isControl(&control) && focusCameByKeyboard_ &&
           (movesFocus || confirms || code == Qt::Key_Space || isArrowOrPageKey(code));
}

bool ShortcutRouter::settleTie(const QObject* action, const QKeySequence& keys) const {
    if (action->parent() != &actions_) {
        return false;
    }
    const Panel panel = panelOf(QApplication::focusWidget());
    QAction* winner = nullptr;
    for (const Actions::Entry& entry : actions_.entries()) {
        if (!entry.action->isEnabled() || !entry.action->shortcuts().contains(keys)) {
            continue;
        }
        if (includes(entry.spec.panel, panel)) {
            winner = entry.action;
            break;
        }
        if (entry.spec.panel == Panel::Anywhere && !winner) {
            winner = entry.action;
        }
    }
    if (winner) {
        winner->trigger();
    }
    return winner != nullptr;
}

bool ShortcutRouter::followTyping(QWidget& field, const QKeyEvent& key) {
    const bool isTaken = typing_.takeKey(field, key);
    // Whoever tabbed into a form goes on through it, wherever the pointer was left.
    if (!typing_.isOver() || focusCameByKeyboard_) {
        return isTaken;
    }
    for (const auto& [panel, surface] : actions_.surfaces()) {
        if (surface && surface->underMouse()) {
            QMetaObject::invokeMethod(
                surface, [this, under = surface.data()] { followPointer(*under); }, Qt::QueuedConnection);
        }
    }
    return isTaken;
}

void ShortcutRouter::followFocus(QWidget& widget, Qt::FocusReason reason) {
    // A menu or dialog only borrows the focus.
    if (reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason) {
        return;
    }
    // finishTyping gives a field the focus again.
    const bool isBack = &widget == lastFocused_ && reason == Qt::OtherFocusReason && takesText(&widget);
    focusCameByKeyboard_ = isBack ? focusCameByKeyboard_ : reason != Qt::MouseFocusReason;
    typing_.startAnew(isBack && typing_.isOver());
    lastFocused_ = &widget;
    if (&widget == QApplication::focusWidget() && !QApplication::activePopupWidget()) {
        const bool isTabbed = isKeyboardInUse_ && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        emit tabbedTo(isTabbed && !takesText(&widget) && !isControl(&widget) ? &widget : nullptr);
    }
}

void ShortcutRouter::followPointer(QWidget& surface) const {
    const QWidget* focused = QApplication::focusWidget();
    const bool isInside = focused == &surface || surface.isAncestorOf(focused);
    if (!isInside && (typing_.isOver() || !takesText(focused)) && surface.isActiveWindow() &&
        !QApplication::activePopupWidget() && !QWidget::mouseGrabber() && !QWidget::keyboardGrabber() &&
        QApplication::mouseButtons() == Qt::NoButton) {
        surface.setFocus(Qt::MouseFocusReason);
    }
}

} // namespace clipweave::widgets
