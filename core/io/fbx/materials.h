#pragma once

#include "core/io/fbx/scene.h"
#include "core/io/mesh_builder.h"

#include <map>

namespace clipweave {

/// Gives a mesh those of a file's materials and images that it uses, each once.
class FbxMaterials {
public:
    FbxMaterials(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped);

    /// Its index among the mesh's materials.
    int indexOf(const FbxScene::Link& material);

private:
    /// The first texture that drives one of these properties, or -1.
    int textureFor(std::int64_t material, std::initializer_list<std::string_view> properties);
    int textureAt(const std::string& path);
    Result<std::string> imageBytes(const std::string& path) const;

    const FbxScene& scene_;
    MeshBuilder& builder_;
    std::vector<Message>& dropped_;
    std::map<std::int64_t, int> materials_;
    std::map<std::string, int> textures_;
    std::map<std::string, const FbxRecord*> embedded_; ///< The content of images, by path.
};

} // namespace clipweave
