#pragma once

#include "widgets/document/editor.h"
#include "widgets/shell/shell.h"

#include <QMainWindow>
#include <QString>
#include <QTemporaryDir>

#include <memory>
#include <stdexcept>

namespace clipweave::app {
class MainWindow;
}

namespace clipweave {

/// The real main window, shown and active, with settings and data in a scratch folder. Helpers throw when they
/// cannot do as asked, which fails the test.
class EditorWindow {
public:
    explicit EditorWindow(const Project& project = {}, QSize size = {1600, 1000});
    /// With settings and recovery files in a folder that outlives it, to test what the next start finds.
    EditorWindow(const Project& project, QSize size, const QString& settingsFolder);
    ~EditorWindow();

    widgets::Editor& editor();
    widgets::Shell& shell();
    QMainWindow& window();
    const Project& project() { return editor().project(); }

    /// The first widget of a type, by object name if one is given.
    template <class T>
    T& find(const QString& name = {}) {
        if (T* found = window().findChild<T*>(name)) {
            return *found;
        }
        throw std::runtime_error("The window has no such widget: " + name.toStdString());
    }

    /// The part on show that takes a panel's shortcuts.
    QWidget& surface(ops::Panel panel);

    /// As from the menu.
    void trigger(const QString& actionId);
    /// Focuses `surface`, and presses the action's shortcut.
    void pressShortcut(QWidget& surface, const QString& actionId);
    /// Clicks the visible button that shows the action.
    void clickButton(const QString& actionId);
    /// Clicks the button of a notice whose text contains `text`.
    void clickNoticeButton(const QString& text);
    /// The notices on show, one a line.
    QString noticeText();

    void waitForJobs();
    /// A path in the scratch folder.
    QString scratchPath(const QString& name) const { return scratch_.filePath(name); }
    /// Saves `name`.png, with any open dialog, in the folder that CLIPWEAVE_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name);

private:
    QTemporaryDir scratch_;
    std::unique_ptr<widgets::Editor> editor_;
    std::unique_ptr<app::MainWindow> window_;
};

} // namespace clipweave
