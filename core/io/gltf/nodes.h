#pragma once

#include "core/io/gltf/document.h"

namespace clipweave::io::gltf {

/// In its parent, as a rest transform: no scale in it is zero.
Transform transformOfNode(const Json& node);
/// Exactly as the file has it.
Matrix matrixOfNode(const Json& node);
/// In place of a matrix too, which no animated node may have.
void setTransform(Json& node, const Transform& local);

/// Refuses nodes that are no trees.
struct NodeTree {
    explicit NodeTree(const Document& document);

    std::vector<int> parents; ///< -1 for a root.
    std::vector<int> roots;   ///< The one above each node, or itself.
    std::vector<int> shown;   ///< The nodes of the first scene, parents first.
};

/// Leaves the default scene as the only one, with all joints that it needs. Returns whether others had nodes.
bool keepDefaultScene(Document& document);

/// What a channel of an animation moves, named directly or through KHR_animation_pointer. All of a node's weights are
/// one `Property::Morph`.
struct NodeProperty {
    int node = 0;
    Property property = Property::Location;

    auto operator<=>(const NodeProperty&) const = default;
};

/// Unset for anything else, such as a material's colour.
std::optional<NodeProperty> targetOfChannel(const Json& channel);
/// A channel's "target".
Json describeTarget(const NodeProperty& target);

constexpr std::string_view visiblePath = "extensions/KHR_node_visibility/visible";

} // namespace clipweave::io::gltf
