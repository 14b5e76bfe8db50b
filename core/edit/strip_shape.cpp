#include "core/edit/rows.h"
#include "core/edit/strip_curves.h"

#include <cmath>

namespace clipweave::edit {

void retimeWeight(TimedStrip& strip, double scale, Frame shift) {
    strip.blendIn *= scale;
    strip.blendOut *= scale;
    if (strip.influenceCurve) {
        retime(strip.influenceCurve.edit(), scale, shift);
    }
}

void retimeStrip(Strip& strip, double scale, Frame shift) {
    editEachStrip(strip, [=](Strip& each) {
        if (auto* timed = each.as<TimedStrip>()) {
            retimeWeight(*timed, scale, shift);
        }
        if (auto* played = each.as<ClipStrip>()) {
            played->start = played->start * scale + shift;
            played->scale *= scale;
            played->join.footLockGrid.origin += played->join.footLockGrid != FrameGrid{} ? shift : 0;
            if (played->timeCurve) {
                retime(played->timeCurve.edit(), scale, shift);
            }
        }
    });
}

void shiftRow(StripRow& row, Frame frames, size_t from) {
    if (frames == 0) {
        return;
    }
    for (size_t index = from; index < row.size(); ++index) {
        if (row[index] && row[index]->type != StripType::Transition) {
            retimeStrip(row[index].edit(), 1, frames);
        }
    }
}

bool playsCycles(const ClipStrip& strip) {
    return strip.timeCurve || std::abs(strip.repeat - 1) > 1e-9 || std::abs(strip.phase) > 1e-9;
}

void cropStrip(ClipStrip& strip, FrameRange frames, bool keepCycle) {
    const FrameRange span = strip.span();
    if (keepCycle) {
        const Frame cycle = strip.clipRange.length() * strip.scale;
        strip.phase += (frames.first - span.first) / cycle;
        strip.repeat = frames.length() / cycle;
    } else {
        const Frame head = (frames.first - span.first) / strip.scale;
        const Frame tail = (span.last - frames.last) / strip.scale;
        strip.clipRange.first += strip.reverse ? tail : head;
        strip.clipRange.last -= strip.reverse ? head : tail;
    }
    strip.start = frames.first;
}

void reverseMotion(TimedStrip& timed) {
    timed.reverse = !timed.reverse;
    if (timed.type != StripType::Clip) {
        return;
    }
    ClipStrip& strip = timed.get<ClipStrip>();
    const double end = strip.phase + strip.repeat;
    strip.phase = std::max(0.0, std::ceil(end - 1e-9) - end);
    if (strip.timeCurve) {
        const FrameRange span = strip.span();
        strip.timeCurve = mirroredCurve(*strip.timeCurve, span.first + span.last);
    }
}

} // namespace clipweave::edit
