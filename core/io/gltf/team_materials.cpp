#include "core/io/gltf/team_materials.h"

#include "core/model/team_tint.h"
#include "core/render/tinted_texture.h"

namespace clipweave::io::gltf {

int TeamMaterials::mesh(int index) {
    if (!meshes_.contains(index)) {
        Json copy = itemAt(document_.root, "meshes", index);
        for (Json& primitive : copy["primitives"]) {
            primitive["material"] = material(indexAt(primitive, "material"));
        }
        meshes_[index] = append(document_.root["meshes"], std::move(copy));
    }
    return meshes_[index];
}

int TeamMaterials::material(int index) {
    if (!materials_.contains(index)) {
        Json copy = index < 0 ? Json{{"name", "Material"}, {"pbrMetallicRoughness", {{"metallicFactor", 0}}}}
                              : itemAt(document_.root, "materials", index);
        copy["name"] = textAt(copy, "name") + " (" + team_ + ")";
        tint(editAt(copy, "pbrMetallicRoughness"), "baseColorFactor", "baseColorTexture");
        if (const char* older = "extensions/KHR_materials_pbrSpecularGlossiness"; valueAt(copy, older).is_object()) {
            tint(editAt(copy, older), "diffuseFactor", "diffuseTexture");
        }
        materials_[index] = append(document_.root["materials"], std::move(copy));
    }
    return materials_[index];
}

void TeamMaterials::tint(Json& surface, const char* factorKey, const char* textureKey) {
    std::array<float, 4> factor{1, 1, 1, 1};
    if (const std::vector<double> own = numbersAt(surface, factorKey); own.size() == factor.size()) {
        std::ranges::transform(own, factor.begin(), [](double part) { return static_cast<float>(part); });
    }
    const int own = indexAt(valueAt(surface, textureKey), "index");
    const int tinted = own < 0 ? -1 : texture(own, factor);
    if (tinted >= 0) {
        surface[textureKey]["index"] = tinted;
    }
    editAt(surface, factorKey) = tinted >= 0 ? std::array{1.0F, 1.0F, 1.0F, factor[3]} : tintedForTeam(factor, colour_);
}

int TeamMaterials::texture(int index, const std::array<float, 4>& factor) {
    const auto [known, isNew] = textures_.try_emplace({index, factor}, -1);
    Json& root = document_.root;
    Json copy = itemAt(root, "textures", index);
    const int image = std::max(indexAt(copy, "source"), indexAt(copy, "extensions/EXT_texture_webp/source"));
    const int view = image < 0 ? -1 : indexAt(itemAt(root, "images", image), "bufferView");
    if (!isNew || view < 0) {
        return known->second;
    }
    const std::string& bytes = document_.views[static_cast<size_t>(view)];
    if (const auto tinted =
            render::tintedTexture(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), factor, colour_)) {
        const int added = document_.addView({tinted->bytes.begin(), tinted->bytes.end()});
        const std::string name = textAt(itemAt(root, "images", image), "name") + " (" + team_ + ")";
        copy.erase("extensions");
        copy["source"] =
            append(root["images"], {{"name", name}, {"mimeType", tinted->mimeType}, {"bufferView", added}});
        known->second = append(root["textures"], std::move(copy));
    }
    return known->second;
}

} // namespace clipweave::io::gltf
