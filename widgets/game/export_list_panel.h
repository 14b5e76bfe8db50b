#pragma once

#include "widgets/game/export_rows_view.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace clipweave::widgets {

class NumberBox;
class RowPreview;
class Shell;

/// The set of clips that a game gets: its rows, a preview of the selected one, and where it is written.
class ExportListPanel : public QWidget {
    Q_OBJECT

public:
    ExportListPanel(Editor& editor, Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addActions();
    void setUpFields();
    void layOut();
    void showSettings();
    void showPreview();
    const ExportList& list() const { return *editor_.document().committed().exportList; }
    void changeRows(const QString& label, schema::Values values);
    /// Asks before a change makes the list replace other files. False if the user declines.
    bool changeTarget(const QString& path, bool filePerRow);
    bool chooseFile();
    void reloadAndExport();
    void write();

    Editor& editor_;
    Shell& shell_;
    RowBakes* bakes_;
    ExportRowsModel* rows_;
    ExportRowsView* table_;
    RowPreview* preview_;
    QPushButton* file_;
    QCheckBox* each_;
    QCheckBox* mesh_;
    QComboBox* foot_;
    QComboBox* preset_;
    NumberBox* rate_;
};

} // namespace clipweave::widgets
