#pragma once

#include "core/render/raster.h"
#include "core/render/scene.h"
#include "core/render/shape_poser.h"

namespace clipweave::render {

/// A vertex, skinned and projected.
struct SurfacePoint {
    RasterPoint pixel;
    PosedVertex world;
    UvPair uvs{};
    Colour colour;
    Colour tint; ///< Already scaled by its strength.
    float tintStrength = 0;
    float alpha = 1;
};

/// One part of one figure, as the software renderer draws it.
struct Surface {
    const Figure* figure = nullptr;
    const ShapePart* part = nullptr;
    std::vector<SurfacePoint> points;
    Shared<std::vector<std::uint32_t>> indices;
    double depth = 0; ///< Of one that blends, whose triangles are then sorted too.

    bool blends() const { return part->blends && figure->layer == DrawLayer::Solid; }
};

std::vector<Surface> projectFigure(const Figure& figure, const Lens& lens);

/// Lights surfaces. resources/shaders/figure.frag is its twin for OpenGL.
class SurfaceShader {
public:
    SurfaceShader(const Scene& scene, const Lens& lens);

    /// `shares` are a fragment's. The opacity is 0 where the surface is cut out. One that blends is shaded twice:
    /// for what is solid in it, and `isSeeThrough` for the rest.
    Paint shade(const Surface& surface, const std::array<const SurfacePoint*, 3>& corners, std::array<float, 3> shares,
                bool isSeeThrough) const;

private:
    Vec3 toEye_;
    Vec3 halfway_;
    Colour floor_;
};

} // namespace clipweave::render
