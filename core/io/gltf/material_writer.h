#pragma once

#include "core/io/gltf/document.h"

#include <map>

namespace clipweave::io::gltf {

/// Writes those of a Mesh's materials and images that are asked for, each once.
class MaterialWriter {
public:
    MaterialWriter(Document& document, const Mesh& mesh, Warnings& warnings)
        : document_(document), mesh_(mesh), warnings_(warnings) {}

    /// Its index in the document.
    int material(int index);

private:
    Json describe(const Material& material);
    /// glTF has alpha only in the colour texture, so FBX's separate image for it goes in there.
    int imageWithOpacity(const Material& material);
    int image(const Texture& texture);
    /// `merged` is an image of the document to use in place of the mesh's.
    void setTexture(Json& holder, const char* key, const TextureUse& use, int merged = -1);

    Document& document_;
    const Mesh& mesh_;
    Warnings& warnings_;
    std::map<int, int> materials_;
    std::map<std::pair<int, int>, int> images_; ///< By texture, and the texture of its opacity or -1.
};

} // namespace clipweave::io::gltf
