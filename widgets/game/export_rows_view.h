#pragma once

#include "widgets/game/export_rows_model.h"

#include <QTableView>

#include <set>

namespace clipweave::widgets {

/// The table of the export list. Its selection stays with the rows when they move, and goes to new ones.
class ExportRowsView : public QTableView {
    Q_OBJECT

public:
    explicit ExportRowsView(ExportRowsModel& rows);

    /// Rising.
    std::vector<int> selectedRows() const;

signals:
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void rememberSelection();
    void restoreSelection();

    ExportRowsModel& rows_;
    std::set<ExportRowId> listed_;
    std::set<ExportRowId> selected_;
};

} // namespace clipweave::widgets
