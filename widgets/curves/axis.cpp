#include "widgets/curves/axis.h"

#include <algorithm>
#include <cmath>

namespace clipweave::widgets {

void ViewAxis::zoom(double factor, double pixel) {
    const double anchor = unitAt(pixel);
    pixelsPerUnit = std::copysign(std::clamp(std::abs(pixelsPerUnit) * factor, 1e-4, 1e6), pixelsPerUnit);
    origin = anchor - pixel / pixelsPerUnit;
}

void ViewAxis::fit(double firstUnit, double lastUnit, double firstPixel, double lastPixel) {
    pixelsPerUnit = (lastPixel - firstPixel) / (lastUnit - firstUnit);
    origin = firstUnit - firstPixel / pixelsPerUnit;
}

std::vector<double> ViewAxis::ticks(double size, double gap, double leastStep) const {
    const double least = std::max(gap / std::abs(pixelsPerUnit), leastStep);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    double step = 10 * decade;
    for (const double digit : {5, 2, 1}) {
        step = digit * decade >= least ? digit * decade : step;
    }
    const double first = std::ceil(std::min(origin, unitAt(size)) / step);
    const double last = std::floor(std::max(origin, unitAt(size)) / step);
    std::vector<double> found;
    for (int index = 0; index <= last - first && index < size; ++index) {
        found.push_back((first + index) * step);
    }
    return found;
}

} // namespace clipweave::widgets
