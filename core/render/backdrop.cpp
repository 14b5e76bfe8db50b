#include "core/render/backdrop.h"

#include "core/base/parallel.h"
#include "core/render/raster.h"
#include "core/render/shape_poser.h"

namespace clipweave::render {
namespace {

/// How much of each pixel lies in shadow, 0 to 255.
using ShadowMask = std::vector<std::uint8_t>;

void castShadow(const Figure& figure, const Lens& lens, ShadowMask& mask) {
    const int width = static_cast<int>(lens.width);
    const ShapePoser poser(*figure.shadow, figure.pose);
    std::vector<RasterPoint> points;
    for (const ShapePart& part : figure.shadow->parts) {
        if (!poser.shows(part) || !part.castsShadow()) {
            continue;
        }
        const PosedPart posed = poser.posed(part);
        points.clear();
        for (const PosedVertex& vertex : posed.vertices) {
            const auto pixel = lens.project(shadowOf(toVec3(vertex.position)));
            points.push_back(pixel ? RasterPoint{static_cast<float>(pixel->x), static_cast<float>(pixel->y), 1}
                                   : RasterPoint{});
        }
        const auto& indices = *posed.indices;
        for (size_t index = 0; index + 2 < indices.size(); index += 3) {
            const std::array corners{points[indices[index]], points[indices[index + 1]], points[indices[index + 2]]};
            const bool isLit = part.doubleSided || signedArea(corners[0], corners[1], corners[2]) < 0;
            if (isLit && corners[0].nearness * corners[1].nearness * corners[2].nearness > 0) {
                rasterise(corners, width, 0, static_cast<int>(lens.height), [&](const Fragment& fragment) {
                    mask[static_cast<size_t>(fragment.y) * width + fragment.x] = 255;
                });
            }
        }
    }
}

/// A box blur along rows, written out transposed, so that two calls blur both ways.
ShadowMask blurAndTranspose(const ShadowMask& mask, int width, int height, int radius) {
    ShadowMask blurred(mask.size());
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &mask[static_cast<size_t>(y) * width];
        int sum = 0;
        for (int x = -radius; x <= radius; ++x) {
            sum += row[std::clamp(x, 0, width - 1)];
        }
        for (int x = 0; x < width; ++x) {
            if (sum != 0) {
                blurred[static_cast<size_t>(x) * height + y] = static_cast<std::uint8_t>(sum / (2 * radius + 1));
            }
            sum += row[std::min(x + radius + 1, width - 1)] - row[std::max(x - radius, 0)];
        }
    }
    return blurred;
}

ShadowMask shadowsOf(const Scene& scene, const Lens& lens) {
    const int width = static_cast<int>(lens.width);
    const int height = static_cast<int>(lens.height);
    ShadowMask mask(static_cast<size_t>(width) * height);
    for (const Figure& figure : scene.figures) {
        if (figure.shadow) {
            castShadow(figure, lens, mask);
        }
    }
    const int radius = static_cast<int>(shadowBlurFor(lens));
    const int transposedWidth = height;
    const int transposedHeight = width;
    return blurAndTranspose(blurAndTranspose(mask, width, height, radius), transposedWidth, transposedHeight,
                            (radius + 1) / 2);
}

/// How much of a pixel a grid line covers. `step` is how many cells the pixel spans; crowded lines fade out.
float gridLine(double cells, double step) {
    const double away = std::abs(cells - std::floor(cells + 0.5)) / (step + 1e-12);
    return static_cast<float>(std::max(0.0, 1 - away) * std::max(0.0, 1 - step * 5));
}

void paintRow(const Scene& scene, const Lens& lens, const ShadowMask& shadows, int y, Image& image) {
    const Colour horizon = toColour(scene.colours.horizon);
    const Vec3 first =
        lens.ahead * lens.focalLength + lens.right * (0.5 - lens.width / 2) + lens.up * (lens.height / 2 - y - 0.5);
    std::uint32_t* row = &image.at(0, y);
    const double reach = -lens.eye.y / first.y;
    if (!std::isfinite(reach) || reach <= 0) {
        const auto rise = static_cast<float>(smoothStep(std::abs(first.y) / lens.focalLength * 3));
        std::fill_n(row, image.width, 0xff000000 | toRgb(mix(horizon, toColour(scene.colours.sky), rise)));
        return;
    }
    // The camera never rolls, so a row of pixels meets the floor in evenly spaced points.
    const FloorScale scale = floorScaleFor(lens.camera);
    const Colour floor = toColour(scene.colours.floor);
    const Colour grid = toColour(scene.colours.grid);
    const Vec3 perColumn = lens.right * reach;
    for (int x = 0; x < image.width; ++x) {
        const Vec3 ray = first + lens.right * x;
        const Vec3 point = lens.eye + ray * reach;
        const Vec3 offset = onFloor(point - lens.camera.target) / scale.reach;
        Colour colour = floor;
        if (scene.showsGrid) {
            const Vec3 perRow = (lens.up - ray * (lens.up.y / ray.y)) * reach;
            const float line =
                std::max(gridLine(point.x / scale.cell, (std::abs(perColumn.x) + std::abs(perRow.x)) / scale.cell),
                         gridLine(point.z / scale.cell, (std::abs(perColumn.z) + std::abs(perRow.z)) / scale.cell));
            colour = mix(floor, grid, line * gridStrength);
        }
        const float shadow = static_cast<float>(shadows[static_cast<size_t>(y) * image.width + x]) / 255;
        colour = mix(horizon, colour, static_cast<float>(1 / (1 + dot(offset, offset))));
        row[x] = 0xff000000 | toRgb(colour * (1 - shadowStrength * shadow));
    }
}

} // namespace

Image renderBackdrop(const Scene& scene, const Lens& lens) {
    Image image(static_cast<int>(lens.width), static_cast<int>(lens.height));
    const ShadowMask shadows = shadowsOf(scene, lens);
    parallelFor(static_cast<size_t>(image.height), 32, [&](size_t begin, size_t end) {
        for (size_t y = begin; y < end; ++y) {
            paintRow(scene, lens, shadows, static_cast<int>(y), image);
        }
    });
    return image;
}

} // namespace clipweave::render
