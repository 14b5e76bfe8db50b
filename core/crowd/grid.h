#pragma once

#include "core/math/vector.h"

#include <optional>
#include <span>
#include <vector>

namespace clipweave::crowd {

/// Points on the floor, sorted into square cells so that a search looks only at those nearby.
class FloorGrid {
public:
    struct Entry {
        Vec3 point;
        size_t item = 0;
    };

    FloorGrid() = default;
    /// Cells are larger than `leastCell` if there would else be more cells than points.
    FloorGrid(const std::vector<Entry>& entries, double leastCell);

    /// Replaces `found` with the items within `radius`.
    void gather(const Vec3& point, double radius, std::vector<size_t>& found) const;
    /// Unset if the grid is empty.
    std::optional<Entry> nearest(const Vec3& point) const;

private:
    int columnOf(double x) const;
    int rowOf(double z) const;
    /// The entries in part of one row of cells, which may reach outside the grid.
    std::span<const Entry> cells(int row, int firstColumn, int lastColumn) const;

    std::vector<Entry> entries_;
    std::vector<size_t> starts_; ///< Into `entries_`, for each cell and for the end.
    Vec3 low_;
    Vec3 high_;
    double cell_ = 1;
    int columns_ = 1;
    int rows_ = 0;
};

} // namespace clipweave::crowd
