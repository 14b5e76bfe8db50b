#include "core/edit/events.h"
#include "core/eval/timing.h"
#include "widgets/document/text.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/strip_painter.h"

namespace clipweave::widgets {
namespace {

/// Whether a strip repeats so tightly that marks in it would only be a smear.
bool isTooTightForMarks(const StripBox& box) {
    const ClipStrip& strip = box.strip().get<ClipStrip>();
    return strip.repeat > 1 && strip.clipRange.length() * strip.scale * box.band.axis->pixelsPerFrame() < 12;
}

} // namespace

void StripPainter::paintUserKeys(const StripBox& box) {
    const auto* strip = box.strip().as<ClipStrip>();
    if (!strip || box.band.height < 14 || isTooTightForMarks(box)) {
        return;
    }
    const QRectF room = box.rect() & painter_.window();
    std::set<int> columns;
    for (const Frame key : state_.facts.clip(strip->clip).userKeys) {
        for (const Frame frame : eval::framesOfClipTime(*strip, key)) {
            if (const double x = box.band.xOf(frame); x >= room.left() - 1 && x <= room.right() + 1) {
                columns.insert(static_cast<int>(std::lround(x)));
            }
        }
    }
    constexpr double radius = 4;
    const double y = box.rect().bottom() - radius - 2;
    painter_.setPen(QPen(theme().base, 1));
    painter_.setBrush(strip->mute ? theme().disabledText : theme().key);
    for (const int column : columns) {
        const double x = column;
        painter_.drawPolygon(QPolygonF({{x - radius, y}, {x, y - radius}, {x + radius, y}, {x, y + radius}}));
    }
}

void StripPainter::paintEvents(const StripBox& box) {
    const auto* strip = box.strip().as<ClipStrip>();
    if (!strip || box.band.height < 14 || isTooTightForMarks(box)) {
        return;
    }
    const QRectF rect = box.rect();
    const QColor ink = lookOf(*strip).ink;
    std::vector<std::pair<double, ClipEvent>> shown;
    for (ClipEvent& event : edit::eventsOfStrip(*strip, *state_.facts.clip(strip->clip).clip)) {
        if (const double x = std::round(box.band.xOf(event.frame)); x > -200 && x < painter_.window().right() + 5) {
            shown.emplace_back(x, std::move(event));
        }
    }
    std::ranges::sort(shown, {}, &std::pair<double, ClipEvent>::first);
    painter_.setFont(smallFont_);
    const double clearFrom = shown.empty() || box.band.depth > 0 ? rect.right() : captionEnd(box);
    for (auto mark = shown.begin(); mark != shown.end(); ++mark) {
        const auto& [x, event] = *mark;
        if (edit::isFootstep(event)) {
            // At the start of that foot's line of contacts.
            const double y = rect.bottom() - (event.name == edit::footstepName(Side::Left) ? 6.5 : 3);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(ink);
            painter_.drawEllipse(QPointF(x, y), 2.2, 2.2);
            continue;
        }
        const double top = rect.bottom() - std::min(19.0, rect.height() - 2);
        painter_.setPen(QPen(ink, 1.2));
        painter_.setBrush(ink);
        painter_.drawLine(QLineF(x, top, x, rect.bottom()));
        painter_.drawPolygon(QPolygonF({{x, top}, {x + 5, top + 2.5}, {x, top + 5}}));
        const auto next =
            std::find_if(mark + 1, shown.end(), [](const auto& other) { return !edit::isFootstep(other.second); });
        const double width = (next != shown.end() ? next->first : rect.right()) - x - 10;
        if (x > clearFrom && width > 16) {
            painter_.drawText(
                QRectF(x + 7, top - 3, width, 14), Qt::AlignVCenter | Qt::TextSingleLine,
                painter_.fontMetrics().elidedText(toQt(event.name), Qt::ElideRight, static_cast<int>(width)));
        }
    }
}

} // namespace clipweave::widgets
