#pragma once

#include <map>
#include <string>
#include <vector>

namespace clipweave {

/// The glTF scene that a skeleton came in, with all that Clipweave does not draw or understand. The skeleton's mesh is
/// made from it, and a glTF export writes the motion into it.
struct SourceScene {
    /// A GLB file that names no other file: one scene, unpacked, in metres with Y up. Its animations have only the
    /// channels that no clip holds.
    std::string glb;
    std::map<std::string, int> boneNodes; ///< By the bone's name.
    /// For each node with morph targets, the name of the weight that drives each one.
    std::map<int, std::vector<std::string>> morphNames;
    bool isVrm = false; ///< A VRM model, of version 0 or 1.
};

} // namespace clipweave
