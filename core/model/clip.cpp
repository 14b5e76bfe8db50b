#include "core/model/clip.h"

namespace clipweave {

FrameRange Clip::span() const {
    FrameRange whole = curves.empty() ? FrameRange{} : curves.front().curve->span();
    for (const ClipCurve& entry : curves) {
        whole = whole.united(entry.curve->span());
    }
    return whole;
}

size_t Clip::keyCount() const {
    size_t count = 0;
    for (const ClipCurve& entry : curves) {
        count += entry.curve->keyCount();
    }
    return count;
}

const Curve* Clip::findCurve(const Channel& channel, int index) const {
    for (const ClipCurve& entry : curves) {
        if (entry.index == index && entry.channel == channel) {
            return entry.curve.get();
        }
    }
    return nullptr;
}

Curve& Clip::editCurve(const Channel& channel, int index) {
    for (ClipCurve& entry : curves) {
        if (entry.index == index && entry.channel == channel) {
            return entry.curve.edit();
        }
    }
    return curves.emplace_back(ClipCurve{channel, index, {}}).curve.edit();
}

} // namespace clipweave
