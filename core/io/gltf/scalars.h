#pragma once

#include "core/io/gltf/nodes.h"
#include "core/io/mesh_builder.h"
#include "core/model/source_scene.h"

namespace clipweave::io::gltf {

/// How a skeleton's morph weights and visibilities reach one node. The numbers are those of a MeshBuilder.
struct NodeScalars {
    /// A VRM expression's share in one of the node's targets.
    struct Mix {
        int morph = 0;
        int target = 0;
        double weight = 1;
    };

    std::vector<int> morphs; ///< For each target.
    std::vector<Mix> mixes;
    int expression = -1; ///< The morph that the node's translation stands for in a VRM animation.
    int visibility = -1;
};

/// What a node is called in the skeleton: by its own name, its mesh's or its index.
std::string nameOfNode(const Json& root, int node);

/// For SourceScene::morphNames. Targets of one name share a weight, unless the file sets or moves them apart.
std::map<int, std::vector<std::string>> chooseMorphNames(const Document& document);

/// Declares the scene's scalars to `builder`, always in the same order, and returns them by node.
std::vector<NodeScalars> declareScalars(const Document& document, const SourceScene& scene, MeshBuilder& builder);

} // namespace clipweave::io::gltf
