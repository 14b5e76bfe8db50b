#pragma once

#include "core/pose/kinematics.h"
#include "core/render/shape_texture.h"

#include <memory>
#include <span>
#include <vector>

namespace clipweave::render {

/// A see-through part is drawn as solid where its alpha is at least this. So what is solid in it, as most of a head of
/// hair is, hides what it should however the triangles are sorted.
constexpr float solidAlpha = 0.99F;

/// A part of a mesh, with its material as the renderers use it.
struct ShapePart : MeshPart {
    Colour colour{1, 1, 1};
    Colour emission{};
    ShapeTexture texture{};
    ShapeTexture emissionTexture{};
    ShapeTexture opacityTexture{}; ///< Only its alpha counts.
    float alpha = 1;
    float alphaCutoff = 0; ///< Nothing solid is drawn where alpha is under this.
    float gloss = 0;       ///< The strength of highlights, 0 to 1.
    bool blends = false;   ///< What is under the cutoff is drawn see-through, after all that is solid.
    bool doubleSided = false;
    bool isUnlit = false;

    std::array<const ShapeTexture*, 3> textures() const { return {&texture, &emissionTexture, &opacityTexture}; }
    bool castsShadow() const { return alpha >= (blends ? 0.5F : alphaCutoff); }
};

/// Skinned triangles, ready for either renderer: textures are decoded and the parts that the user hid are left out.
struct Shape {
    std::vector<MeshJoint> joints;
    std::vector<ShapePart> parts;
    bool isRigid = false; ///< Every vertex follows its first joint alone.
};

using ShapeHandle = std::shared_ptr<const Shape>;

Shape shapeOfMesh(const Mesh& mesh);

/// A flat band through points on the floor, in the world. It has one joint and needs no pose.
Shape ribbonShape(std::span<const Vec3> points, double width);

/// The joint with the greatest weight.
inline size_t mainJointOf(const Vertex& vertex) {
    return vertex.joints[std::ranges::max_element(vertex.weights) - vertex.weights.begin()];
}

inline Vec3 positionOf(const Vertex& vertex) {
    return {vertex.position[0], vertex.position[1], vertex.position[2]};
}

inline Vec3 toVec3(const std::array<float, 3>& v) {
    return {v[0], v[1], v[2]};
}

inline std::array<float, 3> toFloats(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

} // namespace clipweave::render
