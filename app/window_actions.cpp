#include "app/window_actions.h"

#include "app/preferences_dialog.h"
#include "widgets/document/editor.h"
#include "widgets/shell/command_search.h"
#include "widgets/shell/docks.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace clipweave::app {

void WindowActions::add(widgets::Editor& editor, QWidget& window, widgets::Docks& docks) {
    widgets::Actions& actions = editor.actions();
    actions
        .add({.id = "edit.preferences",
              .text = tr("Preferences…"),
              .icon = "settings",
              .menu = widgets::Menu::Edit,
              .group = 100,
              .keys = "Ctrl+,",
              .tip = tr("Theme, language, autosave, keymap and shortcuts.")},
             [&] { PreferencesDialog(actions, &window).exec(); })
        ->setMenuRole(QAction::PreferencesRole);
    actions.add({.id = "window.nextPanel", .text = tr("Focus Next Panel"), .menu = widgets::Menu::Window, .keys = "F6"},
                [&] { docks.focusNext(1); });
    actions.add({.id = "window.previousPanel",
                 .text = tr("Focus Previous Panel"),
                 .menu = widgets::Menu::Window,
                 .keys = "Ctrl+F6"},
                [&] { docks.focusNext(-1); });
    actions.add({.id = "window.focusMessage",
                 .text = tr("Focus Message"),
                 .menu = widgets::Menu::Window,
                 .keys = "F8",
                 .tip = tr("Moves the keyboard focus to the buttons of the newest message.")},
                [&] {
                    for (const QWidget* card : window.findChildren<QWidget*>("notice")) {
                        const auto buttons = card->findChildren<QAbstractButton*>();
                        if (card->isVisible()) {
                            buttons.value(1, buttons.first())->setFocus(Qt::TabFocusReason);
                        }
                    }
                });
    actions.add({.id = "window.fullScreen",
                 .text = tr("Full Screen"),
                 .menu = widgets::Menu::Window,
                 .group = 60,
                 .keys = "F11",
                 .checked = [&] { return window.isFullScreen(); }},
                [&] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    actions.add({.id = "window.reset",
                 .text = tr("Reset Layout"),
                 .menu = widgets::Menu::Window,
                 .group = 60,
                 .tip = tr("Puts every panel back where it started.")},
                [&] { docks.resetLayout(); });
    addHelp(editor, window);
}

void WindowActions::addHelp(widgets::Editor& editor, QWidget& window) {
    widgets::Actions& actions = editor.actions();
    actions.add({.id = "help.search",
                 .text = tr("Search Commands…"),
                 .icon = "search",
                 .menu = widgets::Menu::Help,
                 .group = 0,
                 .keys = "F3; Ctrl+Shift+P",
                 .tip = tr("Finds any command by name, and shows its shortcut.")},
                [&] { (new widgets::CommandSearch(actions, &window))->show(); });
    actions
        .add({.id = "help.about", .text = tr("About Clipweave"), .icon = "info", .menu = widgets::Menu::Help},
             [&] {
                 QMessageBox box(QMessageBox::NoIcon, tr("About Clipweave"),
                                 QStringLiteral("Clipweave " CLIPWEAVE_VERSION), QMessageBox::Close, &window);
                 box.setInformativeText(
                     tr("A non-linear animation editor.\n\nIt uses Qt %1 under the GNU LGPL 3. The German and "
                        "Japanese texts are machine-translated.")
                         .arg(QLatin1String(qVersion())));
                 box.setIconPixmap(widgets::icon("clipweave").pixmap(QSize(64, 64), window.devicePixelRatioF()));
                 box.exec();
             })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace clipweave::app
