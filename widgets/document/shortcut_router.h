#pragma once

#include "widgets/document/actions.h"
#include "widgets/document/typing.h"

#include <QObject>

class QKeyEvent;

namespace clipweave {

/// Decides who gets a key, where Qt's own rules fall short: a form control or a shortcut, and which of two
/// shortcuts. It also gives the focus to the panel under the pointer.
class ShortcutRouter : public QObject {
public:
    explicit ShortcutRouter(Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The innermost attached panel that holds the widget.
    Panel panelOf(const QWidget* widget) const;
    bool isSurface(const QWidget* widget) const;
    bool controlNeeds(const QWidget& control, const QKeyEvent& key) const;
    bool settleTie(const QObject* action, const QKeySequence& keys) const;
    bool followTyping(QWidget& field, const QKeyEvent& key);
    void followPointer(QWidget& surface) const;

    Actions& actions_;
    bool focusCameByKeyboard_ = false;
    QPointer<QWidget> lastFocused_;
    Typing typing_;
};

} // namespace clipweave
