#pragma once

#include "core/render/body.h"

namespace clipweave::render {

/// Draws one pose into a small picture, with the camera following the figure: for thumbnails and moving previews.
/// Build the Body once for each skeleton. Needs no display, and is safe to call from any thread.
/// To show it in Qt: QImage(reinterpret_cast<const uchar*>(image.pixels.data()), w, h, QImage::Format_RGB32).copy().
Image renderPreview(const Body& body, const pose::WorldPose& pose, int width, int height,
                    Rgb colour = defaultBodyColour, const StageColours& stage = {});

} // namespace clipweave::render
