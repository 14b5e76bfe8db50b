#pragma once

#include "core/io/gltf/document.h"
#include "core/io/mesh_builder.h"

namespace clipweave::io::gltf {

/// OpenGL's numbers, in the order of Wrap.
constexpr std::array wrapNumbers{10497, 33071, 33648};
constexpr int nearestFilter = 9728;

/// Adds all of the materials, in their order, and the images that they draw with.
void readMaterials(const Document& document, MeshBuilder& builder);

} // namespace clipweave::io::gltf
