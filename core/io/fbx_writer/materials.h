#pragma once

#include "core/base/unique_names.h"
#include "core/io/fbx_writer/output.h"
#include "core/io/fbx_writer/rig.h"

namespace clipweave::io::fbx_writer {

/// Writes each material, and each image inside the file, once for all characters that use it.
class FbxMaterialWriter {
public:
    explicit FbxMaterialWriter(FbxOutput& output) : output_(output) {}

    /// Gives `model` the materials of the node's parts, and returns each part's slot; none if they have no material.
    /// Each team has its own, tinted with its colour.
    std::vector<std::int32_t> assign(const Mesh& mesh, const FbxMeshNode& node, FbxId model, std::optional<Rgb> team);

private:
    struct Embedded {
        FbxId id = 0;
        std::string fileName;
    };

    FbxId addMaterial(const Mesh& mesh, Material material, std::optional<Rgb> team);
    /// Null if the material has no colour texture that we read.
    const Texture* tintedImage(const Mesh& mesh, const Material& material, Rgb team);
    void addTexture(const Mesh& mesh, const TextureUse& use, FbxId material, std::string_view property,
                    const Texture* instead = nullptr);
    const Embedded& embed(const Texture& texture);

    FbxOutput& output_;
    std::map<std::tuple<const Mesh*, int, std::optional<Rgb>>, FbxId> materials_;
    std::map<const Texture*, Embedded> images_;
    std::map<std::tuple<const Texture*, std::array<float, 4>, Rgb>, std::optional<Texture>> tinted_;
    UniqueNames materialNames_;
    UniqueNames lowerCaseFileNames_; ///< Readers unpack the images to a disk, which may not tell cases apart.
};

} // namespace clipweave::io::fbx_writer
