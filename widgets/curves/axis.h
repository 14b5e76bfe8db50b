#pragma once

#include <vector>

namespace clipweave::widgets {

/// Between pixels and frames or values, along one side of a view.
struct ViewAxis {
    double origin = 0;        ///< What pixel 0 shows.
    double pixelsPerUnit = 1; ///< Negative for values, which rise up the screen.

    double pixelOf(double unit) const { return (unit - origin) * pixelsPerUnit; }
    double unitAt(double pixel) const { return origin + pixel / pixelsPerUnit; }

    void pan(double pixels) { origin -= pixels / pixelsPerUnit; }
    /// What is at `pixel` stays there.
    void zoom(double factor, double pixel);
    /// Shows two different units at two different pixels.
    void fit(double firstUnit, double lastUnit, double firstPixel, double lastPixel);
    /// The multiples of a round step between pixel 0 and `size`, at least `gap` pixels and `leastStep` units apart.
    std::vector<double> ticks(double size, double gap, double leastStep = 0) const;
};

} // namespace clipweave::widgets
