#include "core/model/sample_values.h"

#include <algorithm>

namespace clipweave {

SampleBlock::SampleBlock(std::span<const SampleValues* const> columns)
    : width_(columns.size()), frameCount_(columns.front()->size()) {
    values_.reserve(width_ * frameCount_ + 2 * margin);
    // A few frames at a time, so that both the curves and the block are touched in whole cache lines.
    constexpr size_t batch = 32;
    for (size_t first = 0; first < frameCount_; first += batch) {
        const size_t end = std::min(first + batch, frameCount_);
        values_.resize(width_ * end + 2 * margin);
        for (size_t column = 0; column < width_; ++column) {
            auto from = columns[column]->begin() + static_cast<std::ptrdiff_t>(first);
            for (size_t frame = first; frame < end; ++frame, ++from) {
                values_[margin + frame * width_ + column] = *from;
            }
        }
    }
}

SampleValues::operator std::vector<float>() const {
    return block_ ? std::vector<float>(begin(), end()) : own_;
}

bool SampleValues::operator==(const SampleValues& other) const {
    return (block_ && block_ == other.block_ && column_ == other.column_) || std::ranges::equal(*this, other);
}

void SampleValues::leaveBlock() {
    own_ = std::vector<float>(iteratorAt(0), iteratorAt(size()));
    block_.reset();
}

} // namespace clipweave
