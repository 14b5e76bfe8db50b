#include "core/io/project/project_parts.h"

#include <limits>

namespace clipweave::io::project_file {
namespace {

constexpr auto alphaModeWords = std::to_array<std::string_view>({"opaque", "mask", "blend"});
constexpr auto wrapWords = std::to_array<std::string_view>({"repeat", "clamp", "mirror"});
constexpr auto wrapKeys = std::to_array<std::string_view>({"wrap_u", "wrap_v"});
/// In the order of `textureUses`.
constexpr std::array<const char*, textureUses.size()> textureRoles{"colour",    "normal",   "roughness",
                                                                   "occlusion", "emission", "opacity"};

void writeMapping(JsonWriter& json, const TextureUse& use) {
    const TextureUse plain;
    json.beginObject().fieldUnless("uv_set", use.uvSet, 0).fieldUnless("offset", use.offset, plain.offset);
    json.fieldUnless("scale", use.scale, plain.scale).fieldUnless("rotation", use.rotation, 0);
    for (size_t axis = 0; axis < wrapKeys.size(); ++axis) {
        json.fieldUnless(wrapKeys[axis], wrapWords[static_cast<size_t>(use.wrap[axis])], wrapWords[0]);
    }
    json.fieldUnless("nearest", use.isNearest, false);
}

void readMapping(JsonFields& fields, TextureUse& use) {
    use.uvSet = fields.integer("uv_set", 0, 1, 0);
    readFloats(fields, "offset", use.offset);
    readFloats(fields, "scale", use.scale);
    use.rotation = readFloat(fields, "rotation", 0);
    for (size_t axis = 0; axis < wrapKeys.size(); ++axis) {
        if (fields.has(wrapKeys[axis])) {
            use.wrap[axis] = static_cast<Wrap>(fields.choice(wrapKeys[axis], wrapWords));
        }
    }
    use.isNearest = fields.flag("nearest");
}

} // namespace

float readFloat(JsonFields& fields, std::string_view key, float byDefault) {
    return static_cast<float>(std::clamp(fields.number(key, byDefault), -1e30, 1e30));
}

void readFloats(JsonFields& fields, std::string_view key, std::span<float> values) {
    if (fields.has(key)) {
        std::ranges::transform(fields.numbers(key, values.size()), values.begin(),
                               [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); });
    }
}

void writeMaterial(JsonWriter& json, const Material& material, const KeptFields& kept) {
    const Material plain;
    json.beginObject().field("name", material.name).fieldUnless("colour", material.colour, plain.colour);
    json.fieldUnless("emission", material.emission, plain.emission);
    json.fieldUnless("metallic", material.metallic, plain.metallic);
    json.fieldUnless("roughness", material.roughness, plain.roughness);
    for (size_t index = 0; index < textureUses.size(); ++index) {
        const TextureUse& use = material.*textureUses[index];
        const std::string role = textureRoles[index];
        json.fieldUnless(role + "_texture", use.texture, -1);
        if (use != TextureUse{use.texture}) {
            writeMapping(json.key(role + "_mapping"), use);
            kept.inside(role + "_mapping").close(json);
        }
    }
    json.fieldUnless("alpha_mode", alphaModeWords[static_cast<size_t>(material.alphaMode)], alphaModeWords[0]);
    json.fieldUnless("alpha_cutoff", material.alphaCutoff, plain.alphaCutoff);
    json.fieldUnless("double_sided", material.doubleSided, false).fieldUnless("unlit", material.isUnlit, false);
    kept.close(json);
}

Material readMaterial(JsonFields& fields) {
    Material material;
    material.name = fields.text("name", "");
    readFloats(fields, "colour", material.colour);
    readFloats(fields, "emission", material.emission);
    material.metallic = readFloat(fields, "metallic", material.metallic);
    material.roughness = readFloat(fields, "roughness", material.roughness);
    for (size_t index = 0; index < textureUses.size(); ++index) {
        TextureUse& use = material.*textureUses[index];
        const std::string role = textureRoles[index];
        use.texture = fields.integer(role + "_texture", -1, std::numeric_limits<int>::max(), -1);
        fields.object(role + "_mapping", [&](JsonFields& mapping) { readMapping(mapping, use); });
    }
    if (fields.has("alpha_mode")) {
        material.alphaMode = static_cast<AlphaMode>(fields.choice("alpha_mode", alphaModeWords));
    }
    material.alphaCutoff = readFloat(fields, "alpha_cutoff", material.alphaCutoff);
    material.doubleSided = fields.flag("double_sided");
    material.isUnlit = fields.flag("unlit");
    return material;
}

} // namespace clipweave::io::project_file
