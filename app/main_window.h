#pragma once

#include "widgets/document/editor.h"
#include "widgets/shell/shell.h"

#include <QMainWindow>

class QStackedLayout;

namespace clipweave::widgets {
class Docks;
class InspectorColumn;
class LibraryPanel;
} // namespace clipweave::widgets

namespace clipweave::app {

class Autosave;
class Importer;
class ProjectFiles;
class StartPage;

/// Puts the areas of the interface together. It holds no state of the project.
class MainWindow : public QMainWindow, public widgets::Shell {
    Q_OBJECT

public:
    explicit MainWindow(widgets::Editor& editor);
    ~MainWindow() override;

    /// Shows the window as it was last left, or else with the standard layout, at `size` if that is valid.
    void present(QSize size = {});
    /// As from the command line: a project, motion files, and folders for the library.
    void open(QStringList paths);
    /// Of unsaved work, at once, for the next start to offer.
    void writeRecoveryCopy();

    QWidget* dialogParent() override { return this; }
    QDockWidget* addDock(const widgets::DockSpec& spec, QWidget* content) override;
    void showDock(const QString& id) override;
    void setViewport(QWidget* viewport) override;
    void addInspectorSection(const QString& title, QWidget* content, int order) override;
    void addToolbarWidget(QWidget* widget) override;
    void addStatusWidget(QWidget* widget) override;
    void dropClips(const std::vector<widgets::ClipSource>& sources, const widgets::DropTarget& target) override;
    QString askOpenPath(const QString& title, const QString& filter) override;
    QString askSavePath(const QString& title, const QString& filter, const QString& suggestedName) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool confirmStoppingJobs();
    void buildStatusBar();
    /// What the status bar says when nothing else does.
    QString firstKeysHint() const;
    void buildStartPage();
    void showStartPage(bool show);
    void updateTitle();

    widgets::Editor& editor_;
    widgets::Docks* docks_;
    widgets::InspectorColumn* inspector_;
    QStackedLayout* centre_;
    Importer* importer_;
    ProjectFiles* files_;
    Autosave* autosave_;
    widgets::LibraryPanel* library_ = nullptr;
    StartPage* startPage_ = nullptr;
    std::vector<QWidget*> toolbarWidgets_;
};

} // namespace clipweave::app
