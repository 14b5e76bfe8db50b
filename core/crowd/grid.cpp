#include "core/crowd/grid.h"

#include <numeric>

namespace clipweave::crowd {

FloorGrid::FloorGrid(const std::vector<Entry>& entries, double leastCell) {
    if (entries.empty()) {
        return;
    }
    low_ = high_ = entries.front().point;
    for (const Entry& entry : entries) {
        low_ = {std::min(low_.x, entry.point.x), 0, std::min(low_.z, entry.point.z)};
        high_ = {std::max(high_.x, entry.point.x), 0, std::max(high_.z, entry.point.z)};
    }
    const Vec3 size = high_ - low_;
    const auto count = static_cast<double>(entries.size());
    cell_ = std::max({leastCell, std::sqrt(size.x * size.z / count), (size.x + size.z) / count});
    columns_ = static_cast<int>(size.x / cell_) + 1;
    rows_ = static_cast<int>(size.z / cell_) + 1;
    const auto cellOf = [&](const Entry& entry) { return rowOf(entry.point.z) * columns_ + columnOf(entry.point.x); };
    starts_.assign(static_cast<size_t>(columns_) * rows_ + 1, 0);
    for (const Entry& entry : entries) {
        ++starts_[cellOf(entry)];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(entries.size());
    for (const Entry& entry : entries) {
        entries_[--starts_[cellOf(entry)]] = entry;
    }
}

int FloorGrid::columnOf(double x) const {
    return static_cast<int>(std::clamp((x - low_.x) / cell_, 0.0, columns_ - 1.0));
}

int FloorGrid::rowOf(double z) const {
    return static_cast<int>(std::clamp((z - low_.z) / cell_, 0.0, rows_ - 1.0));
}

std::span<const FloorGrid::Entry> FloorGrid::cells(int row, int firstColumn, int lastColumn) const {
    if (row < 0 || row >= rows_ || lastColumn < 0 || firstColumn >= columns_) {
        return {};
    }
    const size_t first = starts_[row * columns_ + std::max(firstColumn, 0)];
    return std::span(entries_).subspan(first, starts_[row * columns_ + std::min(lastColumn + 1, columns_)] - first);
}

void FloorGrid::gather(const Vec3& point, double radius, std::vector<size_t>& found) const {
    found.clear();
    if (entries_.empty()) {
        return;
    }
    for (int row = rowOf(point.z - radius); row <= rowOf(point.z + radius); ++row) {
        for (const Entry& entry : cells(row, columnOf(point.x - radius), columnOf(point.x + radius))) {
            if (dot(entry.point - point, entry.point - point) <= radius * radius) {
                found.push_back(entry.item);
            }
        }
    }
}

std::optional<FloorGrid::Entry> FloorGrid::nearest(const Vec3& point) const {
    if (entries_.empty()) {
        return std::nullopt;
    }
    const Entry* best = &entries_.front();
    double bestSquared = HUGE_VAL;
    const auto consider = [&](std::span<const Entry> some) {
        for (const Entry& entry : some) {
            if (const double squared = dot(entry.point - point, entry.point - point); squared < bestSquared) {
                bestSquared = squared;
                best = &entry;
            }
        }
    };
    const Vec3 outside = point - Vec3{std::clamp(point.x, low_.x, high_.x), 0, std::clamp(point.z, low_.z, high_.z)};
    const int column = columnOf(point.x);
    const int row = rowOf(point.z);
    consider(cells(row, column, column));
    for (int ring = 1; ring < std::max(rows_, columns_); ++ring) {
        if (const double inside = (ring - 1) * cell_; dot(outside, outside) + inside * inside >= bestSquared) {
            break;
        }
        consider(cells(row - ring, column - ring, column + ring));
        consider(cells(row + ring, column - ring, column + ring));
        for (int between = std::max(0, row - ring + 1); between < std::min(rows_, row + ring); ++between) {
            consider(cells(between, column - ring, column - ring));
            consider(cells(between, column + ring, column + ring));
        }
    }
    return *best;
}

} // namespace clipweave::crowd
