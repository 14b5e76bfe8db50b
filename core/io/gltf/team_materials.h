#pragma once

#include "core/io/gltf/document.h"
#include "core/model/basics.h"

#include <map>

namespace clipweave::io::gltf {

/// Adds copies of a document's meshes, materials and colour textures in one team's tint, each once. The meshes share
/// their vertices with the originals.
class TeamMaterials {
public:
    TeamMaterials(Document& document, std::string team, Rgb colour)
        : document_(document), team_(std::move(team)), colour_(colour) {}

    /// The index of that mesh's copy.
    int mesh(int index);

private:
    int material(int index);
    void tint(Json& surface, const char* factorKey, const char* textureKey);
    /// -1 if it has no image that we read.
    int texture(int index, const std::array<float, 4>& factor);

    Document& document_;
    std::string team_;
    Rgb colour_;
    std::map<int, int> meshes_;
    std::map<int, int> materials_;
    std::map<std::pair<int, std::array<float, 4>>, int> textures_;
};

} // namespace clipweave::io::gltf
