#pragma once

#include "core/io/fbx/scene.h"
#include "core/io/mesh_builder.h"

namespace clipweave::io::fbx {

/// Gives a mesh those of a file's images that it uses, each once.
class FbxTextures {
public:
    FbxTextures(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped);

    /// The Texture that names an image: `link` itself, or the first below it in a stack of layers or a graph of maps.
    std::optional<FbxScene::Link> imageBelow(const FbxScene::Link& link, int depth = 0);
    /// The name of the UV set that such a Texture asks for. May be empty.
    std::string_view uvSetOf(const FbxScene::Link& texture) const;
    /// Its image, tiling and wrapping, on UV set 0. It has no image if that cannot be read.
    TextureUse useOf(const FbxScene::Link& texture);

private:
    std::string pathOf(const FbxScene::Link& texture) const;
    int textureAt(const std::string& path);
    Result<std::string> imageBytes(const std::string& path) const;

    const FbxScene& scene_;
    MeshBuilder& builder_;
    std::vector<Message>& dropped_;
    std::map<std::string, int> textures_;
    std::map<std::string, const FbxRecord*> embedded_; ///< The content of images, by path.
};

} // namespace clipweave::io::fbx
