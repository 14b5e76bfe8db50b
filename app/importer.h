#pragma once

#include "widgets/panels/import_request.h"

#include <QObject>

namespace clipweave::widgets {
class Editor;
class Shell;
} // namespace clipweave::widgets

namespace clipweave::app {

/// Brings motion files in, says what it detected, and lets the user overrule that.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(widgets::Editor& editor, widgets::Shell& shell, QObject* parent);

    /// Into the open project, as one undo step.
    void import(widgets::ImportRequest request);
    /// Asks for files, and then for their options.
    void chooseAndImport();
    /// In place of the open project, whose unsaved work the caller has asked about.
    void openAsNewProject(const widgets::ImportRequest& request);

private:
    void aim(widgets::DropTarget& target) const;
    void announce(const widgets::ImportOutcome& outcome, const widgets::ImportRequest& request, bool isNewProject);
    void overrule(const widgets::ImportRequest& request, bool isNewProject);
    /// In place of the import that made `imported`, if the project is still that.
    void redo(const widgets::ImportRequest& request, const Project& imported, bool isNewProject);

    widgets::Editor& editor_;
    widgets::Shell& shell_;
};

} // namespace clipweave::app
