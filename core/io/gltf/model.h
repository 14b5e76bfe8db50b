#pragma once

#include "core/io/gltf/nodes.h"

#include <span>

namespace clipweave::io::gltf {

/// A node's weights or visibility, or a VRM expression's translation, as it follows from a skeleton's scalars.
struct ScalarTarget {
    NodeProperty target;
    std::vector<Channel> inputs;
    std::function<std::vector<double>(std::span<const double> inputs)> outputs;
    bool isAffine = true; ///< If so, the keys of the inputs serve for the outputs. Steps always do.
};

/// A skeleton with its mesh as a glTF of its own, in which nothing moves yet.
struct Model {
    Document document;
    std::vector<int> boneNodes;
    std::vector<ScalarTarget> scalars;
};

/// Of a skeleton that has a source scene: all of that but the parts that the user hid.
Model modelOfScene(const Skeleton& skeleton, const std::string& fileName);

/// A node for each bone, and `parts` of the skeleton's mesh. Even with no parts there is a skin, which tells other
/// programs that the nodes are bones. Adds what glTF cannot hold to `warnings`.
Model modelOfMesh(const Skeleton& skeleton, std::span<const MeshPart* const> parts, Warnings& warnings);

Json nodeOfBone(const Bone& bone);
/// A parent of -1 is the scene.
void attachNode(Json& root, int node, int parent);

} // namespace clipweave::io::gltf
