#include "core/math/polygon.h"

#include <algorithm>

namespace clipweave {
namespace {

/// Cuts off one convex corner after another whose triangle holds no other corner.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec3> corners) : corners_(corners), left_(corners.size()) {
        const auto count = static_cast<std::uint32_t>(corners.size());
        for (std::uint32_t index = 0; index < count; ++index) {
            ring_.push_back({(index + count - 1) % count, (index + 1) % count});
            normal_ += cross(corners[index] - corners[0], corners[ring_.back().next] - corners[0]);
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            if (!isConvex(index)) {
                reflex_.push_back(index);
            }
        }
    }

    std::vector<std::uint32_t> run() {
        // Keeps the time in proportion to the corners.
        constexpr size_t mostTestsForEach = 4096;
        std::uint32_t tip = 1;
        for (size_t misses = 0; left_ > 3 && misses < left_ && tests_ < mostTestsForEach * corners_.size();) {
            const bool fits = isEar(tip);
            misses = fits ? 0 : misses + 1;
            tip = fits ? cut(tip) : ring_[tip].next;
        }
        while (left_ >= 3) {
            tip = cut(tip);
        }
        return std::move(triangles_);
    }

private:
    struct Neighbours {
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
    };

    double turn(const Vec3& from, const Vec3& to, const Vec3& point) const {
        return dot(cross(to - from, point - from), normal_);
    }

    bool isConvex(std::uint32_t tip) const {
        return turn(corners_[ring_[tip].previous], corners_[tip], corners_[ring_[tip].next]) > 0;
    }

    bool isEar(std::uint32_t tip) {
        const Vec3& a = corners_[ring_[tip].previous];
        const Vec3& b = corners_[tip];
        const Vec3& c = corners_[ring_[tip].next];
        ++tests_;
        return isConvex(tip) && std::ranges::none_of(reflex_, [&](std::uint32_t other) {
                   const Vec3& point = corners_[other];
                   ++tests_;
                   return turn(c, a, point) >= 0 && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && point != a &&
                          point != b && point != c;
               });
    }

    /// Returns the next corner.
    std::uint32_t cut(std::uint32_t tip) {
        const auto [previous, next] = ring_[tip];
        triangles_.insert(triangles_.end(), {previous, tip, next});
        ring_[previous].next = next;
        ring_[next].previous = previous;
        --left_;
        return next;
    }

    std::span<const Vec3> corners_;
    std::vector<Neighbours> ring_;
    std::vector<std::uint32_t> reflex_; ///< Only these can lie in the triangle of a convex corner.
    std::vector<std::uint32_t> triangles_;
    Vec3 normal_;
    size_t left_;
    size_t tests_ = 0;
};

} // namespace

std::vector<std::uint32_t> triangulate(std::span<const Vec3> corners) {
    return corners.size() == 3 ? std::vector<std::uint32_t>{0, 1, 2} : EarClipper(corners).run();
}

} // namespace clipweave
