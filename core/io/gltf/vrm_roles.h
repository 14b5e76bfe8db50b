#pragma once

#include "core/io/gltf/file.h"

namespace clipweave {

/// The roles in the humanoid table of a VRM 0 or 1 model or a VRM animation, without Root. Empty for any other file.
RoleMap readVrmRoles(const GltfFile& file, const std::vector<GltfNodePlace>& nodes);

} // namespace clipweave
