#pragma once

#include "core/io/fbx/textures.h"

namespace clipweave::io::fbx {

/// The LayerElementUV records of a geometry that become a part's two UV sets. Either may be null.
struct FbxUvSets {
    const FbxRecord* first = nullptr;
    const FbxRecord* second = nullptr;
};

/// Gives a mesh those of a file's materials that it uses, each once.
class FbxMaterials {
public:
    FbxMaterials(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped);

    /// The second is one that a texture of these materials asks for, or else the geometry's second.
    FbxUvSets uvSetsFor(const FbxRecord& geometry, std::span<const FbxScene::Link> materials);
    /// Its index among the mesh's materials.
    int indexOf(const FbxScene::Link& material, const FbxUvSets& uvSets);

private:
    /// For each of `textureUses`.
    using Images = std::array<std::optional<FbxScene::Link>, textureUses.size()>;

    const Images& imagesOf(const FbxScene::Link& material);

    const FbxScene& scene_;
    MeshBuilder& builder_;
    std::vector<Message>& dropped_;
    FbxTextures textures_;
    std::map<std::int64_t, Images> images_;
    std::map<std::pair<std::int64_t, std::array<int, textureUses.size()>>, int> materials_; ///< By id and UV sets.
};

} // namespace clipweave::io::fbx
