#include "core/model/constraint.h"

namespace clipweave {

double Constraint::weightAt(Frame frame) const {
    if (mute || !withEases().contains(frame)) {
        return 0;
    }
    if (frames.contains(frame)) {
        return influence;
    }
    return influence *
           smoothStep(1 - (frame < frames.first ? (frames.first - frame) / easeIn : (frame - frames.last) / easeOut));
}

} // namespace clipweave
