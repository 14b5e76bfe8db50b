#include "widgets/timeline/strip_geometry.h"

#include "core/edit/coverage.h"

#include <QLineF>

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr double edgeReach = 6;

/// How far a point is from a part of a strip, so that the nearest part wins where strips overlap or touch.
std::optional<std::pair<double, StripHit>> nearestPart(const StripBox& box, QPointF point) {
    const QRectF rect = box.rect();
    const bool isInside = point.x() >= rect.left() - 1 && point.x() <= rect.right() + 1;
    const double outsidePenalty = point.x() >= rect.left() && point.x() < rect.right() ? 0 : 2;
    const FrameRange span = box.span();
    for (const edit::Edge edge : {edit::Edge::Start, edit::Edge::End}) {
        if (const double away = box.hasHandles() ? QLineF(box.rampHandle(edge), point).length() : HUGE_VAL;
            away <= edgeReach) {
            return std::pair(away - 2 * edgeReach + outsidePenalty, StripHit{box, StripPart::Ramp, edge});
        }
    }
    for (const edit::Edge edge : {edit::Edge::Start, edit::Edge::End}) {
        const double away = std::abs(box.band.xOf(edge == edit::Edge::Start ? span.first : span.last) - point.x());
        const double reach = isInside ? std::min(edgeReach, rect.width() / 4) : edgeReach / 2;
        if (box.strip().type != StripType::Transition && rect.width() >= 8 && away <= reach) {
            return std::pair(away + outsidePenalty, StripHit{box, StripPart::Edge, edge});
        }
    }
    if (!isInside) {
        return std::nullopt;
    }
    const QRectF clear = box.band.rectOf(box.clearSpan());
    return std::pair(2 * edgeReach + std::max({0.0, clear.left() - point.x(), point.x() - clear.right()}),
                     StripHit{box});
}

} // namespace

RowBand RowBand::ofLane(const StripRow* row, const TimeAxis& axis, const QRectF& lane) {
    return {row, &axis, lane.top() + 3, lane.height() - 7};
}

double RowBand::xOf(Frame frame) const {
    constexpr double farOff = 30000;
    return std::clamp(axis->xOf(mirrored ? offset - frame : offset + frame), -farOff, farOff);
}

Frame RowBand::frameAt(double x) const {
    return mirrored ? offset - axis->frameAt(x) : axis->frameAt(x) - offset;
}

QRectF RowBand::rectOf(FrameRange frames) const {
    const double a = xOf(frames.first);
    const double b = xOf(frames.last);
    return {std::min(a, b), top, std::abs(b - a), height};
}

FrameRange RowBand::framesBetween(double left, double right) const {
    return mirrored ? FrameRange{frameAt(right), frameAt(left)} : FrameRange{frameAt(left), frameAt(right)};
}

RowBand RowBand::inside(size_t index) const {
    const Meta& meta = (*row)[index]->get<Meta>();
    const double title = depth == 0 ? 15 : std::min(4.0, height / 3);
    RowBand inner{&meta.inner(), axis, top + title, height - title - (depth == 0 ? 2 : 0), depth + 1, mirrored, offset};
    inner.clearLeft = std::max(clearLeft, rectOf(StripBox{*this, index}.clearSpan()).left());
    if (meta.reverse) {
        const Frame sum = meta.innerFrame(0);
        inner.offset += mirrored ? -sum : sum;
        inner.mirrored = !mirrored;
    }
    return inner;
}

FrameRange StripBox::clearSpan() const {
    FrameRange clear = span();
    if (index > 0) {
        clear.first = std::max(clear.first, spanInRow(*band.row, index - 1).last);
    }
    if (index + 1 < band.row->size()) {
        clear.last = std::max(clear.first, std::min(clear.last, spanInRow(*band.row, index + 1).first));
    }
    return clear;
}

bool StripBox::hasHandles() const {
    return band.depth == 0 && strip().type != StripType::Transition && rect().width() >= 30;
}

QPointF StripBox::rampHandle(edit::Edge edge) const {
    const QRectF bounds = rect();
    const TimedStrip& timed = strip().get<TimedStrip>();
    const double x = band.xOf(edge == edit::Edge::Start ? span().first + timed.blendIn : span().last - timed.blendOut);
    return {std::max(bounds.left() + 4, std::min(x, bounds.right() - 4)), bounds.top() + 2};
}

std::vector<StripHit> stripsUnder(const RowBand& band, QPointF point) {
    const edit::RowSlice slice =
        edit::stripsTouching(*band.row, band.framesBetween(point.x() - edgeReach, point.x() + edgeReach));
    std::optional<std::pair<double, StripHit>> best;
    for (size_t index = slice.begin; index < slice.end; ++index) {
        if (const auto part = nearestPart({band, index}, point); part && (!best || part->first < best->first)) {
            best = part;
        }
    }
    if (!best) {
        return {};
    }
    const StripHit hit = best->second;
    std::vector<StripHit> chain;
    if (hit.box.strip().type == StripType::Meta && point.y() >= band.inside(hit.box.index).top) {
        chain = stripsUnder(band.inside(hit.box.index), point);
    }
    chain.insert(chain.begin(), hit);
    return chain;
}

} // namespace clipweave::widgets
