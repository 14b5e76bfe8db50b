#pragma once

#include "app/disk_watch.h"
#include "widgets/document/jobs.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace clipweave::demos {
struct Demo;
}

namespace clipweave::widgets {
class Editor;
class Shell;
} // namespace clipweave::widgets

namespace clipweave::app {

class Importer;

/// New, Open and Save, and all the questions that keep work from being lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(widgets::Editor& editor, widgets::Shell& shell, Importer& importer, QObject* parent);

    /// These ask about unsaved work first.
    void startEmpty();
    void startDemo(const demos::Demo& demo);
    void chooseAndOpen();
    /// A project, or motion files as one, or a project and motion files to add to it.
    void open(const QStringList& paths);
    void revert();

    /// These two write in the background. False if the user cancelled.
    bool save();
    bool saveAs();

    /// Whether the project may be put away: it is saved by the time that this returns, or the user let it go.
    bool confirmLeaving();

    /// Whether another program has written the project's file since we read or wrote it.
    bool isChangedOnDisk() const { return disk_.hasOtherContent(); }
    /// From now on it counts as that, so that a save asks first.
    void assumeChangedOnDisk();

private:
    void load(const QString& path, const QStringList& motionFiles = {});
    void reportUnopened(const QString& path, const Error& error);
    void write(const QString& path);
    bool confirmOverwriting();
    void offerReload();

    widgets::Editor& editor_;
    widgets::Shell& shell_;
    Importer& importer_;
    DiskWatch disk_;
    widgets::JobId saving_;
    std::pair<QString, DiskWatch::Stamp> written_; ///< The last file that we saved, as we left it.
    std::optional<Project> asLastSaved_;           ///< Set if it counts as unsaved only because its file has changed.
};

/// By its name. The backup of a project counts.
bool isProjectFile(const QString& path);

} // namespace clipweave::app
