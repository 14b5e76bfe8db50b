#pragma once

#include "core/edit/strip_timing.h"
#include "widgets/timeline/time_axis.h"

#include <QRectF>

#include <functional>
#include <vector>

/// Where strips are on the screen. Painting and hit-testing both go by this.
namespace clipweave::widgets {

/// The band in which one row is drawn: a lane, or the inside of a meta.
struct RowBand {
    const StripRow* row = nullptr;
    const TimeAxis* axis = nullptr;
    double top = 0;
    double height = 0;
    int depth = 0;
    /// A time `t` of the row is `offset - t` in the scene if the metas around it mirror it, else `offset + t`.
    bool mirrored = false;
    Frame offset = 0;
    double clearLeft = -HUGE_VAL; ///< Left of this position, a fade into the metas around it is painted over it.

    static RowBand ofLane(const StripRow* row, const TimeAxis& axis, const QRectF& lane);

    /// Far off the screen it stops, so that painting stays exact.
    double xOf(Frame frame) const;
    Frame frameAt(double x) const;
    QRectF rectOf(FrameRange frames) const;
    /// The row's times between two positions.
    FrameRange framesBetween(double left, double right) const;
    /// Inside the meta at `index`, below its title.
    RowBand inside(size_t index) const;
};

/// One strip of a band. It points into the project, so it lasts only until that changes.
struct StripBox {
    RowBand band;
    size_t index = 0;

    const Strip& strip() const { return *(*band.row)[index]; }
    FrameRange span() const { return spanInRow(*band.row, index); }
    QRectF rect() const { return band.rectOf(span()); }
    /// The part of the span that is in no fade.
    FrameRange clearSpan() const;
    /// Whether it is large enough for ramp handles.
    bool hasHandles() const;
    QPointF rampHandle(edit::Edge edge) const;
};

enum class StripPart : std::uint8_t { Body, Edge, Ramp };

struct StripHit {
    StripBox box;
    StripPart part = StripPart::Body;
    edit::Edge edge = edit::Edge::Start;
};

/// The strip under a point, then the one inside it if it is a meta, and so on.
std::vector<StripHit> stripsUnder(const RowBand& band, QPointF point);

} // namespace clipweave::widgets
