#pragma once

#include <QCoreApplication>

namespace clipweave {

class Editor;
class Importer;
class ProjectFiles;
class Shell;

/// The File menu.
class FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)

public:
    static void add(Editor& editor, Shell& shell, ProjectFiles& files, Importer& importer);

private:
    static void addRecentFiles(Editor& editor, Shell& shell, ProjectFiles& files);
    static void addExport(Editor& editor, Shell& shell);
};

} // namespace clipweave
