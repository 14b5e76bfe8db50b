#pragma once

#include "core/io/fbx/scene.h"

namespace clipweave::io::fbx {

/// Each bone in its parent, as it was when the skins were bound. `saved` is the same for the pose in which the file was
/// saved; whatever the bind pose does not state, or states to within rounding, is taken from it.
std::vector<Transform> readFbxBindPose(const FbxScene& scene, const std::vector<Transform>& saved);

} // namespace clipweave::io::fbx
