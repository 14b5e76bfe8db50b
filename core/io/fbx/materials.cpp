#include "core/io/fbx/materials.h"

#include "core/system/text.h"

#include <algorithm>

namespace clipweave::io::fbx {
namespace {

using FbxNames = std::initializer_list<std::string_view>;

/// Beside FBX's Phong properties, the shaders of 3ds Max and Maya have their own, such as "3dsMax|main|baseColor".
/// Those are found here by their last part in lower case, after a bar: "|basecolor".
std::string fbxShaderKey(std::string_view name) {
    const size_t bar = name.rfind('|');
    return bar == std::string_view::npos ? std::string(name) : system::lowerCase(name.substr(bar));
}

class FbxShader {
public:
    FbxShader(const FbxScene& scene, const FbxRecord& material) : scene_(scene), material_(material) {
        scene.arrays().spend(material.child("Properties70").children.size());
        for (const FbxRecord& entry : material.child("Properties70").children) {
            // A program that does not know a shader keeps its properties as the user's, and draws the Phong ones.
            if (entry.value(3).bytes.find('U') == std::string_view::npos) {
                own_.emplace(fbxShaderKey(entry.value(0).bytes), &entry);
            }
        }
    }

    /// A map may be linked and yet switched off: "|base_color_map_on" in 3ds Max, "|use_color_map" in Stingray.
    bool usesMap(const std::string& key) const {
        const std::string stingray = key.starts_with("|tex_") ? "|use_" + key.substr(5) : "";
        return number({key + "_on", stingray}).value_or(1) != 0;
    }

    /// `made` has its textures. In FBX those replace a colour, where in glTF they are tinted by it.
    void readFactors(Material& made) const {
        const std::optional<Vec3> base = colour({"|basecolor", "|base_color"});
        const Vec3 diffuse =
            base ? *base * number({"|base", "|base_weight"}).value_or(1) : phong("Diffuse", {0.8, 0.8, 0.8}, false);
        const Vec3 tint = made.colourTexture ? Vec3{1, 1, 1} : diffuse;
        made.colour = {fbxFloat(tint.x), fbxFloat(tint.y), fbxFloat(tint.z), fbxFloat(opacity(base.has_value()))};

        const auto glow = colour({"|emit_color", "|emissioncolor", "|emission_color", "|emissive"});
        const double strength = number({"|emission", "|emission_weight", "|emissive_intensity"}).value_or(1);
        const Vec3 emission = glow ? (made.emissionTexture ? Vec3{1, 1, 1} : *glow) * strength
                                   : phong("Emissive", {}, static_cast<bool>(made.emissionTexture));
        made.emission = {fbxFloat(emission.x), fbxFloat(emission.y), fbxFloat(emission.z)};

        made.metallic = fbxFloat(number({"|metalness", "|metallic", "|base_metalness"}).value_or(0));
        made.roughness = made.roughnessTexture ? 1 : fbxFloat(roughness());
        made.doubleSided = number({"|doublesided"}).value_or(0) != 0;
        if (number({"|alphamode"}) == 2) {
            made.alphaMode = AlphaMode::Mask;
            made.alphaCutoff = fbxFloat(number({"|alphacutoff"}).value_or(0.5));
        }
    }

    bool isGlossy() const { return number({"|useglossiness"}) == 1 || number({"|roughness_inv"}) == 1; }

private:
    const FbxRecord* find(FbxNames keys) const {
        for (const std::string_view key : keys) {
            if (const auto found = own_.find(key); found != own_.end() && found->second->values.size() > 4) {
                return found->second;
            }
        }
        return nullptr;
    }

    std::optional<double> number(FbxNames keys) const {
        const FbxRecord* entry = find(keys);
        return entry ? std::optional(entry->value(4).number) : std::nullopt;
    }

    std::optional<Vec3> colour(FbxNames keys) const {
        const FbxRecord* entry = find(keys);
        if (!entry) {
            return std::nullopt;
        }
        const size_t step = entry->values.size() > 6 ? 1 : 0;
        return Vec3{entry->value(4).number, entry->value(4 + step).number, entry->value(4 + 2 * step).number};
    }

    Vec3 phong(const std::string& kind, const Vec3& byDefault, bool hasTexture) const {
        return (hasTexture ? Vec3{1, 1, 1} : scene_.vector(material_, kind + "Color", byDefault)) *
               scene_.number(material_, kind + "Factor", 1);
    }

    double opacity(bool isShader) const {
        const auto mean = [](const Vec3& v) { return (v.x + v.y + v.z) / 3; };
        if (const std::optional<Vec3> stated = colour({"|opacity", "|geometry_opacity", "Opacity"})) {
            return mean(*stated);
        }
        const Vec3 filter = colour({"TransparentColor"}).value_or(isShader ? Vec3{1, 1, 1} : Vec3());
        const double left = 1 - mean(filter) * scene_.number(material_, "TransparencyFactor", 0);
        // Some exporters write 1 for both where they mean opaque, and nobody models what cannot be seen.
        return left > 0 ? left : 1;
    }

    double roughness() const {
        if (const auto stated = number({"|specularroughness", "|specular_roughness", "|roughness", "|glossiness"})) {
            return isGlossy() ? 1 - *stated : *stated;
        }
        // The inverse of what Blender writes.
        const std::optional<double> shininess = number({"ShininessExponent", "Shininess"});
        return shininess && *shininess >= 0 && *shininess <= 100 ? 1 - std::sqrt(*shininess) / 10 : 0.7;
    }

