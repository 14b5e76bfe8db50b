#pragma once

#include <QCoreApplication>

class QWidget;

namespace clipweave {

class Docks;
class Editor;

/// The commands that are about the editor itself: layout, preferences, search and help.
class WindowActions {
    Q_DECLARE_TR_FUNCTIONS(WindowActions)

public:
    static void add(Editor& editor, QWidget& window, Docks& docks);

private:
    static void addHelp(Editor& editor, QWidget& window);
};

} // namespace clipweave
