#pragma once

#include <QWidget>

class QVBoxLayout;

namespace clipweave {

class Editor;
class ProjectFiles;

/// Stands in for the viewport while there is nothing to see, or on request: the demos, recent files, Open and Import.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Editor& editor, ProjectFiles& files);

signals:
    void closeRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeDemos();
    void listRecentFiles();

    Editor& editor_;
    ProjectFiles& files_;
    QWidget* back_ = nullptr;
    QWidget* recent_;
};

} // namespace clipweave
