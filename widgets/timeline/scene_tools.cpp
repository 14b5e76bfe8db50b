#include "widgets/timeline/scene_tools.h"

#include "core/edit/coverage.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace clipweave::widgets {

BoxTool::BoxTool(TimelineState& state, const LanePoint& start)
    : DragTool(state), start_(start), corner_(start), before_(state.selectionModel.selection()) {}

QItemSelection BoxTool::stripsBetween(const TimelineState& state, const LanePoint& a, const LanePoint& b) {
    QItemSelection strips;
    const FrameRange frames{std::min(a.frame, b.frame), std::max(a.frame, b.frame)};
    for (const Lane& lane : state.layout.lanesBetween(std::min(a.y, b.y), std::max(a.y, b.y))) {
        const Track* track = state.model.trackAt(lane.index);
        if (const edit::RowSlice slice = track ? edit::stripsTouching(track->strips, frames) : edit::RowSlice{};
            slice.end > slice.begin) {
            strips.select(state.model.index(static_cast<int>(slice.begin), 0, lane.index),
                          state.model.index(static_cast<int>(slice.end) - 1, 0, lane.index));
        }
    }
    return strips;
}

void BoxTool::moveTo(const LanePoint& point) {
    corner_ = point;
    QItemSelection wanted = start_.modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? before_ : QItemSelection();
    const bool removes = start_.modifiers.testFlag(Qt::ControlModifier);
    wanted.merge(stripsBetween(state(), start_, corner_),
                 removes ? QItemSelectionModel::Deselect : QItemSelectionModel::Select);
    state().selectionModel.select(wanted, QItemSelectionModel::ClearAndSelect);
}

void BoxTool::cancel() {
    state().selectionModel.select(before_, QItemSelectionModel::ClearAndSelect);
}

void BoxTool::click() {
    if (start_.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) {
        return;
    }
    state().selectionModel.clearSelection();
    if (const Lane* lane = state().layout.laneAt(start_.y)) {
        state().selectionModel.setCurrentIndex(lane->index, QItemSelectionModel::NoUpdate);
    }
}

void BoxTool::paint(QPainter& painter) const {
    const TimeAxis& axis = state().axis;
    painter.setPen(theme().accent);
    painter.setBrush(withAlpha(theme().accent, 0.14));
    painter.drawRect(QRectF(QPointF(axis.xOf(start_.frame), start_.y), QPointF(axis.xOf(corner_.frame), corner_.y)));
}

ScrubTool::ScrubTool(TimelineState& state, const LanePoint& start) : DragTool(state), before_(state.editor.frame()) {
    state.editor.playback().setPlaying(false);
    state.editor.playback().setFrame(std::round(start.frame));
}

void ScrubTool::moveTo(const LanePoint& point) {
    const bool isFine = point.modifiers.testFlag(Qt::ShiftModifier);
    state().editor.playback().setFrame(isFine ? std::round(point.frame * 20) / 20 : std::round(point.frame));
}

void ScrubTool::cancel() {
    state().editor.playback().setFrame(before_);
}

FrameTool::FrameTool(TimelineState& state, QString label, Frame frame, Placing place, const LanePoint& start,
                     std::function<void()> onClick)
    : EditTool(state, std::move(label), start), frame_(frame), place_(std::move(place)), onClick_(std::move(onClick)) {
    if (const Character* character = state.editor.character()) {
        snapper().addStripsOf(*character, [](StripId) { return false; });
    }
}

void FrameTool::moveTo(const LanePoint& point) {
    const Frame wanted = snapper().shiftFor({frame_}, point.frame - start().frame, point.modifiers);
    const Frame shift = showNearest(wanted, [this](const Project& project, Frame frames) {
        return frames == 0 ? Result<Project>(project) : place_(project, frame_ + frames);
    });
    setReadout(tr("Frame %1").arg(StripWords::number(frame_ + shift)), {point.frame, std::max(point.y, start().y)});
}

void FrameTool::click() {
    if (onClick_) {
        onClick_();
    }
}

} // namespace clipweave::widgets
