#include "core/io/mesh_builder.h"

#include "core/io/refusal.h"
#include "core/system/text.h"

#include <limits>
#include <span>

namespace clipweave {
namespace {

Vec3 toVec3(const std::array<float, 3>& values) {
    return {values[0], values[1], values[2]};
}

bool areFinite(std::span<const float> values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

float toShare(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

void mendNormals(std::vector<Vertex>& vertices, const std::vector<std::uint32_t>& indices) {
    std::vector<Vec3> ofFaces(vertices.size());
    for (size_t corner = 0; corner < indices.size(); corner += 3) {
        const auto at = [&](size_t offset) { return toVec3(vertices[indices[corner + offset]].position); };
        const Vec3 normal = cross(at(1) - at(0), at(2) - at(0));
        for (size_t offset = 0; offset < 3; ++offset) {
            ofFaces[indices[corner + offset]] += normal;
        }
    }
    for (size_t index = 0; index < vertices.size(); ++index) {
        Vec3 normal = areFinite(vertices[index].normal) ? normalised(toVec3(vertices[index].normal)) : Vec3();
        normal = normal == Vec3() ? normalised(ofFaces[index]) : normal;
        normal = normal == Vec3() ? Vec3{0, 1, 0} : normal;
        vertices[index].normal = {static_cast<float>(normal.x), static_cast<float>(normal.y),
                                  static_cast<float>(normal.z)};
    }
}

/// FBX, and some glTF, repeat a vertex for every face that it is in.
void joinEqualVertices(std::vector<Vertex>& vertices, std::vector<std::uint32_t>& indices) {
    std::unordered_map<std::string_view, std::uint32_t> seen;
    std::vector<Vertex> joined;
    std::vector<std::uint32_t> moved;
    moved.reserve(vertices.size());
    for (const Vertex& vertex : vertices) {
        const std::string_view bytes(reinterpret_cast<const char*>(&vertex), sizeof vertex);
        const auto [entry, isNew] = seen.emplace(bytes, static_cast<std::uint32_t>(joined.size()));
        if (isNew) {
            joined.push_back(vertex);
        }
        moved.push_back(entry->second);
    }
    for (std::uint32_t& index : indices) {
        index = moved[index];
    }
    vertices = std::move(joined);
}

} // namespace

bool setJointWeights(Vertex& vertex, std::vector<JointWeight>& weights, std::uint16_t fallback) {
    std::erase_if(weights, [](const JointWeight& each) { return !(each.weight > 0 && each.weight < 1e30F); });
    std::ranges::sort(weights, {}, &JointWeight::joint);
    for (size_t index = weights.size(); index-- > 1;) {
        if (weights[index].joint == weights[index - 1].joint) {
            weights[index - 1].weight += std::exchange(weights[index].weight, 0);
        }
    }
    std::ranges::sort(weights, [](const JointWeight& a, const JointWeight& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.joint < b.joint;
    });
    const size_t kept = std::min(weights.size(), vertex.joints.size());
    double sum = 0;
    for (size_t index = 0; index < kept; ++index) {
        sum += weights[index].weight;
    }
    vertex.joints = {fallback, 0, 0, 0};
    vertex.weights = {1, 0, 0, 0};
    for (size_t index = 0; index < kept && weights[index].weight > 0; ++index) {
        vertex.joints[index] = weights[index].joint;
        vertex.weights[index] = static_cast<float>(weights[index].weight / sum);
    }
    return weights.size() > kept && weights[kept].weight > 0;
}

std::optional<std::string_view> imageTypeOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return "image/png";
    }
    return bytes.starts_with("\xFF\xD8\xFF") ? std::optional<std::string_view>("image/jpeg") : std::nullopt;
}

std::uint16_t MeshBuilder::joint(int bone, Matrix inverseBind) {
    constexpr size_t mostJoints = std::numeric_limits<std::uint16_t>::max();
    if (!areFinite(inverseBind.m)) {
        throw Refusal(badInput("%1: a mesh's bind matrix is not a number.", fileName_));
    }
    if (mesh_.joints.size() == mostJoints) {
        throw Refusal(badInput("%1: the meshes have more joints than the limit of %2.", fileName_, mostJoints));
    }
    inverseBind.m[3] = inverseBind.m[7] = inverseBind.m[11] = 0;
    inverseBind.m[15] = 1;
    const auto [entry, isNew] =
        joints_.emplace(std::pair(bone, inverseBind.m), static_cast<std::uint16_t>(mesh_.joints.size()));
    if (isNew) {
        mesh_.joints.push_back({bone, inverseBind});
    }
    return entry->second;
}

int MeshBuilder::addTexture(std::string_view name, std::string_view bytes) {
    const std::optional<std::string_view> type = imageTypeOf(bytes);
    if (!type) {
        return -1;
    }
    mesh_.textures.emplace_back(Texture{validUtf8(name), std::string(*type), {bytes.begin(), bytes.end()}});
    return static_cast<int>(mesh_.textures.size()) - 1;
}

void MeshBuilder::addMaterial(Material material) {
    material.name = validUtf8(material.name);
    std::ranges::transform(material.colour, material.colour.begin(), toShare);
    std::ranges::transform(material.emission, material.emission.begin(), toShare);
    for (float* share : {&material.metallic, &material.roughness, &material.alphaCutoff}) {
        *share = toShare(*share);
    }
    mesh_.materials.push_back(std::move(material));
}

void MeshBuilder::addPart(std::string_view name, std::vector<Vertex> vertices, std::vector<std::uint32_t> indices,
                          int material) {
    indices.resize(indices.size() / 3 * 3);
    if (indices.empty()) {
        return;
    }
    if (std::ranges::max(indices) >= vertices.size()) {
        throw Refusal(badInput("%1: mesh \"%2\" uses a vertex that does not exist.", fileName_, excerpt(name)));
    }
    for (Vertex& vertex : vertices) {
        if (!areFinite(vertex.position)) {
            throw Refusal(badInput("%1: a vertex of mesh \"%2\" is not a number.", fileName_, excerpt(name)));
        }
        vertex.uv = areFinite(vertex.uv) ? vertex.uv : Vertex().uv;
        std::ranges::transform(vertex.colour, vertex.colour.begin(), toShare);
    }
    mendNormals(vertices, indices);
    joinEqualVertices(vertices, indices);
    const bool hasMaterial = material >= 0 && material < std::ssize(mesh_.materials);
    mesh_.parts.push_back({validUtf8(name), std::move(vertices), std::move(indices), hasMaterial ? material : -1});
}

Shared<Mesh> MeshBuilder::finish() {
    return mesh_.parts.empty() ? Shared<Mesh>() : Shared<Mesh>(std::move(mesh_));
}

} // namespace clipweave
