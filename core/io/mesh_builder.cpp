#include "core/io/mesh_builder.h"

#include "core/base/limits.h"
#include "core/io/refusal.h"
#include "core/system/text.h"

#include <bit>
#include <limits>
#include <span>
#include <unordered_map>

namespace clipweave::io {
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

template <class T>
void appendBytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// For each vertex, a number that is the same only where all that the part has beside `Vertex` is.
std::vector<std::uint32_t> kindsOfVertices(const MeshPart& part) {
    std::vector<std::uint32_t> kinds(part.vertices->size());
    std::unordered_map<std::string, std::uint32_t> seen;
    std::uint32_t next = 1;
    const auto tellApart = [&](std::uint32_t vertex, const auto&... values) {
        std::string key;
        appendBytes(key, kinds[vertex]);
        (appendBytes(key, values), ...);
        kinds[vertex] = seen.try_emplace(std::move(key), next++).first->second;
    };
    for (std::uint32_t vertex = 0; part.secondUvs && vertex < kinds.size(); ++vertex) {
        tellApart(vertex, (*part.secondUvs)[vertex]);
    }
    seen.clear();
    for (const ExtraWeight& extra : part.extraWeights ? std::span(*part.extraWeights) : std::span<ExtraWeight>()) {
        tellApart(extra.vertex, extra.joint, extra.weight);
    }
    for (const MorphTarget& target : part.targets) {
        seen.clear();
        for (const MorphOffset& offset : *target.offsets) {
            tellApart(offset.vertex, offset.position, offset.normal);
        }
    }
    return kinds;
}

/// FBX, and some glTF, repeat a vertex for every face that it is in.
void joinEqualVertices(MeshPart& part) {
    const std::vector<std::uint32_t> kinds = kindsOfVertices(part);
    const auto hash = [&](std::uint32_t vertex) {
        const std::string_view bytes(reinterpret_cast<const char*>(&(*part.vertices)[vertex]), sizeof(Vertex));
        return std::hash<std::string_view>()(bytes) + kinds[vertex];
    };
    const auto areEqual = [&](std::uint32_t a, std::uint32_t b) {
        using Bytes = std::array<char, sizeof(Vertex)>;
        return kinds[a] == kinds[b] &&
               std::bit_cast<Bytes>((*part.vertices)[a]) == std::bit_cast<Bytes>((*part.vertices)[b]);
    };
    std::unordered_map<std::uint32_t, std::uint32_t, decltype(hash), decltype(areEqual)> seen(0, hash, areEqual);
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> moved;
    for (std::uint32_t vertex = 0; vertex < kinds.size(); ++vertex) {
        const auto [entry, isNew] = seen.emplace(vertex, static_cast<std::uint32_t>(kept.size()));
        if (isNew) {
            kept.push_back(vertex);
        }
        moved.push_back(entry->second);
    }
    const auto keepOfAll = [&]<class T>(Shared<std::vector<T>>& values) {
        std::vector<T> fewer(kept.size());
        std::ranges::transform(kept, fewer.begin(), [&](std::uint32_t vertex) { return (*values)[vertex]; });
        values = std::move(fewer);
    };
    const auto keepOfSome = [&](auto& items) {
        std::erase_if(items, [&](const auto& item) { return kept[moved[item.vertex]] != item.vertex; });
        for (auto& item : items) {
            item.vertex = moved[item.vertex];
        }
        items.shrink_to_fit();
    };
    keepOfAll(part.vertices);
    if (part.secondUvs) {
        keepOfAll(part.secondUvs);
    }
    if (part.extraWeights) {
        keepOfSome(part.extraWeights.edit());
    }
    for (MorphTarget& target : part.targets) {
        keepOfSome(target.offsets.edit());
    }
    for (std::uint32_t& index : part.indices.edit()) {
        index = moved[index];
    }
}

void mendOffsets(std::vector<MorphOffset>& offsets, size_t vertexCount) {
    for (MorphOffset& offset : offsets) {
        offset.normal = areFinite(offset.normal) ? offset.normal : MorphOffset().normal;
    }
    std::erase_if(offsets, [&](const MorphOffset& offset) {
        const bool isStill = offset.position == MorphOffset().position && offset.normal == MorphOffset().normal;
        return isStill || offset.vertex >= vertexCount || !areFinite(offset.position);
    });
    std::ranges::stable_sort(offsets, {}, &MorphOffset::vertex);
}

void mendTextureUse(TextureUse& use) {
    if (!areFinite(use.offset) || !areFinite(use.scale) || !std::isfinite(use.rotation)) {
        use = {.texture = use.texture, .uvSet = use.uvSet, .wrap = use.wrap, .isNearest = use.isNearest};
    }
    use.uvSet = std::clamp(use.uvSet, 0, 1);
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
    weights.erase(weights.begin(), weights.begin() + static_cast<std::ptrdiff_t>(kept));
    for (JointWeight& each : weights) {
        each.weight = static_cast<float>(each.weight / sum);
    }
    std::erase_if(weights, [](const JointWeight& each) { return !(each.weight > 0); });
    return !weights.empty();
}

void bindVertex(MeshPart& part, std::uint32_t vertex, std::vector<JointWeight> weights, std::uint16_t fallback) {
    setJointWeights(part.vertices.edit()[vertex], weights, fallback);
    for (const JointWeight& each : weights) {
        part.extraWeights.edit().push_back({vertex, each.joint, each.weight});
    }
}

std::optional<std::string_view> imageTypeOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return "image/png";
    }
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") {
        return "image/webp";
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
    mesh_.textures.emplace_back(Texture{system::validUtf8(name), std::string(*type), {bytes.begin(), bytes.end()}});
    return static_cast<int>(mesh_.textures.size()) - 1;
}

