#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace clipweave::render {

/// A corner of a triangle in the picture.
struct RasterPoint {
    float x = 0;
    float y = 0;
    float nearness = 0; ///< One over the depth, which is linear across the picture; 0 if the point cannot be drawn.
};

constexpr size_t samplesPerPixel = 4;

/// What a triangle covers of one pixel.
struct Fragment {
    int x = 0;
    int y = 0;
    std::array<float, samplesPerPixel> nearness{}; ///< 0 at a sample that is not covered.
    std::array<float, 3> shares{};                 ///< Of the corners at a covered point, not yet corrected for depth.
};

/// Twice the area; negative for a triangle that faces the eye, since y runs down.
inline float signedArea(const RasterPoint& a, const RasterPoint& b, const RasterPoint& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Calls `visit(fragment)` for each pixel that the triangle touches, in rows `top` up to `bottom`.
template <class Visit>
void rasterise(const std::array<RasterPoint, 3>& corners, int width, int top, int bottom, const Visit& visit) {
    // A rotated grid, which gives near-level and near-upright edges four steps each.
    constexpr std::array<float, samplesPerPixel> sampleX{0.375F, 0.875F, 0.125F, 0.625F};
    constexpr std::array<float, samplesPerPixel> sampleY{0.125F, 0.375F, 0.625F, 0.875F};
    constexpr float slack = -1e-5F; // Rounding must not open cracks between neighbours.

    const auto& [a, b, c] = corners;
    const float area = signedArea(a, b, c);
    if (std::abs(area) < 1e-7F) {
        return;
    }
    const auto pixel = [](float value, int low, int high) {
        return static_cast<int>(std::clamp(value, static_cast<float>(low), static_cast<float>(high)));
    };
    const int left = pixel(std::min({a.x, b.x, c.x}), 0, width);
    const int right = pixel(std::max({a.x, b.x, c.x}) + 1, 0, width);
    const int end = pixel(std::max({a.y, b.y, c.y}) + 1, top, bottom);
    const float bPerX = (c.y - a.y) / area;
    const float bPerY = (a.x - c.x) / area;
    const float cPerX = (a.y - b.y) / area;
    const float cPerY = (b.x - a.x) / area;

    Fragment fragment;
    for (fragment.y = pixel(std::min({a.y, b.y, c.y}), top, bottom); fragment.y < end; ++fragment.y) {
        const float down = static_cast<float>(fragment.y) - a.y;
        for (fragment.x = left; fragment.x < right; ++fragment.x) {
            const float across = static_cast<float>(fragment.x) - a.x;
            bool isTouched = false;
            for (size_t sample = 0; sample < samplesPerPixel; ++sample) {
                const float ofB = (across + sampleX[sample]) * bPerX + (down + sampleY[sample]) * bPerY;
                const float ofC = (across + sampleX[sample]) * cPerX + (down + sampleY[sample]) * cPerY;
                const float ofA = 1 - ofB - ofC;
                fragment.nearness[sample] = 0;
                if (ofA >= slack && ofB >= slack && ofC >= slack) {
                    fragment.nearness[sample] = ofA * a.nearness + ofB * b.nearness + ofC * c.nearness;
                    fragment.shares = {ofA, ofB, ofC};
                    isTouched = true;
                }
            }
            if (isTouched) {
                visit(fragment);
            }
        }
    }
}

} // namespace clipweave::render
