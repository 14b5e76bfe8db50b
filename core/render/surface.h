#pragma once

#include "core/render/raster.h"
#include "core/render/scene.h"

namespace clipweave {

/// A vertex, skinned and projected.
struct SurfacePoint {
    RasterPoint pixel;
    std::array<float, 3> normal{};
    std::array<float, 2> uv{};
    Colour colour;
    Colour tint; ///< Already scaled by its strength.
    float tintStrength = 0;
    float alpha = 1;
    float height = 0; ///< Above the floor.
};

/// One part of one figure, as the software renderer draws it.
struct Surface {
    const Figure* figure = nullptr;
    const ShapePart* part = nullptr;
    std::vector<SurfacePoint> points;
};

std::vector<Surface> projectFigure(const Figure& figure, const Lens& lens);

struct Paint {
    Colour colour;
    float opacity = 1;
};

/// Lights surfaces. resources/shaders/figure.frag is its twin for OpenGL.
class SurfaceShader {
public:
    SurfaceShader(const Scene& scene, const Lens& lens);

    /// `shares` are a fragment's. The opacity is 0 where a texture cuts the surface out.
    Paint shade(const Surface& surface, const std::array<const SurfacePoint*, 3>& corners,
                std::array<float, 3> shares) const;

private:
    Vec3 toEye_;
    Vec3 halfway_;
    Colour floor_;
};

} // namespace clipweave
