#pragma once

#include "core/io/fbx/scalars.h"

namespace clipweave::io::fbx {

/// Gives the builder the scene's meshes, with their skins, shapes and materials, made right-handed for `axes`.
/// A skinned mesh that is no bone becomes one if it has vertices with no weight. Throws a Refusal.
void readFbxMesh(const FbxScene& scene, const FbxScalars& scalars, const FileAxes& axes, MeshBuilder& builder,
                 Skeleton& skeleton, ImportReport& report);

} // namespace clipweave::io::fbx
