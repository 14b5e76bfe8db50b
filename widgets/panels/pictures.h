#pragma once

#include "core/render/image.h"
#include "widgets/theme/theme.h"

#include <QImage>
#include <QPainter>

namespace clipweave::widgets {

inline QImage toQImage(const render::Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height, QImage::Format_RGB32)
        .copy();
}

/// Fills `area`, with round corners. A null picture leaves a blank in its place.
inline void drawRoundedPicture(QPainter& painter, const QRect& area, const QImage& picture) {
    QBrush brush(theme().base);
    if (!picture.isNull()) {
        const double scale = static_cast<double>(area.width()) / picture.width();
        brush = QBrush(picture);
        brush.setTransform(QTransform::fromTranslate(area.left(), area.top()).scale(scale, scale));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, 4, 4);
}

} // namespace clipweave::widgets
