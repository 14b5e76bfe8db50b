#include "core/io/fbx/deformers.h"

#include "core/io/source_space.h"

#include <algorithm>
#include <numeric>

namespace clipweave::io::fbx {
namespace {

void readFbxSkinning(const FbxScene& scene, const FbxRecord& deformer, FbxSkin& skin) {
    const std::string_view type = deformer.child("SkinningType").value(0).bytes;
    if (type == "DualQuaternion") {
        skin.skinning = Skinning::DualQuaternion;
    } else if (type == "Blend" && !skin.weights.empty()) {
        const std::vector<double> shares = scene.arrays().unpack(deformer.child("BlendWeights"));
        const double mean = std::reduce(shares.begin(), shares.end()) / static_cast<double>(skin.weights.size());
        skin.skinning = mean > 0.5 ? Skinning::DualQuaternion : Skinning::Linear;
        skin.mixesMethods = mean > 1e-6 && mean < 1 - 1e-6;
    }
}

/// `shares` is empty, or has a per cent for each offset.
std::vector<MorphOffset> offsetsOfFbxShape(const FbxScene& scene, const FbxRecord& shape, size_t pointCount,
                                           std::span<const double> shares) {
    const std::vector<double> points = scene.arrays().unpack(shape.child("Indexes"));
    const std::vector<double> positions = scene.arrays().unpack(shape.child("Vertices"));
    const std::vector<double> normals = scene.arrays().unpack(shape.child("Normals"));
    std::vector<MorphOffset> offsets;
    for (size_t index = 0; index < std::min(points.size(), positions.size() / 3); ++index) {
        const double share = shares.size() == points.size() ? shares[index] / 100 : 1;
        const auto point = fbxIndex(points[index], pointCount);
        MorphOffset offset{static_cast<std::uint32_t>(point.value_or(0))};
        for (size_t axis = 0, at = 3 * index; axis < 3; ++axis, ++at) {
            offset.position[axis] = fbxFloat(positions[at] * share);
            offset.normal[axis] = at < normals.size() ? fbxFloat(normals[at] * share) : 0;
        }
        if (point && (offset.position != MorphOffset().position || offset.normal != MorphOffset().normal)) {
            offsets.push_back(offset);
        }
    }
    return offsets;
}

} // namespace

FbxSkin readFbxSkin(const FbxScene& scene, std::int64_t geometry, size_t pointCount, const FbxMeshPlace& place,
                    const Skeleton& skeleton, const FileAxes& axes, MeshBuilder& builder) {
    FbxSkin skin{std::vector<std::vector<JointWeight>>(pointCount)};
    for (const FbxScene::Link& deformer : scene.deformersOf(geometry, "Skin")) {
        readFbxSkinning(scene, *deformer.object, skin);
        for (const FbxScene::Link& cluster : scene.partsOf(deformer.id, "Deformer")) {
            const std::span<const FbxScene::Link> bones = scene.partsOf(cluster.id, "Model");
            const std::optional<Matrix> toBone = scene.matrix(cluster.object->child("Transform"));
            const std::vector<double> points = scene.arrays().unpack(cluster.object->child("Indexes"));
            const std::vector<double> weights = scene.arrays().unpack(cluster.object->child("Weights"));
            if (bones.empty() || scene.boneOf(bones[0].id) == noBone || points.empty()) {
                continue;
            }
            const int bone = scene.boneOf(bones[0].id);
            const std::uint16_t joint =
                builder.joint(bone, toBone ? toRightHanded(*toBone, axes) * place.inModel
                                           : inverse(toMatrix(skeleton.restInWorld(bone))) * place.inWorld);
            skin.lacksMatrices |= !toBone;
            for (size_t index = 0; index < std::min(points.size(), weights.size()); ++index) {
                if (const auto point = fbxIndex(points[index], pointCount); point && weights[index] > 0) {
                    skin.weights[*point].push_back({joint, fbxFloat(weights[index])});
                }
            }
        }
    }
    return skin;
}

std::vector<MorphTarget> readFbxShapes(const FbxScene& scene, std::int64_t geometry, size_t pointCount,
                                       const FbxScalars& scalars) {
    std::vector<MorphTarget> targets;
    for (const FbxScene::Link& deformer : scene.deformersOf(geometry, "BlendShape")) {
        for (const FbxScene::Link& channel : scene.deformersOf(deformer.id, "BlendShapeChannel")) {
            const std::span<const FbxScene::Link> shapes = scene.partsOf(channel.id, "Geometry");
            const std::vector<double> full = scene.arrays().unpack(channel.object->child("FullWeights"));
            // Blender puts a shape key's vertex group where the others have a weight for each shape.
            const bool isForVertices = shapes.size() == 1 && full.size() > 1;
            for (size_t index = 0; index < shapes.size(); ++index) {
                targets.push_back({scalars.morphOf(channel.id),
                                   offsetsOfFbxShape(scene, *shapes[index].object, pointCount,
                                                     isForVertices ? full : std::span<const double>()),
                                   !isForVertices && index < full.size() ? fbxFloat(full[index] / 100) : 1});
            }
        }
    }
    return targets;
}

} // namespace clipweave::io::fbx
