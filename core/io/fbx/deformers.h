#pragma once

#include "core/io/fbx/scalars.h"

namespace clipweave::io::fbx {

struct FbxSkin {
    std::vector<std::vector<JointWeight>> weights; ///< For each control point.
    Skinning skinning = Skinning::Linear;
    bool mixesMethods = false;  ///< Vertex by vertex, so that `skinning` is only the nearer of the two.
    bool lacksMatrices = false; ///< Of some of its bones, which are then taken to have been bound at rest.
};

/// Where a model has its control points. Both are right-handed.
struct FbxMeshPlace {
    Matrix inModel;
    Matrix inWorld;
};

/// Joints are made right-handed for `axes`, as the skeleton is.
FbxSkin readFbxSkin(const FbxScene& scene, std::int64_t geometry, size_t pointCount, const FbxMeshPlace& place,
                    const Skeleton& skeleton, const FileAxes& axes, MeshBuilder& builder);

/// The blend shapes of a geometry. Their offsets name control points, in the file's axes.
std::vector<MorphTarget> readFbxShapes(const FbxScene& scene, std::int64_t geometry, size_t pointCount,
                                       const FbxScalars& scalars);

} // namespace clipweave::io::fbx
