#pragma once

#include "widgets/timeline/drag_tool.h"

namespace clipweave::widgets {

/// Moves the selected strips in time and between tracks. Over another strip that makes a fade; above the top track
/// it makes a new track.
class MoveTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::MoveTool)

public:
    /// `grabbed` is one of the selected strips. `onClick` runs if the pointer never moves.
    MoveTool(TimelineState& state, StripId grabbed, const LanePoint& start, std::function<void()> onClick = {});

    void moveTo(const LanePoint& point) override;
    void finish() override;
    void click() override;
    void paint(QPainter& painter) const override;

private:
    int tracksCrossed(double y) const;
    /// Of the grabbed strip, as it is previewed.
    void noteNeighbour();

    StripId grabbed_;
    edit::StripIds strips_;
    std::function<void()> onClick_;
    FrameRange span_;
    bool isMirrored_ = false;
    bool isInMeta_ = false;
    double laneMiddle_ = 0;
    double laneHeight_ = 1;
    int level_ = 0;
    int trackCount_ = 0;
    StripId neighbour_;
    Frame fadeLength_ = 0;
};

} // namespace clipweave::widgets
