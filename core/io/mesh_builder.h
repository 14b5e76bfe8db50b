#pragma once

#include "core/model/mesh.h"

#include <map>
#include <optional>
#include <string_view>

namespace clipweave {

struct JointWeight {
    std::uint16_t joint = 0;
    float weight = 0;
};

/// Gives the vertex its four heaviest joints, each once, with weights that sum to 1. With no weight at all it follows
/// `fallback`. Returns whether any weight was left out. Reorders `weights`.
bool setJointWeights(Vertex& vertex, std::vector<JointWeight>& weights, std::uint16_t fallback);

/// "image/png" or "image/jpeg", by content; unset for anything else.
std::optional<std::string_view> imageTypeOf(std::string_view bytes);

/// Gathers the parts that an importer finds, and mends what real files get wrong in them.
class MeshBuilder {
public:
    explicit MeshBuilder(std::string_view fileName) : fileName_(fileName) {}

    /// The same bone and matrix give the same joint.
    std::uint16_t joint(int bone, Matrix inverseBind);
    /// The index of a new texture, or -1 if the bytes are not PNG or JPEG.
    int addTexture(std::string_view name, std::string_view bytes);
    void addMaterial(Material material);
    /// A normal of zero length is worked out from the faces. Throws a Refusal for an index that names no vertex.
    void addPart(std::string_view name, std::vector<Vertex> vertices, std::vector<std::uint32_t> indices, int material);

    /// Empty if there are no parts.
    Shared<Mesh> finish();

private:
    std::string_view fileName_;
    Mesh mesh_;
    std::map<std::pair<int, std::array<float, 16>>, std::uint16_t> joints_;
};

} // namespace clipweave
