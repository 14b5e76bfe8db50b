#include "widgets/curves/line_stroke.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace clipweave::widgets {
namespace {

/// What a line covers of one thin upright slice of the image. The default is nothing.
struct StrokeSlice {
    float top = 1e9F;
    float bottom = -1e9F;
};

std::vector<StrokeSlice> sliceLine(const QPolygonF& line, QPointF scale, int count) {
    std::vector<StrokeSlice> slices(static_cast<size_t>(count));
    for (qsizetype index = 0; index < line.size(); ++index) {
        QPointF from = line[std::max<qsizetype>(index - 1, 0)];
        QPointF to = line[index];
        if (to.x() < from.x()) {
            std::swap(from, to);
        }
        const double left = from.x() * scale.x();
        const double right = to.x() * scale.x();
        if (right < 0 || left >= count) {
            continue;
        }
        const double slope = (to.y() - from.y()) * scale.y() / std::max(right - left, 1e-9);
        const auto last = static_cast<int>(std::min<double>(right, count - 1));
        for (auto at = static_cast<int>(std::max(left, 0.0)); at <= last; ++at) {
            const auto enters = static_cast<float>(from.y() * scale.y() + slope * std::max(at - left, 0.0));
            const auto leaves = static_cast<float>(to.y() * scale.y() - slope * std::max(right - at - 1, 0.0));
            slices[at] = {std::min({slices[at].top, enters, leaves}), std::max({slices[at].bottom, enters, leaves})};
        }
    }
    return slices;
}

/// Sweeps a round pen along the slices.
std::vector<StrokeSlice> thickened(const std::vector<StrokeSlice>& slices, double radius, int slicesPerPixel) {
    const auto count = static_cast<int>(slices.size());
    const auto reach = static_cast<int>(std::max(radius * slicesPerPixel - 0.01, 0.0));
    std::vector<StrokeSlice> swept(slices.size());
    for (int offset = -reach; offset <= reach; ++offset) {
        const double across = static_cast<double>(offset) / slicesPerPixel;
        const auto half = static_cast<float>(std::sqrt(radius * radius - across * across));
        for (int at = std::max(0, -offset); at < std::min(count, count - offset); ++at) {
            swept[at].top = std::min(swept[at].top, slices[at + offset].top - half);
            swept[at].bottom = std::max(swept[at].bottom, slices[at + offset].bottom + half);
        }
    }
    return swept;
}

/// `share` is out of 256.
QRgb blendedPixel(QRgb under, QRgb over, unsigned share) {
    const auto blend = [&](unsigned mask) {
        return (((under & mask) * (256 - share) + (over & mask) * share) >> 8U) & mask;
    };
    return 0xff000000U | blend(0xff00ffU) | blend(0xff00U);
}

} // namespace

void strokeGraphLine(QImage& image, const QPolygonF& line, const QColor& colour, double thickness) {
    const double ratio = image.devicePixelRatio();
    const int slicesPerPixel = thickness > 1 ? 3 : 1;
    const int width = image.width();
    const auto height = static_cast<float>(image.height());
    const std::vector<StrokeSlice> slices =
        thickened(sliceLine(line, {ratio * slicesPerPixel, ratio}, width * slicesPerPixel), thickness * ratio / 2,
                  slicesPerPixel);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const QRgb ink = colour.rgb();
    const float fullShare = 256.0F / static_cast<float>(slicesPerPixel);
    for (int x = 0; x < width; ++x) {
        const StrokeSlice* column = &slices[static_cast<size_t>(x) * slicesPerPixel];
        StrokeSlice whole;
        for (int slice = 0; slice < slicesPerPixel; ++slice) {
            whole = {std::min(whole.top, column[slice].top), std::max(whole.bottom, column[slice].bottom)};
        }
        const auto end = static_cast<int>(std::clamp(whole.bottom + 1, 0.0F, height));
        for (auto y = static_cast<int>(std::clamp(whole.top, 0.0F, height)); y < end; ++y) {
            const auto top = static_cast<float>(y);
            float covered = 0;
            for (int slice = 0; slice < slicesPerPixel; ++slice) {
                covered += std::max(0.0F, std::min(top + 1, column[slice].bottom) - std::max(top, column[slice].top));
            }
            QRgb& pixel = pixels[static_cast<size_t>(y) * width + x];
            pixel = blendedPixel(pixel, ink, static_cast<unsigned>(covered * fullShare));
        }
    }
}

} // namespace clipweave::widgets
