#pragma once

#include "core/model/lookup.h"

#include <QObject>

namespace clipweave::widgets {

/// Which frames the ruler and the lanes show, and where. Positions are pixels from their left edge.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    double xOf(Frame frame) const { return (frame - first_) * pixelsPerFrame_; }
    Frame frameAt(double x) const { return first_ + x / pixelsPerFrame_; }
    double pixelsPerFrame() const { return pixelsPerFrame_; }
    int width() const { return width_; }
    FrameRange visible() const { return {first_, frameAt(width_)}; }
    /// The frames between labelled ticks: 1, 2 or 5 times a power of ten.
    Frame tickStep() const;

    /// After `fit`, and until the user pans or zooms, the same frames stay in view.
    void setWidth(int width);
    void fit(FrameRange frames);
    bool isFitted() const { return fitted_; }
    void zoomAround(double x, double factor);
    void panBy(double pixels);
    /// Pans only if `frame` is out of view, and then puts it near the left.
    void reveal(Frame frame);

signals:
    void changed();

private:
    void moveTo(Frame first, double pixelsPerFrame);

    Frame first_ = 0;
    double pixelsPerFrame_ = 6;
    int width_ = 800;
    bool fitted_ = false;
    FrameRange fittedFrames_;
};

} // namespace clipweave::widgets
