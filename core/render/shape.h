#pragma once

#include "core/pose/kinematics.h"
#include "core/render/colour.h"
#include "core/render/image.h"

#include <memory>
#include <span>
#include <vector>

namespace clipweave {

struct ShapePart {
    Shared<std::vector<Vertex>> vertices;
    Shared<std::vector<std::uint32_t>> indices;
    Colour colour{1, 1, 1};
    Colour emission;
    std::shared_ptr<const Image> texture; ///< May be null.
    float alpha = 1;
    float alphaCutoff = 0; ///< Nothing is drawn where alpha is under this.
    float gloss = 0;       ///< The strength of highlights, 0 to 1.
    bool doubleSided = false;
};

/// Skinned triangles, ready for either renderer: textures are decoded and hidden parts are left out.
struct Shape {
    std::vector<MeshJoint> joints;
    std::vector<ShapePart> parts;
    bool isRigid = false; ///< Every vertex follows its first joint alone.
};

using ShapeHandle = std::shared_ptr<const Shape>;

/// The visible parts of a mesh.
Shape shapeOfMesh(const Mesh& mesh);

/// A flat band through points on the floor, in the world. It has one joint and needs no pose.
Shape ribbonShape(std::span<const Vec3> points, double width);

/// One matrix for each joint. A null pose, or one that lacks the bone, leaves a joint as it was modelled.
void skinMatrices(const Shape& shape, const WorldPose* pose, std::vector<Matrix>& matrices);

/// The weighted sum of a vertex's matrices.
Matrix blendedMatrix(const Vertex& vertex, const std::vector<Matrix>& matrices);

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

} // namespace clipweave
