#pragma once

#include <QWidget>

class QVBoxLayout;

namespace clipweave::widgets {
class Editor;
}

namespace clipweave::app {

class ProjectFiles;

/// Stands in for the viewport while there is nothing to see, or on request: the demos, recent files, Open and Import.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(widgets::Editor& editor, ProjectFiles& files);

signals:
    void closeRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeDemos();
    void listRecentFiles();

    widgets::Editor& editor_;
    ProjectFiles& files_;
    QWidget* back_ = nullptr;
    QWidget* recent_;
};

} // namespace clipweave::app
