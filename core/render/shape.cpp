#include "core/render/shape.h"

#include <map>

namespace clipweave::render {
namespace {

/// Every OpenGL 3.3 driver takes this size.
constexpr int longestTextureSide = 1024;

Colour fromLinear(float r, float g, float b) {
    const auto encode = [](float value) { return std::pow(std::max(value, 0.0F), 1 / 2.2F); };
    return {encode(r), encode(g), encode(b)};
}

/// An image with no alpha of its own gives opacity by its brightness.
Image asOpacity(Image image) {
    if (std::ranges::all_of(image.pixels, [](std::uint32_t pixel) { return pixel >> 24 == 0xff; })) {
        for (std::uint32_t& pixel : image.pixels) {
            pixel = (((pixel >> 16) & 0xff) + ((pixel >> 8) & 0xff) + (pixel & 0xff)) / 3 << 24;
        }
    }
    return image;
}

/// Decodes each of a mesh's images once.
class MaterialPainter {
public:
    explicit MaterialPainter(const Mesh& mesh) : mesh_(mesh) {}

    void apply(const Material& material, ShapePart& part) {
        const auto textureOf = [&](const TextureUse& use, bool isOpacity = false) {
            return ShapeTexture(imageAt(use.texture, isOpacity), use, static_cast<bool>(part.secondUvs));
        };
        part.colour = fromLinear(material.colour[0], material.colour[1], material.colour[2]);
        part.texture = textureOf(material.colourTexture);
        if (material.emission != Material().emission && !material.isUnlit) {
            part.emissionTexture = textureOf(material.emissionTexture);
            // Without the image that says where it glows, all of it would.
            if (part.emissionTexture || !material.emissionTexture) {
                part.emission = fromLinear(material.emission[0], material.emission[1], material.emission[2]);
            }
        }
        if (material.alphaMode != AlphaMode::Opaque) {
            part.alpha = material.colour[3];
            part.opacityTexture = textureOf(material.opacityTexture, true);
            part.blends = material.alphaMode == AlphaMode::Blend;
            part.alphaCutoff = part.blends ? solidAlpha : std::min(material.alphaCutoff, solidAlpha);
        }
        part.gloss = std::clamp(1 - material.roughness, 0.0F, 1.0F);
        part.doubleSided = material.doubleSided;
        part.isUnlit = material.isUnlit;
    }

private:
    std::shared_ptr<const Image> imageAt(int index, bool isOpacity) {
        const auto [entry, isNew] = decoded_.try_emplace({index, isOpacity});
        if (isNew && index >= 0 && index < std::ssize(mesh_.textures) && mesh_.textures[index]) {
            if (auto image = decodeImage(mesh_.textures[index]->bytes, longestTextureSide)) {
                entry->second =
                    std::make_shared<const Image>(isOpacity ? asOpacity(std::move(*image)) : std::move(*image));
            }
        }
        return entry->second;
    }

    const Mesh& mesh_;
    std::map<std::pair<int, bool>, std::shared_ptr<const Image>> decoded_;
};

} // namespace

Shape shapeOfMesh(const Mesh& mesh) {
    MaterialPainter painter(mesh);
    Shape shape;
    shape.joints = mesh.joints;
    for (const MeshPart& source : mesh.parts) {
        if (!source.visible || !source.vertices || !source.indices || mesh.joints.empty()) {
            continue;
        }
        ShapePart& part = shape.parts.emplace_back(ShapePart{source});
        if (source.material >= 0 && source.material < std::ssize(mesh.materials)) {
            painter.apply(mesh.materials[source.material], part);
        } else {
            part.colour = {0.8F, 0.8F, 0.8F};
        }
    }
    return shape;
}

Shape ribbonShape(std::span<const Vec3> points, double width) {
    std::vector<Vec3> path;
    for (const Vec3& point : points) {
        if (path.empty() || clipweave::distance(path.back(), onFloor(point)) > width) {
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

} // namespace clipweave::render
