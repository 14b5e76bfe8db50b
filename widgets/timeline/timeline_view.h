#pragma once

#include "widgets/timeline/drag_runner.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/strip_geometry.h"

#include <QPixmap>

namespace clipweave::widgets {

/// The lanes with their strips. It picks a tool for each press, and takes drops.
class TimelineView : public LaneView {
    Q_OBJECT

public:
    explicit TimelineView(TimelineState& state, QWidget* parent = nullptr);

    /// Of a strip or a lane, in the viewport; null while its character is folded.
    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    QRect stripRect(StripId strip) const { return visualRect(timeline().model.indexOf(ItemKey::of(strip))); }
    /// The middle of a track's lane at a frame, in the viewport.
    QPoint pointOf(TrackId track, Frame frame) const;

    /// Starts a drag of the selected strips from the keyboard: a move for Trim, else one of the active strip.
    void grabSelection(DragMode mode);

    QSize sizeHint() const override { return {800, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QString toolTipAt(QPoint point) const override;

private:
    /// Where clips that hover over the view would land.
    struct Landing {
        DropTarget target;
        ItemKey lane;
        Frame length = 0;
        QString name;
    };

    std::optional<StripBox> boxOf(const QModelIndex& index) const;
    std::vector<StripHit> hitsAt(QPointF point) const;
    /// The innermost selected strip under a point, or else the outermost.
    std::optional<StripHit> targetAt(QPointF point) const;
    DragMode modeFor(Qt::KeyboardModifiers modifiers, StripPart part) const;
    std::unique_ptr<DragTool> toolFor(const QMouseEvent& press);
    std::unique_ptr<DragTool> toolForStrip(const StripHit& hit, const QMouseEvent& press);
    void hover(QPointF point, Qt::KeyboardModifiers modifiers);
    std::optional<Landing> landingOf(const QDropEvent& event) const;

    void repaintLanes();
    void paintHandles(QPainter& painter) const;
    void paintFalloff(QPainter& painter) const;
    void paintLanding(QPainter& painter) const;

    DragRunner runner_;
    QPixmap lanes_; ///< All that does not change with the playhead or the pointer.
    bool lanesAreStale_ = true;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> panFrom_;
    std::optional<Landing> landing_;
};

} // namespace clipweave::widgets
