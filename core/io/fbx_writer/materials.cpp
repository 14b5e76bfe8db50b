#include "core/io/fbx_writer/materials.h"

#include "core/io/fbx_writer/geometry.h"
#include "core/model/team_tint.h"
#include "core/render/image.h"
#include "core/render/tinted_texture.h"
#include "core/system/files.h"
#include "core/system/text.h"

#include <limits>

namespace clipweave::io::fbx_writer {

std::vector<std::int32_t> FbxMaterialWriter::assign(const Mesh& mesh, const FbxMeshNode& node, FbxId model,
                                                    std::optional<Rgb> team) {
    if (!team && std::ranges::all_of(node.parts, [](const MeshPart* part) { return part->material < 0; })) {
        return {};
    }
    std::map<int, std::int32_t> slotsByMaterial;
    std::vector<std::int32_t> slots;
    for (const MeshPart* part : node.parts) {
        FbxId& id = materials_[{&mesh, part->material, team}];
        if (id == 0) {
            id = addMaterial(mesh, part->material < 0 ? Material() : mesh.materials[part->material], team);
        }
        const auto [slot, isNew] =
            slotsByMaterial.try_emplace(part->material, static_cast<std::int32_t>(slotsByMaterial.size()));
        if (isNew) {
            output_.link(id, model);
        }
        slots.push_back(slot->second);
    }
    return slots;
}

const Texture* FbxMaterialWriter::tintedImage(const Mesh& mesh, const Material& material, Rgb team) {
    if (!material.colourTexture) {
        return nullptr;
    }
    const Texture& own = *mesh.textures[material.colourTexture.texture];
    const auto [known, isNew] = tinted_.try_emplace({&own, material.colour, team});
    std::optional<Texture>& image = known->second;
    if (isNew) {
        image = render::tintedTexture(own.bytes, material.colour, team);
    }
    if (!image) {
        return nullptr;
    }
    image->name = own.name;
    return &*image;
}

FbxId FbxMaterialWriter::addMaterial(const Mesh& mesh, Material material, std::optional<Rgb> team) {
    const Texture* tinted = team ? tintedImage(mesh, material, *team) : nullptr;
    if (team) {
        material.colour =
            tinted ? std::array{1.0F, 1.0F, 1.0F, material.colour[3]} : tintedForTeam(material.colour, *team);
    }
    const FbxObject made =
        output_.add("Material", materialNames_.claim(material.name.empty() ? "Material" : material.name), "Material");
    made.record.add("Version", 102);
    made.record.add("ShadingModel", "phong");
    made.record.add("MultiLayer", 0);
    const Vec3 emission{material.emission[0], material.emission[1], material.emission[2]};
    const double strength = std::max({1.0, emission.x, emission.y, emission.z});
    const double opacity = material.alphaMode == AlphaMode::Opaque ? 1.0 : material.colour[3];
    // Phong has no roughness and no metal. Blender reads them back from these two.
    const double shininess = std::pow(10 * (1.0 - material.roughness), 2);
    made.record.add("Properties70")
        .keyable("DiffuseColor", "Color", Vec3{material.colour[0], material.colour[1], material.colour[2]})
        .keyable("DiffuseFactor", "Number", 1.0)
        .keyable("AmbientColor", "Color", Vec3())
        .keyable("EmissiveColor", "Color", emission / strength)
        .keyable("EmissiveFactor", "Number", strength)
        .keyable("TransparentColor", "Color", Vec3{1, 1, 1})
        .keyable("TransparencyFactor", "Number", 1 - opacity)
        .number("Opacity", opacity)
        .keyable("SpecularColor", "Color", Vec3{1, 1, 1})
        .keyable("SpecularFactor", "Number", 0.25)
        .keyable("ShininessExponent", "Number", shininess)
        .number("Shininess", shininess)
        .keyable("ReflectionFactor", "Number", static_cast<double>(material.metallic));
    addTexture(mesh, material.colourTexture, made.id, "DiffuseColor", tinted);
    addTexture(mesh, material.normalTexture, made.id, "NormalMap");
    addTexture(mesh, material.emissionTexture, made.id, "EmissiveColor");
    if (material.alphaMode != AlphaMode::Opaque) {
        addTexture(mesh, material.opacityTexture ? material.opacityTexture : material.colourTexture, made.id,
                   "TransparentColor");
    }
    return made.id;
}

void FbxMaterialWriter::addTexture(const Mesh& mesh, const TextureUse& use, FbxId material, std::string_view property,
                                   const Texture* instead) {
    if (!use) {
        return;
    }
    const Embedded& image = embed(instead ? *instead : *mesh.textures[use.texture]);
    const FbxObject texture = output_.add("Texture", image.fileName, "Texture");
    texture.record.add("Type", "TextureVideoClip");
    texture.record.add("Version", 202);
    texture.record.add("TextureName", std::string(image.fileName).append("\0\1Texture", 9));
    // FBX counts V from the bottom.
    const Vec3 offset{use.offset[0] + std::sin(use.rotation) * use.scale[1],
                      1 - use.offset[1] - std::cos(use.rotation) * use.scale[1], 0};
    texture.record.add("Properties70")
        .text("UVSet", fbxUvSetNames[use.uvSet == 1 ? 1 : 0])
        .flag("UseMaterial", true)
        .choice("WrapModeU", use.wrap[0] == Wrap::Clamp ? 1 : 0)
        .choice("WrapModeV", use.wrap[1] == Wrap::Clamp ? 1 : 0)
        .keyable("Translation", "Vector", offset)
        .keyable("Rotation", "Vector", Vec3{0, 0, toDegrees(use.rotation)})
        .keyable("Scaling", "Vector", Vec3{use.scale[0], use.scale[1], 1});
    texture.record.add("Media", std::string(image.fileName).append("\0\1Video", 7));
    texture.record.add("FileName", image.fileName);
    texture.record.add("RelativeFilename", image.fileName);
    output_.link(image.id, texture.id);
    output_.link(texture.id, material, property);
}

const FbxMaterialWriter::Embedded& FbxMaterialWriter::embed(const Texture& texture) {
    Embedded& image = images_[&texture];
    if (image.id != 0) {
        return image;
    }
    const std::string stem =
        system::pathText(system::pathFromText(system::safeFileName(system::validUtf8(texture.name))).stem());
    image.fileName = texture.name.empty() ? "texture" : stem;
    image.fileName += lowerCaseFileNames_.claim(system::lowerCase(image.fileName)).substr(image.fileName.size());
    image.fileName += texture.mimeType == "image/jpeg" ? ".jpg" : ".png";
    const FbxObject video = output_.add("Video", image.fileName, "Video", "Clip");
    image.id = video.id;
    video.record.add("Type", "Clip");
    video.record.add("Properties70").add("P", "Path", "KString", "XRefUrl", "", image.fileName);
    video.record.add("UseMipMap", 0);
    video.record.add("Filename", image.fileName);
    video.record.add("RelativeFilename", image.fileName);
    // No engine's FBX importer reads WebP.
    const std::optional<render::Image> decoded =
        texture.mimeType == "image/webp" ? render::decodeImage(texture.bytes, std::numeric_limits<int>::max())
                                         : std::nullopt;
    video.record.add("Content", FbxBytes{decoded ? render::encodePngWithAlpha(*decoded) : texture.bytes});
    return image;
}

} // namespace clipweave::io::fbx_writer
