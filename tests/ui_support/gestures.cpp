#include "tests/ui_support/gestures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QUrl>

#include <exception>
#include <stdexcept>

namespace clipweave::gestures {

namespace {

void sendMouse(QWidget& widget, QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers) {
    QMouseEvent event(type, at, widget.mapTo(widget.window(), at), widget.mapToGlobal(at), button, held, modifiers);
    // Only spontaneous events move the focus, and update QApplication's idea of the buttons and modifiers.
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
    QApplication::processEvents();
}

QDialog* newDialog(const QWidgetList& before) {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* dialog = qobject_cast<QDialog*>(widget); dialog && dialog->isVisible() && !before.contains(dialog)) {
            return dialog;
        }
    }
    return nullptr;
}

} // namespace

void click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    const QPointer<QWidget> alive(&widget);
    sendMouse(widget, QEvent::MouseButtonPress, at, button, button, modifiers);
    if (alive) {
        sendMouse(widget, QEvent::MouseButtonRelease, at, button, {}, modifiers);
    }
}

void click(QWidget& widget) {
    // A check box answers only over its box and text, however wide it is laid out.
    const bool isTick = widget.inherits("QCheckBox") || widget.inherits("QRadioButton");
    click(widget, isTick ? QPoint(7, widget.height() / 2) : widget.rect().center());
}

void doubleClick(QWidget& widget, QPoint at) {
    click(widget, at);
    sendMouse(widget, QEvent::MouseButtonDblClick, at, Qt::LeftButton, Qt::LeftButton, {});
    sendMouse(widget, QEvent::MouseButtonRelease, at, Qt::LeftButton, {}, {});
}

void hover(QWidget& widget, QPoint at) {
    sendMouse(widget, QEvent::MouseMove, at, Qt::NoButton, {}, {});
}

void beginDrag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    constexpr int steps = 6;
    sendMouse(widget, QEvent::MouseMove, from, Qt::NoButton, {}, modifiers);
    sendMouse(widget, QEvent::MouseButtonPress, from, button, button, modifiers);
    for (int step = 1; step <= steps; ++step) {
        sendMouse(widget, QEvent::MouseMove, from + (to - from) * step / steps, Qt::NoButton, button, modifiers);
    }
}

void endDrag(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    sendMouse(widget, QEvent::MouseButtonRelease, at, button, {}, modifiers);
}

void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    beginDrag(widget, from, to, modifiers, button);
    endDrag(widget, to, modifiers, button);
}

void wheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
    QApplication::processEvents();
}

void activate(QWidget& widget) {
    // Not qWaitForWindowActive: to it a dialog is active as soon as its parent is, while keys still go to the parent.
    const auto isActive = [window = widget.window()] {
        return window->windowType() == Qt::Popup || QApplication::activeWindow() == window;
    };
    for (int attempt = 0; attempt < 20 && !isActive(); ++attempt) {
        widget.activateWindow();
        static_cast<void>(QTest::qWaitFor(isActive, 500));
    }
    if (!isActive()) {
        throw std::runtime_error("The window did not become active");
    }
}

void press(QWidget& widget, const QString& keys) {
    activate(widget);
    widget.setFocus();
    QWidget* focused = widget.focusWidget();
    QTest::keySequence(focused && focused->hasFocus() ? focused : &widget, QKeySequence(keys));
    QApplication::processEvents();
}

void type(QWidget& field, const QString& text) {
    press(field, "Ctrl+A");
    if (text.isEmpty()) {
        QTest::keyClick(&field, Qt::Key_Delete);
    }
    for (const QChar letter : text) {
        if (letter.unicode() < 0x7f) {
            QTest::keyClick(&field, letter.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(letter), {});
        }
    }
}

bool drop(QWidget& widget, QPoint at, const QMimeData& data) {
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    if (!enter.isAccepted()) {
        return false;
    }
    QDragMoveEvent move(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &move);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &release);
    QApplication::processEvents();
    return release.isAccepted();
}

bool dropFiles(QWidget& widget, QPoint at, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.append(QUrl::fromLocalFile(path));
    }
    QMimeData data;
    data.setUrls(urls);
    return drop(widget, at, data);
}

void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& answer) {
    withDialog(open, answer, {});
}

void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& answer, const QString& name) {
    QWidgetList before = QApplication::topLevelWidgets();
    before.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    bool answered = false;
    std::exception_ptr failure;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &poll, [&] {
        const QPointer<QDialog> dialog = newDialog(before);
        if (!dialog || (!name.isEmpty() && dialog->objectName() != name)) {
            return;
        }
        poll.stop();
        try {
            static_cast<void>(QTest::qWaitForWindowExposed(dialog));
            answer(*dialog);
        } catch (...) {
            failure = std::current_exception(); // It must not cross Qt's event loop.
        }
        // A failed check returns early, and would leave a modal dialog waiting for ever.
        if (dialog && dialog->isVisible() && (failure || QTest::currentTestFailed())) {
            dialog->reject();
        }
        answered = true;
        QTimer::singleShot(60'000, &poll, [&failure, dialog] {
            if (dialog && dialog->isVisible()) {
                failure = std::make_exception_ptr(std::runtime_error("The answer left the dialog open"));
                dialog->reject();
            }
        });
    });
    poll.start(10);
    open();
    if (!QTest::qWaitFor([&] { return answered; }, 30'000)) {
        throw std::runtime_error("No dialog appeared");
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void withFileDialog(const std::function<void()>& open, const QString& path) {
    withDialog(open, [&](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (!field) {
            throw std::runtime_error("The dialog is not a file dialog: " + dialog.windowTitle().toStdString());
        }
        activate(dialog);
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void clickButton(QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            if (!button->isEnabled()) {
                throw std::runtime_error("The button is disabled: " + text.toStdString());
            }
            click(*button);
            return;
        }
    }
    throw std::runtime_error("There is no button " + text.toStdString());
}

} // namespace clipweave::gestures
