#pragma once

#include "widgets/game/row_bakes.h"

#include <QAbstractTableModel>

namespace clipweave::widgets {

/// The committed export list, with the figures of each baked row.
class ExportRowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Plays,
        Loop,
        Root,
        Travel,
        Turn,
        Height,
        Frames,
        Speed,
        TurnRate,
        Events,
        Count
    };

    ExportRowsModel(Editor& editor, const RowBakes& bakes, QObject* parent);

    const ExportRow& rowAt(int row) const { return list_->rows[static_cast<size_t>(row)]; }
    /// An edit of one of the rows that this gives goes to them all.
    std::function<std::vector<int>()> selectedRows;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Count; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    void repaintAll();
    QString playedText(const ExportRow& row) const;
    QString figureText(const ExportRow& row, int column) const;

    Editor& editor_;
    const RowBakes& bakes_;
    Shared<ExportList> list_ = ExportList{};
};

} // namespace clipweave::widgets
