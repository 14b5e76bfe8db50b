#include "core/model/strip.h"

namespace clipweave {

FrameRange Strip::span() const {
    const Strip* first = this;
    const Strip* last = this;
    while (!first->strips.empty()) {
        first = first->strips.front().get();
    }
    while (!last->strips.empty()) {
        last = last->strips.back().get();
    }
    return {first->start, last->start + last->clipRange.length() * last->scale * last->repeat};
}

FrameRange spanInRow(const StripRow& row, size_t index) {
    if (row[index]->type == StripType::Transition && index > 0 && index + 1 < row.size()) {
        return {row[index - 1]->span().last, row[index + 1]->span().first};
    }
    return row[index]->span();
}

} // namespace clipweave
