#include "widgets/timeline/time_axis.h"

#include "core/base/limits.h"

#include <cmath>

namespace clipweave::widgets {
namespace {

constexpr double widestFrame = 120;
constexpr double narrowestFrame = 1e-4;

} // namespace

Frame TimeAxis::tickStep() const {
    constexpr double labelWidth = 56;
    const double least = std::max(1.0, labelWidth / pixelsPerFrame_);
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (decade * multiple >= least) {
            return decade * multiple;
        }
    }
    return decade * 10;
}

void TimeAxis::setWidth(int width) {
    width_ = std::max(width, 1);
    if (fitted_) {
        fit(fittedFrames_);
    } else {
        emit changed();
    }
}

void TimeAxis::fit(FrameRange frames) {
    // More room on the right, where the next clip is dropped.
    const double left = std::min(24.0, width_ / 10.0);
    const double room = width_ * 0.92 - left;
    const double scale = std::clamp(room / std::max(frames.length(), 10.0), narrowestFrame, widestFrame);
    fittedFrames_ = frames;
    fitted_ = true;
    moveTo(frames.first - left / scale, scale);
}

void TimeAxis::zoomAround(double x, double factor) {
    const double scale = std::clamp(pixelsPerFrame_ * factor, narrowestFrame, widestFrame);
    fitted_ = false;
    moveTo(frameAt(x) - x / scale, scale);
}

void TimeAxis::panBy(double pixels) {
    fitted_ = false;
    moveTo(frameAt(pixels), pixelsPerFrame_);
}

void TimeAxis::reveal(Frame frame) {
    if (!visible().contains(frame)) {
        panBy(xOf(frame) - width_ * 0.1);
    }
}

void TimeAxis::moveTo(Frame first, double pixelsPerFrame) {
    first_ = std::clamp(first, -2 * limits::frames, limits::frames);
    pixelsPerFrame_ = pixelsPerFrame;
    emit changed();
}

} // namespace clipweave::widgets
