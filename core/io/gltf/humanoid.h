#pragma once

#include "core/io/gltf/json_tree.h"
#include "core/model/skeleton.h"

namespace clipweave::io::gltf {

/// A bone of VRM's humanoid, and the bone of a skeleton that plays it.
struct HumanoidBone {
    std::string name;
    int parent = noBone; ///< Among the humanoid's.
    int bone = 0;
};

/// Parents first. It goes by the skeleton's roles, and for the rest by the table of the VRM that it came in, whose JSON
/// is `source`. Empty if a bone that VRM requires is missing, and `missing` then names it.
std::vector<HumanoidBone> humanoidOf(const Skeleton& skeleton, const Json& source, std::string& missing);

/// `noBone` if the source scene's node is none.
int boneOfNode(const Skeleton& skeleton, int node);

} // namespace clipweave::io::gltf
