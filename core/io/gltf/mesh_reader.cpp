#include "core/io/gltf/file.h"
#include "core/io/linked_files.h"
#include "core/io/mesh_builder.h"
#include "core/system/text.h"

#include <numeric>

namespace clipweave {
namespace {

template <size_t Count>
void copyAsFloats(std::span<const double> from, std::array<float, Count>& to) {
    for (size_t index = 0; index < std::min(from.size(), Count); ++index) {
        to[index] = static_cast<float>(std::clamp(from[index], -1e30, 1e30));
    }
}

std::vector<std::uint32_t> trianglesOfMode(std::vector<std::uint32_t> corners, int mode) {
    if (mode != TINYGLTF_MODE_TRIANGLE_STRIP && mode != TINYGLTF_MODE_TRIANGLE_FAN) {
        return corners;
    }
    std::vector<std::uint32_t> triangles;
    for (size_t at = 0; at + 2 < corners.size(); ++at) {
        const size_t flip = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? at % 2 : 0;
        triangles.insert(triangles.end(), {corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at], corners[at + 1 + flip],
                                           corners[at + 2 - flip]});
    }
    return triangles;
}

class GltfMeshReader {
public:
    GltfMeshReader(GltfFile& file, const std::vector<GltfNodePlace>& nodes, std::vector<Message>& dropped)
        : file_(file), model_(file.model()), nodes_(nodes), dropped_(dropped), builder_(file.source().fileName) {}

    void read(Skeleton& skeleton) {
        for (const tinygltf::Material& material : model_.materials) {
            builder_.addMaterial(readMaterial(material));
        }
        for (size_t index = 0; index < nodes_.size(); ++index) {
            const tinygltf::Node& node = model_.nodes[index];
            if (node.mesh < 0) {
                continue;
            }
            file_.source().advance(0.2 + 0.3 * static_cast<double>(index) / static_cast<double>(nodes_.size()));
            const tinygltf::Mesh& mesh = file_.item(model_.meshes, node.mesh, "meshes");
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                readPrimitive(primitive, node, nodes_[index], node.name.empty() ? mesh.name : node.name);
            }
        }
        builder_.finish(skeleton);
    }

private:
    void drop(const Message& what) {
        if (dropped_.size() < 50 && std::ranges::find(dropped_, what.text, &Message::text) == dropped_.end()) {
            dropped_.push_back(what);
        }
    }

    int readImage(int index) {
        const GltfFile::Image& image = file_.item(file_.images(), index, "images");
        const Result<std::string> bytes =
            image.uri ? readLinkedUri(file_.source(), *image.uri) : std::string(file_.viewBytes(image.bufferView));
        const int texture = bytes ? builder_.addTexture(image.name, *bytes) : -1;
        if (texture < 0) {
            drop(bytes ? message("a texture that is neither PNG nor JPEG")
                       : message("a texture: %1", bytes.error().message));
        }
        return texture;
    }

    template <class Use>
    int textureOf(const Use& use) {
        const int image = use.index < 0 ? -1 : file_.item(model_.textures, use.index, "textures").source;
        if (image < 0) {
            return -1;
        }
        if (use.texCoord != 0) {
            drop(message("textures on a second set of UVs"));
            return -1;
        }
        if (!textures_.contains(image)) {
            textures_[image] = readImage(image);
        }
        return textures_[image];
    }

    Material readMaterial(const tinygltf::Material& source) {
        const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
        Material material;
        material.name = source.name;
        copyAsFloats(surface.baseColorFactor, material.colour);
        copyAsFloats(source.emissiveFactor, material.emission);
        material.metallic = static_cast<float>(std::clamp(surface.metallicFactor, 0.0, 1.0));
        material.roughness = static_cast<float>(std::clamp(surface.roughnessFactor, 0.0, 1.0));
        material.colourTexture.texture = textureOf(surface.baseColorTexture);
        material.roughnessTexture.texture = textureOf(surface.metallicRoughnessTexture);
        material.normalTexture.texture = textureOf(source.normalTexture);
        material.occlusionTexture.texture = textureOf(source.occlusionTexture);
        material.emissionTexture.texture = textureOf(source.emissiveTexture);
        if (source.alphaMode == "MASK" || source.alphaMode == "BLEND") {
            material.alphaMode = source.alphaMode == "MASK" ? AlphaMode::Mask : AlphaMode::Blend;
        }
        material.alphaCutoff = static_cast<float>(std::clamp(source.alphaCutoff, 0.0, 1.0));
        material.doubleSided = source.doubleSided;
        return material;
    }

    /// The mesh joint for each of a skin's.
    const std::vector<std::uint16_t>& jointsOfSkin(int index) {
        const tinygltf::Skin& skin = file_.item(model_.skins, index, "skins");
        std::vector<std::uint16_t>& joints = skins_[index];
        if (!joints.empty()) {
            return joints;
        }
        const bool hasMatrices = skin.inverseBindMatrices >= 0;
        const std::vector<double> matrices =
            hasMatrices ? file_.numbers(skin.inverseBindMatrices, 16) : std::vector<double>();
        if (skin.joints.empty() || (hasMatrices && matrices.size() < 16 * skin.joints.size())) {
            file_.refuse(GltfFile::placeOf("skins", index), message("a skin needs joints, and a bind matrix for each"));
        }
        for (const int node : skin.joints) {
            Matrix inverseBind;
            if (hasMatrices) {
                copyAsFloats(std::span(matrices).subspan(16 * joints.size()), inverseBind.m);
            }
            joints.push_back(builder_.joint(nodes_[node].bone, inverseBind));
        }
        return joints;
    }

