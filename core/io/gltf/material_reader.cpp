#include "core/io/gltf/material_reader.h"

#include "core/io/gltf/accessors.h"

namespace clipweave::io::gltf {
namespace {

template <size_t Count>
void readFloats(const Json& holder, std::string_view path, std::array<float, Count>& values) {
    if (const std::vector<double> numbers = numbersAt(holder, path); numbers.size() == Count) {
        std::ranges::transform(numbers, values.begin(), toFloat);
    }
}

Wrap wrapAt(const Json& sampler, std::string_view key) {
    const auto* found = std::find(wrapNumbers.data(), wrapNumbers.data() + wrapNumbers.size(), indexAt(sampler, key));
    return static_cast<Wrap>(static_cast<size_t>(found - wrapNumbers.data()) % wrapNumbers.size());
}

class MaterialReader {
public:
    MaterialReader(const Document& document, MeshBuilder& builder) : document_(document), builder_(builder) {}

    Material read(const Json& json) {
        Material material;
        material.name = textAt(json, "name");
        if (const Json& glossy = valueAt(json, "extensions/KHR_materials_pbrSpecularGlossiness"); glossy.is_object()) {
            readFloats(glossy, "diffuseFactor", material.colour);
            material.colourTexture = useAt(glossy, "diffuseTexture");
            material.roughness = toFloat(1 - numberAt(glossy, "glossinessFactor", 1));
        } else {
            const Json& surface = valueAt(json, "pbrMetallicRoughness");
            readFloats(surface, "baseColorFactor", material.colour);
            material.colourTexture = useAt(surface, "baseColorTexture");
            material.roughnessTexture = useAt(surface, "metallicRoughnessTexture");
            material.metallic = toFloat(numberAt(surface, "metallicFactor", 1));
            material.roughness = toFloat(numberAt(surface, "roughnessFactor", 1));
        }
        readFloats(json, "emissiveFactor", material.emission);
        for (float& part : material.emission) {
            part = toFloat(part * numberAt(json, "extensions/KHR_materials_emissive_strength/emissiveStrength", 1));
        }
        material.normalTexture = useAt(json, "normalTexture");
        material.occlusionTexture = useAt(json, "occlusionTexture");
        material.emissionTexture = useAt(json, "emissiveTexture");
        if (const std::string mode = textAt(json, "alphaMode"); mode == "MASK" || mode == "BLEND") {
            material.alphaMode = mode == "MASK" ? AlphaMode::Mask : AlphaMode::Blend;
        }
        material.alphaCutoff = toFloat(numberAt(json, "alphaCutoff", material.alphaCutoff));
        material.doubleSided = valueAt(json, "doubleSided") == true;
        material.isUnlit = valueAt(json, "extensions").contains("KHR_materials_unlit");
        return material;
    }

private:
    /// -1 for one that we cannot draw.
    int textureOfImage(int index) {
        const Json& image = itemAt(document_.root, "images", index);
        const int view = indexAt(image, "bufferView");
        const auto [entry, isNew] = textures_.emplace(view, -1);
        if (isNew && view >= 0) {
            entry->second = builder_.addTexture(textAt(image, "name"), document_.views[view]);
        }
        return entry->second;
    }

    TextureUse useAt(const Json& holder, std::string_view key) {
        const Json& info = valueAt(holder, key);
        const Json& texture = itemAt(document_.root, "textures", indexAt(info, "index"));
        TextureUse use;
        use.texture = textureOfImage(indexAt(texture, "source"));
        use.texture = use ? use.texture : textureOfImage(indexAt(texture, "extensions/EXT_texture_webp/source"));
        if (!use) {
            return use;
        }
        const Json& transform = valueAt(info, "extensions/KHR_texture_transform");
        use.uvSet = indexAt(transform.contains("texCoord") ? transform : info, "texCoord");
        readFloats(transform, "offset", use.offset);
        readFloats(transform, "scale", use.scale);
        use.rotation = toFloat(numberAt(transform, "rotation", 0));
        const Json& sampler = itemAt(document_.root, "samplers", indexAt(texture, "sampler"));
        use.wrap = {wrapAt(sampler, "wrapS"), wrapAt(sampler, "wrapT")};
        use.isNearest = indexAt(sampler, "magFilter") == nearestFilter;
        return use;
    }

    const Document& document_;
    MeshBuilder& builder_;
    std::map<int, int> textures_; ///< By view.
};

} // namespace

void readMaterials(const Document& document, MeshBuilder& builder) {
    MaterialReader reader(document, builder);
    for (const Json& material : itemsAt(document.root, "materials")) {
        builder.addMaterial(reader.read(material));
    }
}

} // namespace clipweave::io::gltf
