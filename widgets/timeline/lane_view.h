#pragma once

#include "widgets/timeline/timeline_state.h"

#include <QAbstractItemView>

namespace clipweave::widgets {

/// A view with a row for each lane of the layout. The header and the timeline are two of these, side by side, on one
/// model and one selection model.
class LaneView : public QAbstractItemView {
    Q_OBJECT

public:
    explicit LaneView(TimelineState& state, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;
    int verticalOffset() const override;

protected:
    TimelineState& timeline() const { return state_; }
    QRect rectOf(const Lane& lane) const;
    /// Null if there is none.
    const Lane* laneAt(QPointF point) const;

    /// Keys reach the views as actions, so that they can be changed.
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyboardSearch(const QString& /*search*/) override {}
    int horizontalOffset() const override { return 0; }
    bool isIndexHidden(const QModelIndex& index) const override;
    void setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*command*/) override {}
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;
    bool viewportEvent(QEvent* event) override;
    /// Plain text; empty for none.
    virtual QString toolTipAt(QPoint point) const = 0;

private:
    TimelineState& state_;
};

} // namespace clipweave::widgets
