#pragma once

#include "core/edit/strip_timing.h"
#include "widgets/timeline/drag_tool.h"

/// The drags that change one strip.
namespace clipweave::widgets {

/// What they share: the strip as it was at the press.
class StripTool : public EditTool {
public:
    StripTool(TimelineState& state, QString label, StripId strip, const LanePoint& start);

protected:
    const Strip& original() const { return *strip_; }
    /// As it is previewed.
    const Strip& current() const;
    /// From the strip's own time to the scene's, which a reversed meta mirrors.
    Frame inScene(Frame frame) const { return offset_ + direction_ * frame; }
    /// Previews `edit` with the pointer's shift in the strip's own time, snapped by where that takes `anchor`.
    Frame follow(const LanePoint& point, Frame anchor, const Edit& edit);

private:
    Shared<Strip> strip_;
    Frame offset_ = 0;
    double direction_ = 1;
};

/// Trims, scales or repeats a strip by one edge.
class EdgeTool : public StripTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::EdgeTool)

public:
    EdgeTool(TimelineState& state, StripId strip, edit::Edge edge, DragMode mode, const LanePoint& start);
    void moveTo(const LanePoint& point) override;

private:
    static QString labelOf(DragMode mode);
    Result<Project> withEdgeAt(const Project& project, Frame frame) const;

    edit::Edge edge_;
    DragMode mode_;
};

class SlipTool : public StripTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::SlipTool)

public:
    SlipTool(TimelineState& state, StripId strip, const LanePoint& start);
    void moveTo(const LanePoint& point) override;
};

class RampTool : public StripTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::RampTool)

public:
    RampTool(TimelineState& state, StripId strip, edit::Edge edge, const LanePoint& start);
    void moveTo(const LanePoint& point) override;

private:
    edit::Edge edge_;
};

} // namespace clipweave::widgets