    /// Empty if the primitive has no such attribute.
    std::vector<double> attribute(const tinygltf::Primitive& primitive, const std::string& name, size_t count,
                                  int width) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return {};
        }
        std::vector<double> values = file_.numbers(found->second, width);
        if (values.size() != count * static_cast<size_t>(width)) {
            file_.refuse(
                GltfFile::placeOf("accessors", found->second),
                message("this has %1 items for %2 vertices", values.size() / static_cast<size_t>(width), count));
        }
        return values;
    }

    std::vector<Vertex> readVertices(const tinygltf::Primitive& primitive) {
        const std::vector<double> positions = file_.numbers(primitive.attributes.at("POSITION"), 3);
        Vertex blank;
        blank.normal = {};
        std::vector<Vertex> vertices(positions.size() / 3, blank);
        const auto spread = [&](const std::vector<double>& values, auto member) {
            for (size_t index = 0; index < vertices.size() && !values.empty(); ++index) {
                const size_t width = values.size() / vertices.size();
                copyAsFloats(std::span(values).subspan(index * width, width), vertices[index].*member);
            }
        };
        const auto colours = primitive.attributes.find("COLOR_0");
        const bool hasAlpha = colours != primitive.attributes.end() && file_.widthOf(colours->second) == 4;
        spread(positions, &Vertex::position);
        spread(attribute(primitive, "NORMAL", vertices.size(), 3), &Vertex::normal);
        spread(attribute(primitive, "TEXCOORD_0", vertices.size(), 2), &Vertex::uv);
        spread(attribute(primitive, "COLOR_0", vertices.size(), hasAlpha ? 4 : 3), &Vertex::colour);
        return vertices;
    }

    void readWeights(const tinygltf::Primitive& primitive, int skin, std::vector<Vertex>& vertices) {
        const std::vector<std::uint16_t>& joints = jointsOfSkin(skin);
        std::vector<std::pair<std::vector<double>, std::vector<double>>> sets;
        for (std::string set = "0"; primitive.attributes.contains("JOINTS_" + set); set = std::to_string(sets.size())) {
            std::vector<double> slots = attribute(primitive, "JOINTS_" + set, vertices.size(), 4);
            sets.emplace_back(std::move(slots), attribute(primitive, "WEIGHTS_" + set, vertices.size(), 4));
        }
        std::vector<JointWeight> weights;
        bool losesWeights = false;
        for (size_t index = 0; index < vertices.size(); ++index) {
            weights.clear();
            for (const auto& [slots, shares] : sets) {
                for (size_t at = 4 * index; at < std::min(4 * index + 4, shares.size()); ++at) {
                    if (slots[at] >= 0 && slots[at] < static_cast<double>(joints.size())) {
                        weights.push_back({joints[static_cast<size_t>(slots[at])], static_cast<float>(shares[at])});
                    }
                }
            }
            losesWeights |= setJointWeights(vertices[index], weights, joints[0]);
        }
        if (losesWeights) {
            drop(message("skin weights beyond the four largest of a vertex"));
        }
    }

    std::vector<std::uint32_t> readTriangles(const tinygltf::Primitive& primitive, size_t vertexCount) {
        std::vector<std::uint32_t> corners;
        if (primitive.indices < 0) {
            corners.resize(vertexCount);
            std::iota(corners.begin(), corners.end(), 0U);
        } else {
            for (const double corner : file_.numbers(primitive.indices, 1)) {
                corners.push_back(static_cast<std::uint32_t>(std::clamp(corner, 0.0, 4e9)));
            }
        }
        return trianglesOfMode(std::move(corners), primitive.mode);
    }

    void readPrimitive(const tinygltf::Primitive& primitive, const tinygltf::Node& node, const GltfNodePlace& place,
                       const std::string& name) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            drop(message("points and lines"));
            return;
        }
        std::vector<Vertex> vertices = readVertices(primitive);
        if (node.skin >= 0) {
            readWeights(primitive, node.skin, vertices);
        } else {
            const std::uint16_t joint = builder_.joint(place.bone, place.inBone);
            for (Vertex& vertex : vertices) {
                vertex.joints[0] = joint;
            }
        }
        std::vector<std::uint32_t> triangles = readTriangles(primitive, vertices.size());
        builder_.addPart({name, std::move(vertices), std::move(triangles), primitive.material});
    }

    GltfFile& file_;
    const tinygltf::Model& model_;
    const std::vector<GltfNodePlace>& nodes_;
    std::vector<Message>& dropped_;
    MeshBuilder builder_;
    std::map<int, int> textures_; ///< By image.
    std::map<int, std::vector<std::uint16_t>> skins_;
};

} // namespace

void readGltfMesh(GltfFile& file, const std::vector<GltfNodePlace>& nodes, Skeleton& skeleton,
                  std::vector<Message>& dropped) {
    GltfMeshReader(file, nodes, dropped).read(skeleton);
}

} // namespace clipweave
