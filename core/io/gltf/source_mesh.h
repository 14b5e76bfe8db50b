#pragma once

#include "core/model/skeleton.h"

#include <string>

namespace clipweave::io::gltf {

/// Gives a skeleton that has its source scene the mesh, morphs and visibilities of that. It may throw a Refusal.
void makeMeshFromScene(Skeleton& skeleton, const std::string& fileName);

} // namespace clipweave::io::gltf
