#pragma once

#include "core/render/scene.h"

namespace clipweave::render {

/// The sky, and the floor with its grid and shadows. resources/shaders/backdrop.frag is its twin for OpenGL.
Image renderBackdrop(const Scene& scene, const Lens& lens);

} // namespace clipweave::render
