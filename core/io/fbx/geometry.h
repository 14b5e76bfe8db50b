#pragma once

#include "core/io/fbx/scene.h"
#include "core/model/mesh.h"

#include <map>

namespace clipweave::io::fbx {

/// The triangles of a mesh that have one material.
struct FbxSurface {
    std::vector<Vertex> vertices;      ///< One for each corner of each polygon, not yet bound to joints.
    std::vector<std::uint32_t> points; ///< For each vertex, the control point by which a skin names it.
    std::vector<std::uint32_t> indices;
    std::vector<std::array<float, 2>> secondUvs; ///< For each vertex, if a second set was asked for.
};

struct FbxGeometry {
    size_t pointCount = 0;
    std::map<size_t, FbxSurface> surfaces; ///< By the place of their material among the model's.
};

/// Throws a Refusal if the polygons are damaged. A damaged normal, colour or texture coordinate is left out.
FbxGeometry readFbxGeometry(const FbxScene& scene, const FbxRecord& geometry, const FbxRecord* secondUvs);

} // namespace clipweave::io::fbx