    const FbxScene& scene_;
    const FbxRecord& material_;
    std::map<std::string, const FbxRecord*, std::less<>> own_;
};

/// For each of `textureUses`, the properties that may have it, best first.
const std::array<std::vector<std::string_view>, textureUses.size()>& fbxMapKeys() {
    static const std::array<std::vector<std::string_view>, textureUses.size()> keys{{
        {"|base_color_map", "|basecolormap", "|basecolor", "|tex_color_map", "|diffusetexture", "DiffuseColor"},
        {"|norm_map", "|normalmap", "|tex_normal_map", "|normaltexture", "NormalMap"},
        {"|roughness_map", "|roughnessmap", "|specular_roughness_map", "|specularroughness", "|tex_roughness_map"},
        {"|ao_map", "|ambientocclusionmap", "|tex_ao_map"},
        {"|emit_color_map", "|emission_color_map", "|emissionmap", "|emissioncolor", "|tex_emissive_map",
         "EmissiveColor"},
        {"|opacity_map", "|cutout_map", "|alphamap", "|geometry_opacity_map", "|opacity", "TransparentColor",
         "TransparencyFactor"},
    }};
    return keys;
}

std::string_view nameOfUvSet(const FbxRecord* set) {
    return set ? set->child("Name").value(0).bytes : std::string_view();
}

void settleFbxAlpha(Material& made) {
    if (made.opacityTexture) {
        made.colour[3] = 1;
    }
    if (made.alphaMode == AlphaMode::Opaque && (made.opacityTexture || made.colour[3] < 0.999F)) {
        made.alphaMode = AlphaMode::Blend;
    }
    if (made.opacityTexture.texture == made.colourTexture.texture) {
        made.opacityTexture = {};
    }
}

} // namespace

FbxMaterials::FbxMaterials(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped)
    : scene_(scene), builder_(builder), dropped_(dropped), textures_(scene, builder, dropped) {}

const FbxMaterials::Images& FbxMaterials::imagesOf(const FbxScene::Link& material) {
    const auto [entry, isNew] = images_.try_emplace(material.id);
    if (!isNew) {
        return entry->second;
    }
    const FbxShader shader(scene_, *material.object);
    std::map<std::string, FbxScene::Link, std::less<>> maps;
    for (const char* kind : {"LayeredTexture", "Texture"}) {
        for (const FbxScene::Link& link : scene_.partsOf(material.id, kind)) {
            if (std::string key = fbxShaderKey(link.property); shader.usesMap(key)) {
                maps.emplace(std::move(key), link);
            }
        }
    }
    for (size_t use = 0; use < textureUses.size(); ++use) {
        std::optional<FbxScene::Link>& image = entry->second[use];
        const bool isInverted = textureUses[use] == &Material::roughnessTexture && shader.isGlossy();
        for (const std::string_view key : fbxMapKeys()[use]) {
            if (const auto found = maps.find(key); found != maps.end() && !image && !isInverted) {
                image = textures_.imageBelow(found->second);
            }
        }
    }
    const auto isKept = [](const auto& map) {
        return std::ranges::any_of(fbxMapKeys(),
                                   [&](const auto& keys) { return std::ranges::count(keys, map.first) > 0; });
    };
    if (!std::ranges::all_of(maps, isKept)) {
        dropped_.push_back(message("textures other than colour, opacity, emission, normals, roughness and occlusion"));
    }
    return entry->second;
}

FbxUvSets FbxMaterials::uvSetsFor(const FbxRecord& geometry, std::span<const FbxScene::Link> materials) {
    std::vector<const FbxRecord*> sets;
    for (const FbxRecord& child : geometry.children) {
        if (child.name == "LayerElementUV") {
            sets.push_back(&child);
        }
    }
    scene_.arrays().spend(geometry.children.size() + sets.size() * materials.size());
    if (sets.size() < 2) {
        return {sets.empty() ? nullptr : sets[0]};
    }
    if (sets.size() > 2) {
        dropped_.push_back(message("UV sets beyond two"));
    }
    for (const FbxScene::Link& material : materials) {
        for (const std::optional<FbxScene::Link>& image : imagesOf(material)) {
            const auto named = image ? std::ranges::find(sets, textures_.uvSetOf(*image), nameOfUvSet) : sets.end();
            if (named != sets.begin() && named != sets.end()) {
                return {sets[0], *named};
            }
        }
    }
    return {sets[0], sets[1]};
}

int FbxMaterials::indexOf(const FbxScene::Link& material, const FbxUvSets& uvSets) {
    const Images& images = imagesOf(material);
    std::array<int, textureUses.size()> sets{};
    std::ranges::transform(images, sets.begin(), [&](const std::optional<FbxScene::Link>& image) {
        const std::string_view name = image ? textures_.uvSetOf(*image) : std::string_view();
        return !name.empty() && name != nameOfUvSet(uvSets.first) && name == nameOfUvSet(uvSets.second) ? 1 : 0;
    });
    const auto [entry, isNew] = materials_.emplace(std::pair(material.id, sets), static_cast<int>(materials_.size()));
    if (!isNew) {
        return entry->second;
    }
    Material made{.name = FbxScene::nameOf(*material.object)};
    for (size_t use = 0; use < textureUses.size(); ++use) {
        if (const std::optional<FbxScene::Link>& image = images[use]) {
            TextureUse& texture = made.*textureUses[use] = textures_.useOf(*image);
            texture.uvSet = texture ? sets[use] : 0;
        }
    }
    FbxShader(scene_, *material.object).readFactors(made);
    settleFbxAlpha(made);
    builder_.addMaterial(std::move(made));
    return entry->second;
}

} // namespace clipweave::io::fbx
