#pragma once

#include "widgets/document/actions.h"
#include "widgets/document/typing.h"

#include <QObject>

class QKeyEvent;

namespace clipweave::widgets {

/// Decides who gets a key, where Qt's own rules fall short: a form control or a shortcut, and which of two
/// shortcuts. It also gives the focus to the panel under the pointer.
class ShortcutRouter : public QObject {
    Q_OBJECT

public:
    explicit ShortcutRouter(Actions& actions);

    /// Whether a key was pressed more recently than a mouse button.
    bool isKeyboardInUse() const { return isKeyboardInUse_; }

signals:
    /// The view or list that the keyboard has moved the focus to; null for anything else, and after a click.
    void tabbedTo(QWidget* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The innermost attached panel that holds the widget.
    Panel panelOf(const QWidget* widget) const;
    bool isSurface(const QWidget* widget) const;
    bool controlNeeds(const QWidget& control, const QKeyEvent& key) const;
    bool settleTie(const QObject* action, const QKeySequence& keys) const;
    bool followTyping(QWidget& field, const QKeyEvent& key);
    void followFocus(QWidget& widget, Qt::FocusReason reason);
    void followPointer(QWidget& surface) const;

    Actions& actions_;
    bool isKeyboardInUse_ = false;
    bool focusCameByKeyboard_ = false;
    QPointer<QWidget> lastFocused_;
    Typing typing_;
};

} // namespace clipweave::widgets
