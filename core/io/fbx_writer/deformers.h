#pragma once

#include "core/io/fbx_writer/geometry.h"

namespace clipweave::io::fbx_writer {

/// A blend shape channel. An in-between shape has one of its own, since Blender reads no others.
struct FbxShapeChannel {
    FbxId id = 0;
    std::span<const MorphTarget> targets; ///< Those of a part that has it.
    const MorphTarget* target = nullptr;

    /// The channel's value when the target's morph has this weight.
    double percentAt(double weight) const { return 100.0 * morphShare(targets, *target, static_cast<float>(weight)); }
};

/// `bones` has each bone's node.
void addFbxSkin(FbxOutput& output, const FbxRig& rig, const FbxMeshNode& node, FbxId geometry,
                const std::vector<FbxId>& bones);

std::vector<FbxShapeChannel> addFbxBlendShapes(FbxOutput& output, const FbxRig& rig, const FbxMeshNode& node,
                                               FbxId geometry);

} // namespace clipweave::io::fbx_writer
