#pragma once

#include "core/io/gltf/document.h"
#include "core/model/source_scene.h"

namespace clipweave::io::gltf {

/// Makes bones of the joints, the animated nodes, the empty nodes below those, and all that lie above any of them.
/// A node that only holds a mesh is no bone: its mesh follows the bone above.
/// Fills `scene.boneNodes`, and returns each node's bone or `noBone`.
std::vector<int> readBones(const Document& document, Skeleton& skeleton, SourceScene& scene);

/// The joints of the largest skin, which give the bind pose even where there is no mesh.
std::vector<MeshJoint> readBindPose(const Document& document, const std::vector<int>& bones);

} // namespace clipweave::io::gltf
