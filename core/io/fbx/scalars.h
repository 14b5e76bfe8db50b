#pragma once

#include "core/io/fbx/scene.h"
#include "core/io/mesh_builder.h"

namespace clipweave::io::fbx {

/// Gives the builder a morph for each blend shape channel, and a visibility for each model that shows or hides a mesh.
/// A file that is read without its mesh has them too, so that its takes play on another's.
class FbxScalars {
public:
    FbxScalars(const FbxScene& scene, MeshBuilder& builder);

    /// Of a BlendShapeChannel of one of the scene's mesh nodes.
    int morphOf(std::int64_t channel) const { return morphs_.at(channel); }
    /// For MeshPart::visibilities, by index into the scene's mesh nodes.
    const std::vector<int>& visibilitiesOf(size_t meshNode) const { return visibilities_[meshNode]; }

    struct Keyed {
        Channel channel;
        double rest = 0;
    };
    /// Of a BlendShapeChannel or a model. Null if it has none.
    const Keyed* find(std::int64_t object) const;

private:
    void addMorphs(const FbxScene::Link& geometry);
    int addVisibility(const FbxNode& node);
    bool isShown(const FbxNode& node) const;
    bool canHide(int bone);
    /// For each curve of that property, in any take: its layer, and then each key's time and value.
    std::vector<std::array<double, 2>> keysOf(std::int64_t object, std::string_view property) const;

    const FbxScene& scene_;
    MeshBuilder& builder_;
    std::unordered_map<std::int64_t, int> morphs_;
    std::map<std::pair<std::string, std::vector<std::array<double, 2>>>, int> morphsByMotion_;
    UniqueNames morphNames_;
    std::vector<std::vector<int>> visibilities_;
    std::unordered_map<std::int64_t, int> nodeNumbers_;
    std::vector<std::optional<bool>> canHide_; ///< By bone.
    std::unordered_map<std::int64_t, Keyed> keyed_;
};

} // namespace clipweave::io::fbx
