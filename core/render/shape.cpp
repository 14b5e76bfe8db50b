#include "core/render/shape.h"

#include <map>

namespace clipweave {
namespace {

constexpr int longestTextureSide = 1024;

/// Blended materials are drawn solid down to this alpha, which spares sorting their triangles.
constexpr float faintestBlendedAlpha = 0.15F;

Colour fromLinear(float r, float g, float b) {
    const auto encode = [](float value) { return std::pow(std::clamp(value, 0.0F, 1.0F), 1 / 2.2F); };
    return {encode(r), encode(g), encode(b)};
}

void applyMaterial(ShapePart& part, const Material& material) {
    part.colour = fromLinear(material.colour[0], material.colour[1], material.colour[2]);
    if (!material.emissionTexture) {
        part.emission = fromLinear(material.emission[0], material.emission[1], material.emission[2]);
    }
    part.alpha = material.colour[3];
    if (material.alphaMode != AlphaMode::Opaque) {
        part.alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : faintestBlendedAlpha;
    }
    part.gloss = std::clamp(1 - material.roughness, 0.0F, 1.0F);
    part.doubleSided = material.doubleSided;
}

} // namespace

Shape shapeOfMesh(const Mesh& mesh) {
    std::map<int, std::shared_ptr<const Image>> decoded;
    const auto textureAt = [&](int index) {
        const auto [entry, isNew] = decoded.try_emplace(index);
        if (isNew && index >= 0 && index < std::ssize(mesh.textures) && mesh.textures[index]) {
            if (auto image = decodeImage(mesh.textures[index]->bytes, longestTextureSide)) {
                entry->second = std::make_shared<const Image>(std::move(*image));
            }
        }
        return entry->second;
    };

    Shape shape;
    shape.joints = mesh.joints;
    for (const MeshPart& source : mesh.parts) {
        if (!source.visible || !source.vertices || !source.indices || mesh.joints.empty()) {
            continue;
        }
        ShapePart& part = shape.parts.emplace_back();
        part.vertices = source.vertices;
        part.indices = source.indices;
        if (source.material >= 0 && source.material < std::ssize(mesh.materials)) {
            applyMaterial(part, mesh.materials[source.material]);
            part.texture = textureAt(mesh.materials[source.material].colourTexture.texture);
        } else {
            part.colour = {0.8F, 0.8F, 0.8F};
        }
    }
    return shape;
}

Shape ribbonShape(std::span<const Vec3> points, double width) {
    std::vector<Vec3> path;
    for (const Vec3& point : points) {
        if (path.empty() || distance(path.back(), onFloor(point)) > width) {
            path.push_back(onFloor(point));
        }
    }
    ShapePart part;
    part.doubleSided = true;
    auto& vertices = part.vertices.edit();
    auto& indices = part.indices.edit();
    for (size_t index = 0; index < path.size(); ++index) {
        const Vec3 along = path[std::min(index + 1, path.size() - 1)] - path[index > 0 ? index - 1 : 0];
        const Vec3 across = normalised(cross(along, {0, 1, 0})) * (width / 2);
        for (const Vec3& edge : {path[index] - across, path[index] + across}) {
            vertices.emplace_back().position = {static_cast<float>(edge.x), 0, static_cast<float>(edge.z)};
        }
        if (index > 0) {
            const auto last = static_cast<std::uint32_t>(vertices.size() - 1);
            indices.insert(indices.end(), {last - 3, last - 2, last - 1, last - 1, last - 2, last});
        }
    }
    return {{MeshJoint{}}, {part}, true};
}

void skinMatrices(const Shape& shape, const WorldPose* pose, std::vector<Matrix>& matrices) {
    matrices.resize(shape.joints.size());
    for (size_t index = 0; index < matrices.size(); ++index) {
        const MeshJoint& joint = shape.joints[index];
        const bool isPosed = pose != nullptr && joint.bone >= 0 && joint.bone < pose->boneCount();
        matrices[index] = isPosed ? pose->matrices[joint.bone] * joint.inverseBind : Matrix{};
    }
}

Matrix blendedMatrix(const Vertex& vertex, const std::vector<Matrix>& matrices) {
    Matrix sum;
    sum.m.fill(0);
    for (size_t slot = 0; slot < 4; ++slot) {
        const float weight = vertex.weights[slot];
        if (weight != 0 && vertex.joints[slot] < matrices.size()) {
            const auto& m = matrices[vertex.joints[slot]].m;
            for (size_t element = 0; element < 16; ++element) {
                sum.m[element] += m[element] * weight;
            }
        }
    }
    return sum;
}

} // namespace clipweave