void MeshBuilder::addMaterial(Material material) {
    material.name = system::validUtf8(material.name);
    std::ranges::transform(material.colour, material.colour.begin(), toShare);
    std::ranges::transform(material.emission, material.emission.begin(),
                           [](float value) { return value > 0 ? std::min(value, 1e6F) : 0; });
    for (const auto use : textureUses) {
        mendTextureUse(material.*use);
    }
    for (float* share : {&material.metallic, &material.roughness, &material.alphaCutoff}) {
        *share = toShare(*share);
    }
    mesh_.materials.push_back(std::move(material));
}

int MeshBuilder::morph(std::string_view name, double restWeight) {
    const auto [entry, isNew] = morphsByName_.emplace(system::validUtf8(name), static_cast<int>(morphs_.size()));
    if (isNew) {
        if (std::ssize(morphs_) == limits::morphs) {
            throw Refusal(badInput("%1: the meshes have more morphs than the limit of %2.", fileName_, limits::morphs));
        }
        morphs_.push_back({entry->first, std::abs(restWeight) < 1e6 ? restWeight : 0});
    }
    return entry->second;
}

int MeshBuilder::visibility(int node, std::string_view name, bool isShownAtRest) {
    const auto [entry, isNew] = visibilitiesByNode_.emplace(std::pair(node, std::string(node < 0 ? name : "")),
                                                            static_cast<int>(visibilities_.size()));
    if (isNew) {
        if (std::ssize(visibilities_) == limits::visibilities) {
            throw Refusal(badInput("%1: there are more meshes than the limit of %2.", fileName_, limits::visibilities));
        }
        visibilities_.push_back(
            {visibilityNames_.claim(system::validUtf8(name.empty() ? "Mesh" : name)), isShownAtRest ? 1.0 : 0.0});
    }
    return entry->second;
}

void MeshBuilder::addPart(MeshPart part) {
    std::vector<Vertex>& vertices = part.vertices.edit();
    std::vector<std::uint32_t>& indices = part.indices.edit();
    indices.resize(indices.size() / 3 * 3);
    if (indices.empty()) {
        return;
    }
    if (std::ranges::max(indices) >= vertices.size()) {
        throw Refusal(
            badInput("%1: mesh \"%2\" uses a vertex that does not exist.", fileName_, system::excerpt(part.name)));
    }
    for (Vertex& vertex : vertices) {
        if (!areFinite(vertex.position)) {
            throw Refusal(
                badInput("%1: a vertex of mesh \"%2\" is not a number.", fileName_, system::excerpt(part.name)));
        }
        vertex.uv = areFinite(vertex.uv) ? vertex.uv : Vertex().uv;
        std::ranges::transform(vertex.colour, vertex.colour.begin(), toShare);
    }
    if (part.secondUvs) {
        part.secondUvs.edit().resize(vertices.size());
        std::ranges::replace_if(part.secondUvs.edit(), [](const auto& uv) { return !areFinite(uv); }, Vertex().uv);
    }
    if (part.extraWeights) {
        std::ranges::stable_sort(part.extraWeights.edit(), {}, &ExtraWeight::vertex);
    }
    for (MorphTarget& target : part.targets) {
        mendOffsets(target.offsets.edit(), vertices.size());
        target.fullWeight = std::isnormal(target.fullWeight) ? target.fullWeight : 1;
    }
    mendNormals(vertices, indices);
    joinEqualVertices(part);
    part.name = system::validUtf8(part.name);
    part.material = part.material >= 0 && part.material < std::ssize(mesh_.materials) ? part.material : -1;
    if (part.visibilities.empty()) {
        part.visibilities.push_back(visibility(part.node, part.name));
    }
    mesh_.parts.push_back(std::move(part));
}

void MeshBuilder::finish(Skeleton& skeleton) {
    skeleton.mesh = mesh_.parts.empty() ? Shared<Mesh>() : Shared<Mesh>(std::move(mesh_));
    skeleton.morphs = morphs_;
    skeleton.visibilities = visibilities_;
}

} // namespace clipweave::io
