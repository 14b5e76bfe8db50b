#pragma once

#include "widgets/timeline/drag_runner.h"

#include <QWidget>

namespace clipweave::widgets {

/// Frame numbers, the playback range, markers and the playhead. Its upper half scrubs; in its lower half the markers
/// and the ends of the range can be dragged.
class Ruler : public QWidget {
    Q_OBJECT

public:
    static constexpr int fixedHeight = 34;

    explicit Ruler(TimelineState& state, QWidget* parent = nullptr);

    /// Where to press at a frame: to scrub, or to take a marker or an end of the range.
    QPoint scrubPoint(Frame frame) const;
    QPoint markerPoint(Frame frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Null if there is none. Among events at one place, those of the selected character come first.
    const Marker* markerAt(QPointF point) const;
    /// The end of the range that is under a point, as a member of FrameRange; null if there is none.
    Frame FrameRange::* rangeEndAt(QPointF point) const;
    std::unique_ptr<DragTool> toolAt(QPointF point, Qt::KeyboardModifiers modifiers);
    void paintTicks(QPainter& painter) const;
    void paintRange(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    TimelineState& state_;
    DragRunner runner_;
    double lastX_ = 0;
};

} // namespace clipweave::widgets
