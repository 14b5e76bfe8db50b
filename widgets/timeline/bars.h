#pragma once

#include "widgets/timeline/drag_tool.h"

/// What lies in a lane and is no strip: a pin, a look, an attachment, a shot or a sound.
namespace clipweave::widgets {

struct BarTiming {
    FrameRange frames;
    Frame easeIn = 0;
    Frame easeOut = 0;
};

struct Bar {
    ItemKey key; ///< A shot's has the kind of its lane.
    BarTiming timing;
    bool easesIn = false;
    bool easesOut = false;
    bool mute = false;
    QString label;
    QColor colour;
};

enum class BarPart : std::uint8_t { Body, Start, End, EaseIn, EaseOut };

struct BarHit {
    Bar bar;
    BarPart part = BarPart::Body;
};

/// `point` is in the coordinates of `rect`, which is the lane's.
std::optional<BarHit> barUnder(const TimelineState& state, const Lane& lane, const QRectF& rect, QPointF point);

void selectBar(TimelineState& state, const Bar& bar);
/// Of a lane of constraints or shots.
void paintBars(QPainter& painter, TimelineState& state, const Lane& lane, const QRectF& rect);
QString barToolTip(TimelineState& state, const Bar& bar);

/// Moves a bar, trims it or sets its ease.
class BarTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::BarTool)

public:
    BarTool(TimelineState& state, BarHit hit, const LanePoint& start);

    void moveTo(const LanePoint& point) override;

private:
    BarTiming shifted(Frame frames) const;
    Result<Project> withTiming(const Project& project, const BarTiming& timing) const;

    BarHit hit_;
    CharacterId owner_;
};

} // namespace clipweave::widgets
