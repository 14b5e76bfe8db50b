#pragma once

#include "core/render/scene.h"

namespace clipweave::render {

/// Marks the world's origin on the floor, with a line along X and Z and an arrow that points forwards, along +Z.
class FloorAxes {
public:
    FloorAxes();

    /// It keeps its size in the picture as the camera moves away. It must outlive the scene.
    void addTo(Scene& scene, const Camera& camera, Rgb colourOfX, Rgb colourOfZ);

private:
    std::array<ShapeHandle, 2> lines_;
    std::array<ShapeHandle, 2> arrows_;
    pose::WorldPose size_;
};

} // namespace clipweave::render
