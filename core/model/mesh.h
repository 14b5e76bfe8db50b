#pragma once

#include "core/math/transform.h"
#include "core/model/basics.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace clipweave {

/// What every vertex has. What only some meshes have is in arrays of the MeshPart.
struct Vertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{0, 1, 0};
    std::array<float, 2> uv{};                ///< UV set 0, from the image's top left.
    std::array<float, 4> colour{1, 1, 1, 1};  ///< Linear RGBA.
    std::array<std::uint16_t, 4> joints{};    ///< Into Mesh::joints: the four heaviest.
    std::array<float, 4> weights{1, 0, 0, 0}; ///< These sum to 1, even where there are extra weights.
};

/// A vertex lands at the weighted sum of (bone in the world) * inverseBind * (position after morphs).
/// A rigid prop is a part whose vertices all have one joint.
/// Where that matrix mirrors, the triangles' front is their clockwise side, as in glTF. So a mirrored node needs no
/// flag, and keeps the file's order of corners. Only who mirrors the positions themselves must reverse that order.
struct MeshJoint {
    int bone = 0;
    Matrix inverseBind;
};

struct JointWeight {
    std::uint16_t joint = 0; ///< Into Mesh::joints.
    float weight = 0;
};

/// A vertex's fifth or later weight, on the scale of Vertex::weights. `weightsOf` gives the true shares.
struct ExtraWeight {
    std::uint32_t vertex = 0;
    std::uint32_t joint = 0; ///< Into Mesh::joints.
    float weight = 0;
};

/// An image file's bytes, as they came.
struct Texture {
    std::string name;
    std::string mimeType;
    std::vector<std::uint8_t> bytes;
};

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// How a material reads an image. The transform is KHR_texture_transform's, from the image's top left:
/// u' = offset[0] + cos * scale[0] * u + sin * scale[1] * v, and v' = offset[1] - sin * scale[0] * u + cos * scale[1] *
/// v.
struct TextureUse {
    int texture = -1; ///< Into Mesh::textures; -1 for none.
    int uvSet = 0;    ///< 0 for Vertex::uv; 1 for MeshPart::secondUvs, or Vertex::uv in a part that has none.
    std::array<float, 2> offset{};
    std::array<float, 2> scale{1, 1};
    float rotation = 0;         ///< Radians.
    std::array<Wrap, 2> wrap{}; ///< Along u and v.
    bool isNearest = false;     ///< Enlarged, its texels are squares and not smoothed.

    explicit operator bool() const { return texture >= 0; }
    bool operator==(const TextureUse&) const = default;
};

/// Opaque ignores alpha; Mask draws solid where alpha is at least the cutoff; Blend is see-through.
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// glTF's metallic-roughness model, in which a texture is multiplied by its factor. Of a specular-glossiness
/// material, the diffuse factor and texture are the colour, and roughness is 1 - glossiness.
struct Material {
    std::string name;
    std::array<float, 4> colour{1, 1, 1, 1}; ///< Linear RGBA.
    std::array<float, 3> emission{};         ///< Linear RGB times its strength, so it may be over 1.
    float metallic = 0;
    float roughness = 1;
    TextureUse colourTexture{}; ///< Its alpha multiplies the colour's.
    TextureUse normalTexture{};
    TextureUse roughnessTexture{}; ///< Roughness in green and metal in blue.
    TextureUse occlusionTexture{};
    TextureUse emissionTexture{};
    /// FBX's separate image for alpha, which it multiplies: by the image's alpha, or by its brightness if it is opaque
    /// all over. Unset where that image is the colour texture.
    TextureUse opacityTexture{};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool isUnlit = false; ///< Shows its colour whatever the light.
};

inline constexpr std::array textureUses{&Material::colourTexture,    &Material::normalTexture,
                                        &Material::roughnessTexture, &Material::occlusionTexture,
                                        &Material::emissionTexture,  &Material::opacityTexture};

/// What a morph target adds to one vertex, before skinning.
struct MorphOffset {
    std::uint32_t vertex = 0;
    std::array<float, 3> position{};
    std::array<float, 3> normal{}; ///< Zero if the file has none.
};

struct MorphTarget {
    int morph = 0;                            ///< Into Skeleton::morphs: the weight that drives it.
    Shared<std::vector<MorphOffset>> offsets; ///< Of the vertices that move, in rising order. May have no items.
    /// The weight at which it is fully on. A part's targets with one morph and different full weights are FBX's
    /// in-between shapes: each fades out as the next fades in. See `morphShare`.
    float fullWeight = 1;
};

enum class Skinning : std::uint8_t { Linear, DualQuaternion };

/// The triangles of one node that have one material.
struct MeshPart {
    std::string name; ///< The node's, so parts may share it.
    Shared<std::vector<Vertex>> vertices;
    Shared<std::vector<std::uint32_t>> indices; ///< Three for each counter-clockwise triangle.
    int material = -1;                          ///< Into Mesh::materials; -1 for none.
    /// False if the user hid it: it is then neither drawn nor exported. What the file hides is in `visibilities`.
    bool visible = true;

    int node = -1;     ///< The source file's node that has it, as its reader counts them; -1 if there is no such file.
    int primitive = 0; ///< Which of that node's primitives, or material slots, it is.
    /// Into Skeleton::visibilities: first its own node's, then those of the nodes above that can hide it. It is drawn
    /// while all are on. A part that the file hides has one that rests at 0.
    std::vector<int> visibilities{};
    bool hasNormals = true; ///< If not, it is shaded flat, and Vertex::normal is a guess that exports leave out.
    Skinning skinning = Skinning::Linear;
    Shared<std::vector<std::array<float, 2>>> secondUvs{}; ///< UV set 1, for each vertex. The handle may be empty.
    Shared<std::vector<ExtraWeight>> extraWeights{};       ///< In rising order of vertex. The handle may be empty.
    std::vector<MorphTarget> targets{};                    ///< In the file's order.
};

struct Mesh {
    std::vector<MeshJoint> joints;
    std::vector<MeshPart> parts;
    std::vector<Material> materials;
    std::vector<Shared<Texture>> textures;
    UnknownFields unknown;
};

/// Sets `weights` to all the joints that a vertex follows, with shares that are over 0 and sum to 1.
void weightsOf(const MeshPart& part, std::uint32_t vertex, std::vector<JointWeight>& weights);

/// How much of `target`, which is one of a part's `targets`, is added when its morph has this weight.
float morphShare(std::span<const MorphTarget> targets, const MorphTarget& target, float weight);

} // namespace clipweave
