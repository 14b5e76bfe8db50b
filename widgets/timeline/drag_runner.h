#pragma once

#include "widgets/timeline/drag_tool.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QKeyEvent;
class QMouseEvent;

namespace clipweave::widgets {

/// Feeds one tool at a time with the pointer and the keys, wherever in the window they go. Esc or the right button
/// cancels, the arrow keys nudge, a typed number sets the distance, and the view pans when the pointer leaves it.
class DragRunner : public QObject {
    Q_OBJECT

public:
    /// `scroll` says how much of the lane layout lies above `surface`.
    DragRunner(TimelineState& state, QWidget& surface, std::function<int()> scroll);

    LanePoint pointAt(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;
    /// From a press at `position`, until the release.
    void drag(std::unique_ptr<DragTool> tool, QPointF position);
    /// From a key, with the pointer at `position`, until a click or Enter.
    void grab(std::unique_ptr<DragTool> tool, QPointF position);
    /// Null between drags.
    const DragTool* tool() const { return tool_.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handleMouse(const QMouseEvent& event);
    void handleKey(const QKeyEvent& event);
    void feed();
    void panTowardsPointer();
    void end(bool keep);

    TimelineState& state_;
    QWidget& surface_;
    std::function<int()> scroll_;
    std::unique_ptr<DragTool> tool_;
    QTimer panTimer_;
    LanePoint start_;
    QPointF pressedAt_;
    QPointF position_;
    Qt::KeyboardModifiers modifiers_;
    LanePoint nudge_;
    QString typed_;
    bool isGrab_ = false;
    bool hasMoved_ = false;
};

} // namespace clipweave::widgets
