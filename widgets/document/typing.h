#pragma once

#include <QPointer>
#include <QString>

class QKeyEvent;
class QLineEdit;
class QWidget;

namespace clipweave::widgets {

/// Whether it is a field that letters go into.
bool takesText(const QWidget* widget);
/// Whether it is a button, a drop-down list, a slider or a row of tabs.
bool isControl(const QWidget* widget);

/// Makes the focused field take the value that is being typed into it, as leaving it would. It keeps the focus.
void finishTyping();

/// Follows the keys in the focused field, so that all fields act alike: Enter ends the typing, Esc puts back what
/// was there, and a point or a comma is the decimal mark.
class Typing {
public:
    /// Whether keys have gone into the field since it got the focus, or since Enter or Esc.
    bool isUnderWay() const { return !line_.isNull(); }
    /// Whether the user is through with the field, though it still has the focus.
    bool isOver() const { return isOver_; }

    void startAnew(bool isOver);
    /// Call before the field gets the key. True if that is not needed any more.
    bool takeKey(QWidget& field, const QKeyEvent& key);

private:
    QPointer<QLineEdit> line_;
    QString textBefore_;
    bool isOver_ = false;
};

} // namespace clipweave::widgets
