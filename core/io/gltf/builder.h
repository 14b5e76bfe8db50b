#pragma once

#include "core/model/skeleton.h"

#include <tiny_gltf.h>

#include <map>
#include <span>

namespace clipweave {

/// A glTF that is being written, with all of its data in one buffer.
class GltfBuilder {
public:
    GltfBuilder();

    tinygltf::Model& model() { return model_; }

    /// Each returns the index of what it added. `type` and `target` are tinygltf's constants.
    int addView(std::span<const std::byte> bytes, int target = 0);
    int addFloats(std::span<const float> values, int type, int target = 0, bool withBounds = false);
    int addIntegers(std::span<const std::uint32_t> values, int type, int target);
    /// A parent of -1 is the scene.
    int addNode(tinygltf::Node node, int parent);

    std::string finish(bool isBinary);

private:
    int addAccessor(int view, int componentType, int type, size_t numbers);

    tinygltf::Model model_;
};

/// Puts skeletons' skins and meshes into a glTF. Characters of one skeleton share its data.
class GltfMeshWriter {
public:
    GltfMeshWriter(GltfBuilder& builder, bool withMesh) : builder_(builder), withMesh_(withMesh) {}

    /// The skeleton's bones must be the nodes from `firstNode` on.
    void add(const Skeleton& skeleton, int firstNode, const std::string& name);

private:
    struct Part {
        std::string name;
        int mesh = 0;
        int bone = noBone; ///< Set for a rigid part.
        size_t skin = 0;
    };

    struct Written {
        int firstJoint = 0;            ///< The first bone that the skins list.
        std::vector<int> bindMatrices; ///< An accessor for each skin; there is at least one.
        std::vector<Part> parts;
    };

    Written write(const Skeleton& skeleton);
    int writeMaterials(const Mesh& mesh);
    int writePart(const MeshPart& part, const Mesh& mesh, const MeshJoint* rigidJoint, int firstMaterial,
                  int firstJoint);

    GltfBuilder& builder_;
    bool withMesh_;
    std::map<SkeletonId, Written> written_;
};

} // namespace clipweave
