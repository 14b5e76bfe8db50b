#pragma once

#include <compare>
#include <cstddef>
#include <iterator>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace clipweave {

class SampleValues;

/// The samples of several curves, frame after frame, so that playing reads two short runs of memory.
class SampleBlock {
public:
    /// So many numbers before the first frame and after the last may be read too, by a vector's spare lanes.
    static constexpr size_t margin = 16;

    /// At least one, and all of one length.
    explicit SampleBlock(std::span<const SampleValues* const> columns);

    size_t width() const { return width_; }
    size_t frameCount() const { return frameCount_; }
    const float* frame(size_t index) const { return &values_[margin + index * width_]; }

private:
    size_t width_;
    size_t frameCount_;
    std::vector<float> values_;
};

/// The numbers of a sampled curve: a vector of its own, or a column of a block that it shares with the other curves of
/// its clip. Any access that could write makes it a vector of its own first, so read it through a const reference.
class SampleValues {
public:
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard's names.
        using iterator_category = std::random_access_iterator_tag;
        using value_type = float;
        using difference_type = std::ptrdiff_t;
        using pointer = const float*;
        using reference = const float&;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        Iterator(const float* first, size_t stride, size_t index)
            : first_(first), stride_(static_cast<std::ptrdiff_t>(stride)), index_(static_cast<std::ptrdiff_t>(index)) {}

        const float& operator*() const { return first_[index_ * stride_]; }
        const float& operator[](std::ptrdiff_t by) const { return first_[(index_ + by) * stride_]; }
        Iterator& operator+=(std::ptrdiff_t by) {
            index_ += by;
            return *this;
        }
        Iterator& operator-=(std::ptrdiff_t by) { return *this += -by; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        friend Iterator operator+(Iterator at, std::ptrdiff_t by) { return at += by; }
        friend Iterator operator+(std::ptrdiff_t by, Iterator at) { return at += by; }
        friend Iterator operator-(Iterator at, std::ptrdiff_t by) { return at -= by; }
        std::ptrdiff_t operator-(const Iterator& other) const { return index_ - other.index_; }
        bool operator==(const Iterator& other) const { return index_ == other.index_; }
        auto operator<=>(const Iterator& other) const { return index_ <=> other.index_; }

    private:
        const float* first_ = nullptr;
        std::ptrdiff_t stride_ = 1;
        std::ptrdiff_t index_ = 0;
    };

    SampleValues() = default;
    SampleValues(std::vector<float> values) : own_(std::move(values)) {}
    SampleValues(std::initializer_list<float> values) : own_(values) {}
    SampleValues(std::shared_ptr<const SampleBlock> block, size_t column) : block_(std::move(block)), column_(column) {}

    /// Null while it is a vector of its own.
    const std::shared_ptr<const SampleBlock>& block() const { return block_; }
    size_t column() const { return column_; }

    bool empty() const { return !block_ && own_.empty(); }
    size_t size() const { return block_ ? block_->frameCount() : own_.size(); }
    float operator[](size_t index) const { return block_ ? block_->frame(index)[column_] : own_[index]; }
    float front() const { return (*this)[0]; }
    float back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return iteratorAt(0); }
    Iterator end() const { return iteratorAt(size()); }
    operator std::vector<float>() const;
    bool operator==(const SampleValues& other) const;

    std::vector<float>& edit() {
        if (block_) {
            leaveBlock();
        }
        return own_;
    }
    operator std::vector<float>&() { return edit(); }
    float& operator[](size_t index) { return edit()[index]; }
    auto begin() { return edit().begin(); }
    auto end() { return edit().end(); }

private:
    Iterator iteratorAt(size_t index) const {
        return block_ ? Iterator(block_->frame(0) + column_, block_->width(), index) : Iterator(own_.data(), 1, index);
    }
    void leaveBlock();

    std::vector<float> own_;
    std::shared_ptr<const SampleBlock> block_;
    size_t column_ = 0;
};

} // namespace clipweave
