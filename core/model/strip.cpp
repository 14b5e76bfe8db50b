#include "core/model/strip.h"

namespace clipweave {

FrameRange Strip::span() const {
    if (type == StripType::Meta && !strips.empty()) {
        return {strips.front()->span().first, strips.back()->span().last};
    }
    return {start, start + clipRange.length() * scale * repeat};
}

FrameRange spanInRow(const StripRow& row, size_t index) {
    if (row[index]->type == StripType::Transition && index > 0 && index + 1 < row.size()) {
        return {row[index - 1]->span().last, row[index + 1]->span().first};
    }
    return row[index]->span();
}

} // namespace clipweave
