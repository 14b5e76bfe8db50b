#include "core/io/fbx/materials.h"

#include "core/io/linked_files.h"
#include "core/system/text.h"

namespace clipweave {
namespace {

/// Of a Texture or a Video, which spell it differently.
std::string fbxImagePath(const FbxRecord& object) {
    for (const char* field : {"RelativeFilename", "FileName", "Filename"}) {
        if (const std::string_view path = object.child(field).value(0).bytes; !path.empty()) {
            return decodeText(std::string(path));
        }
    }
    return {};
}

std::string withoutFolders(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

} // namespace

FbxMaterials::FbxMaterials(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped)
    : scene_(scene), builder_(builder), dropped_(dropped) {
    // Of several records for one image, only one holds its content.
    for (const FbxRecord& object : scene.objects()) {
        if (object.name == "Video" && !object.child("Content").value(0).bytes.empty()) {
            embedded_.emplace(fbxImagePath(object), &object.child("Content"));
        }
    }
}

int FbxMaterials::indexOf(const FbxScene::Link& material) {
    const auto [entry, isNew] = materials_.emplace(material.id, static_cast<int>(materials_.size()));
    if (!isNew) {
        return entry->second;
    }
    const FbxRecord& object = *material.object;
    Material made{.name = FbxScene::nameOf(object), .roughness = 0.7F};
    made.colourTexture.texture = textureFor(material.id, {"DiffuseColor", "Maya|DiffuseTexture", "Maya|baseColor",
                                                          "Maya|TEX_color_map", "3dsMax|Parameters|base_color_map"});
    made.normalTexture.texture = textureFor(material.id, {"NormalMap", "Maya|NormalTexture", "Maya|TEX_normal_map"});
    // In FBX a texture replaces the colour, where in glTF it is tinted by it.
    if (!made.colourTexture) {
        const Vec3 colour =
            scene_.vector(object, "DiffuseColor", {0.8, 0.8, 0.8}) * scene_.number(object, "DiffuseFactor", 1);
        made.colour = {fbxFloat(colour.x), fbxFloat(colour.y), fbxFloat(colour.z), 1};
    }
    builder_.addMaterial(std::move(made));
    return entry->second;
}

int FbxMaterials::textureFor(std::int64_t material, std::initializer_list<std::string_view> properties) {
    for (const char* kind : {"Texture", "LayeredTexture"}) {
        for (const FbxScene::Link& link : scene_.partsOf(material, kind)) {
            if (std::ranges::find(properties, link.property) == properties.end()) {
                continue;
            }
            const std::vector<FbxScene::Link> layers = scene_.partsOf(link.id, "Texture");
            const FbxScene::Link& texture = layers.empty() ? link : layers.front();
            const std::vector<FbxScene::Link> videos = scene_.partsOf(texture.id, "Video");
            const bool isEmbedded = !videos.empty() && embedded_.contains(fbxImagePath(*videos.front().object));
            if (const std::string path = fbxImagePath(*(isEmbedded ? videos.front() : texture).object); !path.empty()) {
                return textureAt(path);
            }
        }
    }
    return -1;
}

int FbxMaterials::textureAt(const std::string& path) {
    const auto [entry, isNew] = textures_.emplace(path, -1);
    if (isNew) {
        const Result<std::string> bytes = imageBytes(path);
        entry->second = bytes ? builder_.addTexture(withoutFolders(path), *bytes) : -1;
        if (entry->second < 0) {
            dropped_.push_back(bytes ? message("a texture that is neither PNG nor JPEG")
                                     : message("a texture: %1", bytes.error().message));
        }
    }
    return entry->second;
}

Result<std::string> FbxMaterials::imageBytes(const std::string& path) const {
    if (const auto inside = embedded_.find(path); inside != embedded_.end()) {
        // A text file has it as base64, perhaps in several pieces.
        std::string bytes;
        for (const FbxValue& piece : inside->second->values) {
            bytes += fromBase64(piece.bytes).value_or(std::string(piece.bytes));
        }
        return bytes;
    }
    // The path is often that of the artist's machine, with the image now beside the file.
    Result<std::string> bytes = readLinkedFile(scene_.source(), path);
    return bytes ? bytes : readLinkedFile(scene_.source(), withoutFolders(path));
}

} // namespace clipweave
