#include "tests/ui_support/editor_window.h"

#include "app/language.h"
#include "app/main_window.h"
#include "app/settings.h"
#include "tests/ui_support/gestures.h"
#include "widgets/shell/file_dialogs.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QDialog>
#include <QPainter>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

namespace clipweave {

namespace {

QAction& enabledAction(widgets::Editor& editor, const QString& id) {
    QAction* action = editor.actions().find(id);
    if (!action || !action->isEnabled()) {
        throw std::runtime_error((action ? "The action is disabled: " : "There is no action ") + id.toStdString());
    }
    return *action;
}

} // namespace

EditorWindow::EditorWindow(const Project& project, QSize size) : EditorWindow(project, size, {}) {}

EditorWindow::EditorWindow(const Project& project, QSize size, const QString& settingsFolder) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    app::settings::open(settingsFolder.isEmpty() ? scratch_.filePath("settings") : settingsFolder);
    qputenv("XDG_CACHE_HOME", (settingsFolder.isEmpty() ? scratch_.path() : settingsFolder).toUtf8() + "/cache");
    widgets::setLastFolder(scratch_.path());
    app::installLanguage(QStringLiteral("en"));
    widgets::applyTheme(app::settings::isDark());
    editor_ = std::make_unique<widgets::Editor>();
    window_ = std::make_unique<app::MainWindow>(*editor_);
    editor_->document().reset(project);
    // A pointer left over the window would move the focus by itself.
    QCursor::setPos(0, 0);
    window_->present(size);
    if (!QTest::qWaitForWindowExposed(window_.get())) {
        throw std::runtime_error("The main window did not appear");
    }
    gestures::activate(*window_);
}

EditorWindow::~EditorWindow() = default;

widgets::Editor& EditorWindow::editor() {
    return *editor_;
}

widgets::Shell& EditorWindow::shell() {
    return *window_;
}

QMainWindow& EditorWindow::window() {
    return *window_;
}

QWidget& EditorWindow::surface(ops::Panel panel) {
    for (const auto& [kind, widget] : editor().actions().surfaces()) {
        if (kind == panel && widget->isVisible()) {
            return *widget;
        }
    }
    throw std::runtime_error("No such panel is on show");
}

void EditorWindow::trigger(const QString& actionId) {
    editor_->actions().refresh();
    enabledAction(*editor_, actionId).trigger();
    QApplication::processEvents();
}

void EditorWindow::pressShortcut(QWidget& surface, const QString& actionId) {
    const QKeySequence keys = enabledAction(*editor_, actionId).shortcut();
    if (keys.isEmpty()) {
        throw std::runtime_error("The action has no shortcut: " + actionId.toStdString());
    }
    gestures::press(surface, keys.toString());
}

void EditorWindow::clickButton(const QString& actionId) {
    const QAction& action = enabledAction(*editor_, actionId);
    for (QToolButton* button : window_->findChildren<QToolButton*>()) {
        if (button->defaultAction() == &action && !button->visibleRegion().isEmpty()) {
            gestures::click(*button);
            return;
        }
    }
    throw std::runtime_error("No button on show has the action " + actionId.toStdString());
}

void EditorWindow::clickNoticeButton(const QString& text) {
    for (const QWidget* card : window_->findChildren<QWidget*>("notice")) {
        for (QPushButton* button : card->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text().contains(text)) {
                gestures::click(*button);
                return;
            }
        }
    }
    throw std::runtime_error("No notice has the button " + text.toStdString() + ": " + noticeText().toStdString());
}

QString EditorWindow::noticeText() {
    QStringList lines;
    for (const widgets::Notice& notice : editor_->notices().current()) {
        lines.append(notice.text);
    }
    return lines.join(u'\n');
}

void EditorWindow::waitForJobs() {
    QApplication::processEvents();
    if (!QTest::qWaitFor([this] { return !editor_->jobs().isBusy(); }, 180'000)) {
        throw std::runtime_error("A background job did not end");
    }
    QApplication::processEvents();
}

void EditorWindow::screenshot(const QString& name) {
    const QString folder = qEnvironmentVariable("CLIPWEAVE_SCREENSHOTS");
    if (folder.isEmpty()) {
        return;
    }
    QTest::qWait(200);
    QPixmap picture = window_->grab();
    QPainter painter(&picture);
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (other != window_.get() && other->isVisible()) {
            const QPoint corner = window_->mapFromGlobal(other->mapToGlobal(QPoint()));
            painter.fillRect(QRect(corner, other->size()).adjusted(-1, -1, 1, 1), widgets::theme().disabledText);
            painter.drawPixmap(corner, other->grab());
        }
    }
    painter.end();
    picture.save(folder + u'/' + name + ".png");
}

} // namespace clipweave

#ifdef __SANITIZE_ADDRESS__
/// Keeps the OpenGL driver loaded, so that the leak checker can tell its allocations from ours by name.
extern "C" int dlclose(void*) {
    return 0;
}
#endif
