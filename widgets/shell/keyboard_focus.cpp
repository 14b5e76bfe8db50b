#include "widgets/shell/keyboard_focus.h"

#include "widgets/document/typing.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace clipweave {
namespace {

/// Lies over the edge of its parent.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& around) : QWidget(&around) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        around.installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), theme().accent); }

private:
    void fit() {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - QRegion(rect().adjusted(2, 2, -2, -2)));
    }
};

} // namespace

KeyboardFocus::KeyboardFocus(QWidget& window) : QObject(&window) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        isInUse_ = true;
    } else if (event->type() == QEvent::MouseButtonPress) {
        isInUse_ = false;
        outline(nullptr);
    } else if (event->type() == QEvent::FocusIn && watched == QApplication::focusWidget()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        auto* widget = static_cast<QWidget*>(watched);
        // A menu or dialog only borrows the focus.
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason &&
            !QApplication::activePopupWidget()) {
            const bool isByKey = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
            outline(isByKey && isInUse_ && !takesText(widget) && !isControl(widget) ? widget : nullptr);
        }
    }
    return false;
}

void KeyboardFocus::outline(QWidget* widget) {
    if (ring_) {
        ring_->hide();
        ring_->deleteLater();
    }
    ring_ = widget ? new FocusRing(*widget) : nullptr;
}

} // namespace clipweave
