#include "widgets/timeline/move_tool.h"

#include "core/eval/timing.h"
#include "widgets/models/strip_words.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace clipweave::widgets {

MoveTool::MoveTool(TimelineState& state, StripId grabbed, const LanePoint& start, std::function<void()> onClick)
    : EditTool(state, tr("Move Strips"), start), grabbed_(grabbed), strips_(state.editor.selection().strips()),
      onClick_(std::move(onClick)), span_(state.spanInScene(grabbed)), laneMiddle_(start.y) {
    const Project& project = state.project();
    const StripPath path = findStrip(project, grabbed).value_or(StripPath{});
    const Character& character = characterAt(project, path);
    isMirrored_ = eval::innerFrame(project, path, 1) < eval::innerFrame(project, path, 0);
    isInMeta_ = path.rows.size() > 1;
    level_ = static_cast<int>(path.track);
    trackCount_ = static_cast<int>(character.tracks.size());
    if (const Lane* lane = state.layout.laneOf(state.model.indexOf(ItemKey::of(grabbed)))) {
        laneHeight_ = lane->height;
        // A drag that began with a key has the pointer anywhere.
        laneMiddle_ = lane == state.layout.laneAt(start.y) ? lane->top + laneHeight_ / 2 : start.y;
    }
    snapper().addStripsOf(character, [&](StripId strip) { return state.editor.selection().contains(strip); });
}

int MoveTool::tracksCrossed(double y) const {
    const auto crossed = static_cast<int>(std::round((laneMiddle_ - y) / laneHeight_));
    return isInMeta_ ? 0 : std::clamp(crossed, -level_, trackCount_ - level_);
}

void MoveTool::moveTo(const LanePoint& point) {
    const int tracks = tracksCrossed(point.y);
    const Frame wanted = snapper().shiftFor({span_.first, span_.last}, point.frame - start().frame, point.modifiers);
    const Frame shift = showNearest(wanted, [&](const Project& project, Frame frames) {
        return ops::edited("move", project,
                           {{"strips", strips_},
                            {"by", isMirrored_ ? -frames : frames},
                            {"tracks", static_cast<double>(tracks)},
                            {"ripple", state().editor.ripple == edit::Ripple::On}});
    });
    noteNeighbour();
    QStringList parts{tr("Start %1 (%2)").arg(StripWords::number(span_.first + shift), signedNumber(shift))};
    if (fadeLength_ > frameEpsilon) {
        parts << tr("fade %1").arg(StripWords::number(fadeLength_));
    }
    if (snapper().metGoodStart()) {
        parts << tr("in step");
    }
    setReadout(parts.join(QStringLiteral(" · ")), point);
}

void MoveTool::noteNeighbour() {
    const Project& project = state().project();
    const auto path = findStrip(project, grabbed_);
    StripId neighbour;
    fadeLength_ = 0;
    if (path && path->rows.back() > 0) {
        const StripRow& row = rowAt(project, *path);
        neighbour = row[path->rows.back() - 1]->id;
        fadeLength_ = spanInRow(row, path->rows.back() - 1).last - spanInRow(row, path->rows.back()).first;
    }
    if (isMirrored_ || state().editor.selection().contains(neighbour)) {
        neighbour = {};
    }
    if (std::exchange(neighbour_, neighbour) != neighbour) {
        snapper().setGoodStarts(neighbour ? motion::goodStarts(project, neighbour, grabbed_) : std::vector<Frame>());
    }
}

void MoveTool::finish() {
    EditTool::finish();
    // The selected track follows the strips.
    state().editor.selection().setStrips(strips_);
}

void MoveTool::click() {
    if (onClick_) {
        onClick_();
    }
}

void MoveTool::paint(QPainter& painter) const {
    if (const Lane* lane = state().layout.laneOf(state().model.indexOf(ItemKey::of(grabbed_)))) {
        painter.setPen(QPen(theme().base, 1));
        painter.setBrush(theme().good);
        for (const Frame frame : snapper().goodStarts()) {
            const double x = state().axis.xOf(frame);
            const double y = lane->bottom();
            painter.drawPolygon(QPolygonF({{x - 5, y + 2}, {x + 5, y + 2}, {x, y - 7}}));
        }
    }
    EditTool::paint(painter);
}

} // namespace clipweave::widgets
