#pragma once

#include "core/math/transform.h"
#include "core/model/basics.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace clipweave {

struct Vertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{0, 1, 0};
    std::array<float, 2> uv{};               ///< From the image's top left.
    std::array<float, 4> colour{1, 1, 1, 1}; ///< Linear RGBA.
    std::array<std::uint16_t, 4> joints{};   ///< Into Mesh::joints.
    std::array<float, 4> weights{1, 0, 0, 0};
};

/// A vertex lands at the weighted sum of (bone in the world) * inverseBind * position.
/// A rigid prop is a part whose vertices all have one joint.
struct MeshJoint {
    int bone = 0;
    Matrix inverseBind;
};

/// An image file's bytes, as they came.
struct Texture {
    std::string name;
    std::string mimeType;
    std::vector<std::uint8_t> bytes;
};

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// glTF's metallic-roughness model. Textures index Mesh::textures, or are -1.
struct Material {
    std::string name;
    std::array<float, 4> colour{1, 1, 1, 1}; ///< Linear RGBA.
    std::array<float, 3> emission{};
    float metallic = 0;
    float roughness = 1;
    int colourTexture = -1;
    int normalTexture = -1;
    int roughnessTexture = -1;
    int occlusionTexture = -1;
    int emissionTexture = -1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
};

struct MeshPart {
    std::string name;
    Shared<std::vector<Vertex>> vertices;
    Shared<std::vector<std::uint32_t>> indices; ///< Three for each counter-clockwise triangle.
    int material = -1;
    bool visible = true;
};

struct Mesh {
    std::vector<MeshJoint> joints;
    std::vector<MeshPart> parts;
    std::vector<Material> materials;
    std::vector<Shared<Texture>> textures;
    UnknownFields unknown;
};

} // namespace clipweave
