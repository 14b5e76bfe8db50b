#pragma once

#include <QCoreApplication>

class QWidget;

namespace clipweave::widgets {
class Docks;
class Editor;
} // namespace clipweave::widgets

namespace clipweave::app {

/// The commands that are about the editor itself: layout, preferences, search and help.
class WindowActions {
    Q_DECLARE_TR_FUNCTIONS(WindowActions)

public:
    static void add(widgets::Editor& editor, QWidget& window, widgets::Docks& docks);

private:
    static void addHelp(widgets::Editor& editor, QWidget& window);
};

} // namespace clipweave::app
