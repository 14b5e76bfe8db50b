#include "core/edit/rows.h"
#include "core/edit/strip_curves.h"

#include <cmath>

namespace clipweave {

void retimeStrip(Strip& strip, double scale, Frame shift) {
    editEachStrip(strip, [=](Strip& each) {
        if (each.type == StripType::Clip) {
            each.start = each.start * scale + shift;
            each.scale *= scale;
            each.footLockGrid.origin += each.footLockGrid != FrameGrid{} ? shift : 0;
        }
        each.blendIn *= scale;
        each.blendOut *= scale;
        for (Shared<Curve>* curve : {&each.influenceCurve, &each.timeCurve}) {
            if (*curve) {
                retime(curve->edit(), scale, shift);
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

bool playsCycles(const Strip& strip) {
    return strip.timeCurve || std::abs(strip.repeat - 1) > 1e-9 || std::abs(strip.phase) > 1e-9;
}

void cropStrip(Strip& strip, FrameRange frames, bool keepCycle) {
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

void reverseMotion(Strip& strip) {
    strip.reverse = !strip.reverse;
    if (strip.type != StripType::Clip) {
        return;
    }
    const double end = strip.phase + strip.repeat;
    strip.phase = std::max(0.0, std::ceil(end - 1e-9) - end);
    if (strip.timeCurve) {
        const FrameRange span = strip.span();
        strip.timeCurve = mirroredCurve(*strip.timeCurve, span.first + span.last);
    }
}

} // namespace clipweave
