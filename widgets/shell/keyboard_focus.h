#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace clipweave {

/// Outlines a view or list of the window when the keyboard has moved the focus there. Controls mark their own focus.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QWidget& window);

    /// Whether a key was pressed more recently than a mouse button.
    bool isInUse() const { return isInUse_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void outline(QWidget* widget);

    QPointer<QWidget> ring_;
    bool isInUse_ = false;
};

} // namespace clipweave
