#pragma once

#include "core/io/fbx/scene.h"

#include <set>

namespace clipweave::io::fbx {

/// FBX has three ways for a node to inherit scale, and a skeleton has one. This finds the transforms that put every
/// joint of the skeleton where the file has it.
class FbxPoser {
public:
    explicit FbxPoser(const std::vector<FbxNode>& nodes) : nodes_(nodes), states_(nodes.size() + 1) {}

    /// Bones whose own axes the file skews. Their children are still put in the right places.
    const std::set<int>& skewedParents() const { return skewedParents_; }

    /// Takes the nodes' own transforms, and leaves the bones'.
    void convert(std::vector<Transform>& locals);

private:
    struct State {
        Matrix world;
        Matrix unscaled;         ///< Without `scale`.
        Vec3 scale{1, 1, 1};     ///< Its own times `inherited`.
        Vec3 inherited{1, 1, 1}; ///< What it took from above along its own axes.
        Matrix asBone;
        bool isSkewed = false;
    };

    static State placeBelow(const State& parent, const Transform& local, FbxInheritance inheritance);

    const std::vector<FbxNode>& nodes_;
    std::vector<State> states_; ///< The world, then the nodes.
    std::set<int> skewedParents_;
};

} // namespace clipweave::io::fbx
