#pragma once

#include "widgets/panels/import_request.h"

#include <QObject>

namespace clipweave {

class Editor;
class Shell;

/// Brings motion files in, says what it detected, and lets the user overrule that.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Editor& editor, Shell& shell, QObject* parent);

    /// Into the open project, as one undo step.
    void import(ImportRequest request);
    /// Asks for files, and then for their options.
    void chooseAndImport();
    /// In place of the open project, whose unsaved work the caller has asked about.
    void openAsNewProject(const ImportRequest& request);

private:
    void aim(DropTarget& target) const;
    void announce(const ImportOutcome& outcome, const ImportRequest& request, bool isNewProject);
    void overrule(const ImportRequest& request, bool isNewProject);
    /// In place of the import that made `imported`, if the project is still that.
    void redo(const ImportRequest& request, const Project& imported, bool isNewProject);

    Editor& editor_;
    Shell& shell_;
};

} // namespace clipweave
