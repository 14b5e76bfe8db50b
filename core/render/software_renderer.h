#pragma once

#include "core/render/scene.h"

namespace clipweave::render {

/// Draws a scene without a display, anti-aliased, on all cores. The same input gives the same pixels.
Image renderScene(const Scene& scene, const Camera& camera, int width, int height);

} // namespace clipweave::render
