#include "core/io/fbx/textures.h"

#include "core/io/linked_files.h"
#include "core/system/text.h"

namespace clipweave::io::fbx {
namespace {

/// Of a Texture or a Video, which spell it differently.
std::string fbxImagePath(const FbxRecord& object) {
    for (const char* field : {"RelativeFilename", "FileName", "Filename"}) {
        if (const std::string_view path = object.child(field).value(0).bytes; !path.empty()) {
            return system::decodeText(std::string(path));
        }
    }
    return {};
}

std::string withoutFolders(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

/// FBX scales and turns texture coordinates about pivots, and counts them from the image's bottom left.
void readFbxTiling(const FbxScene& scene, const FbxRecord& texture, TextureUse& use) {
    Vec3 scale = scene.vector(texture, "Scaling", {1, 1, 1});
    double angle = toRadians(scene.vector(texture, "Rotation").z);
    const Vec3 scalingPivot = scene.vector(texture, "TextureScalingPivot");
    const Vec3 rotationPivot = scene.vector(texture, "TextureRotationPivot");
    Vec3 origin = scene.vector(texture, "Translation") + rotationPivot +
                  fromAxisAngle({0, 0, 1}, angle) * (scalingPivot - scaled(scale, scalingPivot) - rotationPivot);
    if (scene.number(texture, "UVSwap", 0) != 0) {
        std::swap(origin.x, origin.y);
        angle = toRadians(90) - angle;
        scale.y = -scale.y;
    }
    use.offset = {fbxFloat(origin.x - std::sin(angle) * scale.y), fbxFloat(1 - origin.y - std::cos(angle) * scale.y)};
    use.scale = {fbxFloat(scale.x), fbxFloat(scale.y)};
    use.rotation = fbxFloat(angle);
}

} // namespace

FbxTextures::FbxTextures(const FbxScene& scene, MeshBuilder& builder, std::vector<Message>& dropped)
    : scene_(scene), builder_(builder), dropped_(dropped) {
    // Of several records for one image, only one holds its content.
    for (const FbxRecord& object : scene.objects()) {
        if (object.name == "Video" && !object.child("Content").value(0).bytes.empty()) {
            embedded_.emplace(fbxImagePath(object), &object.child("Content"));
        }
    }
}

std::string FbxTextures::pathOf(const FbxScene::Link& texture) const {
    std::string own = fbxImagePath(*texture.object);
    const std::span<const FbxScene::Link> videos = scene_.partsOf(texture.id, "Video");
    std::string ofVideo = videos.empty() ? "" : fbxImagePath(*videos.front().object);
    // The OSL maps of 3ds Max have it among their parameters.
    const std::vector<FbxRecord>& parameters = texture.object->child("Properties70").children;
    scene_.arrays().spend(parameters.size());
    for (const FbxRecord& entry : parameters) {
        const std::string_view name = entry.value(0).bytes;
        if (own.empty() && (name.ends_with("|Filename") || name.ends_with("|filename"))) {
            own = system::decodeText(std::string(entry.value(4).bytes));
        }
    }
    return own.empty() || embedded_.contains(ofVideo) ? ofVideo : own;
}

std::optional<FbxScene::Link> FbxTextures::imageBelow(const FbxScene::Link& link, int depth) {
    constexpr int deepest = 8;
    scene_.arrays().spend(16);
    if (!pathOf(link).empty()) {
        return link;
    }
    const std::span<const FbxScene::Link> inputs = scene_.partsOf(link.id, "Texture");
    if (inputs.size() > 1) {
        dropped_.push_back(message("layered and mixed textures: only the first image of each is kept"));
    }
    for (const FbxScene::Link& input : inputs) {
        if (const auto image = depth < deepest ? imageBelow(input, depth + 1) : std::nullopt) {
            return image;
        }
    }
    return std::nullopt;
}

std::string_view FbxTextures::uvSetOf(const FbxScene::Link& texture) const {
    const FbxRecord* name = scene_.property(*texture.object, "UVSet");
    return name ? name->value(4).bytes : std::string_view();
}

TextureUse FbxTextures::useOf(const FbxScene::Link& texture) {
    TextureUse use{textureAt(pathOf(texture))};
    if (use) {
        const auto wrap = [&](std::string_view name) {
            return scene_.number(*texture.object, name, 0) != 0 ? Wrap::Clamp : Wrap::Repeat;
        };
        use.wrap = {wrap("WrapModeU"), wrap("WrapModeV")};
        readFbxTiling(scene_, *texture.object, use);
    }
    return use;
}

int FbxTextures::textureAt(const std::string& path) {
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

Result<std::string> FbxTextures::imageBytes(const std::string& path) const {
    if (const auto inside = embedded_.find(path); inside != embedded_.end()) {
        // A text file has it as base64, perhaps in several pieces.
        std::string bytes;
        for (const FbxValue& piece : inside->second->values) {
            bytes += system::fromBase64(piece.bytes).value_or(std::string(piece.bytes));
        }
        return bytes;
    }
    // The path is often that of the artist's machine, with the image now beside the file.
    Result<std::string> bytes = readLinkedFile(scene_.source(), path);
    return bytes ? bytes : readLinkedFile(scene_.source(), withoutFolders(path));
}

} // namespace clipweave::io::fbx
