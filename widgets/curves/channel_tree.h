#pragma once

#include "core/keys/curve_set.h"

#include <QTreeWidget>

#include <vector>

namespace clipweave::widgets {

class CurveSession;

/// Red, green and blue for x, y and z.
QColor curveColour(const keys::CurveRef& ref);

/// The list beside the dope sheet and the graph: a summary, the strip's own curves, then each bone with its curves.
/// Its selection follows that of the bones, and the other way round.
class ChannelTree : public QTreeWidget {
    Q_OBJECT

public:
    /// One visible row.
    struct Lane {
        QRect rect; ///< In the tree's viewport.
        const std::vector<keys::CurveRef>* curves = nullptr;
        bool isGroup = false;
        bool isSelected = false;
    };

    explicit ChannelTree(CurveSession& session);

    static QString labelOf(const keys::CurveRef& ref);

    /// Lists only the bones whose names contain `text`, and perhaps only the selected ones.
    void setFilter(const QString& text, bool onlySelectedBones);
    void selectCurve(keys::CurveKind kind);

    /// From the top. They are valid until the tree changes.
    std::vector<Lane> lanes() const;
    /// The curves of all rows that pass the filter, and those of the selected rows.
    std::vector<keys::CurveRef> listedCurves() const;
    std::vector<keys::CurveRef> chosenCurves() const;
    /// The bone of the selected rows, if they have just one.
    std::string chosenBone() const;

signals:
    /// Rows came, went, or scrolled.
    void lanesChanged();
    void choiceChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        std::vector<keys::CurveRef> curves;
        std::string bone;
    };

    const Row& rowOf(const QTreeWidgetItem* item) const;
    std::vector<keys::CurveRef> filteredCurves() const;
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& label, Row row);
    void refresh();
    void rebuild();
    void markBlockedRows();
    void takeBoneSelection();
    void giveBoneSelection();

    CurveSession& session_;
    QString filter_;
    bool onlySelectedBones_ = false;
    std::vector<keys::CurveRef> listed_;
    std::vector<Row> rows_;
    bool isSyncing_ = false;
};

} // namespace clipweave::widgets
