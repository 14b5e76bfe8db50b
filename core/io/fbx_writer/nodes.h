#pragma once

#include "core/io/fbx_writer/output.h"
#include "core/io/fbx_writer/rig.h"

namespace clipweave::io::fbx_writer {

/// FBX's default order.
constexpr RotationMode fbxEulerOrder = RotationMode::Xyz;

/// Adds a node whose turn at rest is its pre-rotation, so that its angles rest at zero, far from gimbal lock.
FbxId addFbxNode(FbxOutput& output, std::string_view name, FbxNodeType type, FbxId parent, const Transform& rest = {},
                 bool isShown = true);

/// Makes a node of that type a camera, and returns what has its focal length.
FbxId addFbxCamera(FbxOutput& output, std::string_view name, FbxId node, double lens, double aspect,
                   double metresPerUnit);

/// What the pre-rotation of such a node comes to.
Quat preRotationOf(const Transform& rest);

/// Whether the file shows the mesh where no take keys it.
bool isShownAtRest(const Skeleton& skeleton, const FbxMeshNode& node);

/// Each node, and where it is in the world.
void addFbxBindPose(FbxOutput& output, std::string_view name, const std::vector<std::pair<FbxId, Matrix>>& nodes);

} // namespace clipweave::io::fbx_writer
