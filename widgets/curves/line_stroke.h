#pragma once

#include <QColor>
#include <QImage>
#include <QPolygonF>

namespace clipweave::widgets {

/// Draws a smooth, opaque line that never turns back in x, into an RGB32 image, in device-independent pixels.
/// Such a line covers one stretch of each pixel column, which is far quicker to fill than the outline that QPainter
/// makes of a wide, jagged line.
void strokeGraphLine(QImage& image, const QPolygonF& line, const QColor& colour, double thickness);

} // namespace clipweave::widgets
