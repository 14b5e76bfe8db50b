#pragma once

#include <QCoreApplication>

namespace clipweave::widgets {
class Editor;
class Shell;
} // namespace clipweave::widgets

namespace clipweave::app {

class Importer;
class ProjectFiles;

/// The File menu.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    static void add(widgets::Editor& editor, widgets::Shell& shell, ProjectFiles& files, Importer& importer);

private:
    static void addRecentFiles(widgets::Editor& editor, widgets::Shell& shell, ProjectFiles& files);
    static void addExport(widgets::Editor& editor, widgets::Shell& shell);
};

} // namespace clipweave::app
