#pragma once

#include "widgets/timeline/drag_tool.h"

/// The drags that are not on a strip.
namespace clipweave::widgets {

/// Selects the strips that a box touches. Shift adds them to the selection, and Ctrl takes them from it.
class BoxTool : public DragTool {
public:
    BoxTool(TimelineState& state, const LanePoint& start);

    /// The strips of the lanes between two corners.
    static QItemSelection stripsBetween(const TimelineState& state, const LanePoint& a, const LanePoint& b);

    void moveTo(const LanePoint& point) override;
    void cancel() override;
    void click() override;
    void paint(QPainter& painter) const override;

private:
    LanePoint start_;
    LanePoint corner_;
    QItemSelection before_;
};

class ScrubTool : public DragTool {
public:
    ScrubTool(TimelineState& state, const LanePoint& start);

    void moveTo(const LanePoint& point) override;
    void cancel() override;

private:
    Frame before_;
};

/// Moves anything that is at one frame: a marker, an end of the range, a sound.
class FrameTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::FrameTool)

public:
    using Placing = std::function<Result<Project>(const Project&, Frame frame)>;

    FrameTool(TimelineState& state, QString label, Frame frame, Placing place, const LanePoint& start,
              std::function<void()> onClick = {});

    void moveTo(const LanePoint& point) override;
    void click() override;

private:
    Frame frame_;
    Placing place_;
    std::function<void()> onClick_;
};

} // namespace clipweave::widgets
