#include "widgets/shell/keyboard_focus.h"

#include "widgets/theme/theme.h"

#include <QEvent>
#include <QPainter>

namespace clipweave::widgets {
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

void outlineKeyboardFocus(const ShortcutRouter& router, QWidget& window) {
    QObject::connect(&router, &ShortcutRouter::tabbedTo, &window, [ring = QPointer<QWidget>()](QWidget* view) mutable {
        if (ring) {
            ring->hide();
            ring->deleteLater();
        }
        ring = view ? new FocusRing(*view) : nullptr;
    });
}

} // namespace clipweave::widgets
