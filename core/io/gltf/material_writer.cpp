#include "core/io/gltf/material_writer.h"

#include "core/io/gltf/accessors.h"
#include "core/io/gltf/material_reader.h"
#include "core/render/image.h"

namespace clipweave::io::gltf {
namespace {

/// The index of an equal item, which may be new.
int findOrAppend(Json& list, Json item) {
    const Json::array_t& items = itemsAt(list, {});
    const auto found = std::ranges::find(items, item);
    return found != items.end() ? static_cast<int>(found - items.begin()) : append(list, std::move(item));
}

template <size_t Count>
std::vector<double> asDoubles(const std::array<float, Count>& values, double factor = 1) {
    std::vector<double> numbers;
    for (const float value : values) {
        numbers.push_back(value * factor);
    }
    return numbers;
}

render::Image withOpacity(const render::Image& colour, const render::Image& opacity) {
    const bool isOpaque = std::ranges::all_of(opacity.pixels, [](std::uint32_t pixel) { return pixel >> 24 == 0xff; });
    const auto isLarger = [](const render::Image& a, const render::Image& b) {
        return a.pixels.size() > b.pixels.size();
    };
    const render::Image& larger = isLarger(opacity, colour) ? opacity : colour;
    render::Image both(larger.width, larger.height);
    const auto texel = [&](const render::Image& image, std::int64_t x, std::int64_t y) {
        return image.at(static_cast<int>(x * image.width / both.width),
                        static_cast<int>(y * image.height / both.height));
    };
    for (int y = 0; y < both.height; ++y) {
        for (int x = 0; x < both.width; ++x) {
            const std::uint32_t mask = texel(opacity, x, y);
            const std::uint32_t share =
                isOpaque ? ((mask >> 16 & 0xff) + (mask >> 8 & 0xff) + (mask & 0xff)) / 3 : mask >> 24;
            const std::uint32_t pixel = texel(colour, x, y);
            both.at(x, y) = (pixel & 0xffffff) | (pixel >> 24) * share / 0xff << 24;
        }
    }
    return both;
}

} // namespace

int MaterialWriter::material(int index) {
    if (!materials_.contains(index)) {
        Json json = describe(mesh_.materials[index]);
        materials_[index] = append(document_.root["materials"], std::move(json));
    }
    return materials_[index];
}

Json MaterialWriter::describe(const Material& material) {
    Json json{{"name", material.name.empty() ? "Material" : material.name}};
    Json& surface = json["pbrMetallicRoughness"];
    surface = {{"baseColorFactor", asDoubles(material.colour)},
               {"metallicFactor", material.metallic},
               {"roughnessFactor", material.roughness}};
    const int merged = material.opacityTexture ? imageWithOpacity(material) : -1;
    setTexture(surface, "baseColorTexture",
               material.colourTexture || merged < 0 ? material.colourTexture : material.opacityTexture, merged);
    setTexture(surface, "metallicRoughnessTexture", material.roughnessTexture);
    setTexture(json, "normalTexture", material.normalTexture);
    setTexture(json, "occlusionTexture", material.occlusionTexture);
    setTexture(json, "emissiveTexture", material.emissionTexture);
    if (const double strength = std::ranges::max(material.emission); strength > 1) {
        json["emissiveFactor"] = asDoubles(material.emission, 1 / strength);
        editAt(json, "extensions/KHR_materials_emissive_strength/emissiveStrength") = strength;
        document_.useExtension("KHR_materials_emissive_strength");
    } else if (strength > 0) {
        json["emissiveFactor"] = asDoubles(material.emission);
    }
    if (material.alphaMode != AlphaMode::Opaque) {
        json["alphaMode"] = material.alphaMode == AlphaMode::Mask ? "MASK" : "BLEND";
    }
    if (material.alphaMode == AlphaMode::Mask) {
        json["alphaCutoff"] = material.alphaCutoff;
    }
    if (material.doubleSided) {
        json["doubleSided"] = true;
    }
    if (material.isUnlit) {
        editAt(json, "extensions/KHR_materials_unlit") = Json::object();
        document_.useExtension("KHR_materials_unlit");
    }
    return json;
}

int MaterialWriter::imageWithOpacity(const Material& material) {
    constexpr int longestSide = 16384;
    TextureUse alike = material.opacityTexture;
    alike.texture = material.colourTexture.texture;
    if (material.colourTexture && alike != material.colourTexture) {
        warnings_.push_back(message("glTF has one texture for colour and opacity, so the opacity of \"%1\" is mapped "
                                    "as its colour is.",
                                    material.name));
    }
    const auto [entry, isNew] =
        images_.emplace(std::pair(material.colourTexture.texture, material.opacityTexture.texture), -1);
    if (!isNew) {
        return entry->second;
    }
    const Texture& mask = *mesh_.textures[material.opacityTexture.texture];
    const std::optional<render::Image> opacity = render::decodeImage(mask.bytes, longestSide);
    std::optional<render::Image> colour = render::Image(1, 1);
    colour->at(0, 0) = 0xffffffff;
    if (material.colourTexture) {
        colour = render::decodeImage(mesh_.textures[material.colourTexture.texture]->bytes, longestSide);
    }
    if (colour && opacity) {
        entry->second = image({mask.name, "image/png", render::encodePngWithAlpha(withOpacity(*colour, *opacity))});
    }
    return entry->second;
}

int MaterialWriter::image(const Texture& texture) {
    const int view = document_.addView(bytesOf(texture.bytes));
    return append(document_.root["images"],
                  {{"name", texture.name}, {"mimeType", texture.mimeType}, {"bufferView", view}});
}

void MaterialWriter::setTexture(Json& holder, const char* key, const TextureUse& use, int merged) {
    if (!use) {
        return;
    }
    const std::pair plain(use.texture, -1);
    if (merged < 0 && !images_.contains(plain)) {
        images_[plain] = image(*mesh_.textures[use.texture]);
    }
    Json texture;
    const bool isWebP = merged < 0 && mesh_.textures[use.texture]->mimeType == "image/webp";
    editAt(texture, isWebP ? "extensions/EXT_texture_webp/source" : "source") = merged < 0 ? images_[plain] : merged;
    if (isWebP) {
        document_.useExtension("EXT_texture_webp", true);
    }
    if (use.wrap != TextureUse().wrap || use.isNearest) {
        Json sampler{{"wrapS", wrapNumbers[static_cast<size_t>(use.wrap[0])]},
                     {"wrapT", wrapNumbers[static_cast<size_t>(use.wrap[1])]}};
        if (use.isNearest) {
            sampler["magFilter"] = nearestFilter;
        }
        texture["sampler"] = findOrAppend(document_.root["samplers"], std::move(sampler));
    }
    Json& info = holder[key];
    info["index"] = findOrAppend(document_.root["textures"], std::move(texture));
    if (use.uvSet != 0) {
        info["texCoord"] = use.uvSet;
    }
    if (use.offset != TextureUse().offset || use.scale != TextureUse().scale || use.rotation != 0) {
        editAt(info, "extensions/KHR_texture_transform") = {
            {"offset", asDoubles(use.offset)}, {"scale", asDoubles(use.scale)}, {"rotation", use.rotation}};
        document_.useExtension("KHR_texture_transform");
    }
}

} // namespace clipweave::io::gltf
