#include "core/io/fbx/mesh_reader.h"

#include "core/io/fbx/deformers.h"
#include "core/io/fbx/geometry.h"
#include "core/io/fbx/materials.h"
#include "core/io/node_tracks.h"
#include "core/io/source_space.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::io::fbx {
namespace {

/// Repeats what the shapes say of each control point for the vertices that were made of it.
std::vector<MorphTarget> targetsOfFbxSurface(const std::vector<MorphTarget>& shapes, const FbxSurface& surface,
                                             FbxArrays& arrays) {
    if (shapes.empty()) {
        return {};
    }
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> verticesOfPoints;
    for (std::uint32_t vertex = 0; vertex < surface.points.size(); ++vertex) {
        verticesOfPoints[surface.points[vertex]].push_back(vertex);
    }
    std::vector<MorphTarget> targets;
    for (const MorphTarget& shape : shapes) {
        arrays.spend(8 + shape.offsets->size() / 4);
        std::vector<MorphOffset> offsets;
        for (const MorphOffset& offset : *shape.offsets) {
            if (const auto found = verticesOfPoints.find(offset.vertex); found != verticesOfPoints.end()) {
                arrays.spend(found->second.size() * sizeof offset / sizeof(double));
                for (const std::uint32_t vertex : found->second) {
                    offsets.push_back({vertex, offset.position, offset.normal});
                }
            }
        }
        targets.push_back({shape.morph, std::move(offsets), shape.fullWeight});
    }
    return targets;
}

void mirrorFbxPart(MeshPart& part, const FileAxes& axes) {
    const int side = FileAxes::indexOf(axes.side);
    const auto mirror = [&](auto& point) {
        point.position[side] *= -1;
        point.normal[side] *= -1;
    };
    std::ranges::for_each(part.vertices.edit(), mirror);
    for (MorphTarget& target : part.targets) {
        std::ranges::for_each(target.offsets.edit(), mirror);
    }
    std::vector<std::uint32_t>& indices = part.indices.edit();
    for (size_t corner = 0; corner + 2 < indices.size(); corner += 3) {
        std::swap(indices[corner + 1], indices[corner + 2]);
    }
}

/// Binds each model's polygons to the bones of its skin, or else to its own.
class FbxMeshReader {
public:
    FbxMeshReader(const FbxScene& scene, const FbxScalars& scalars, const FileAxes& axes, MeshBuilder& builder,
                  Skeleton& skeleton)
        : scene_(scene), scalars_(scalars), axes_(axes), builder_(builder), skeleton_(skeleton),
          materials_(scene, builder, dropped_) {
        for (const Bone& bone : skeleton.bones) {
            boneNames_.claim(bone.name);
        }
    }

    void read(ImportReport& report) {
        for (size_t index = 0; index < scene_.meshNodes().size(); ++index) {
            ownBone_ = scene_.boneOf(scene_.meshNodes()[index].id);
            for (const FbxScene::Link& geometry : scene_.partsOf(scene_.meshNodes()[index].id, "Geometry")) {
                scene_.source().advance(0.5);
                if (geometry.object->value(2).bytes == "Mesh") {
                    readModel(index, geometry);
                }
            }
        }
        if (mixedSkin_) {
            report.warnings.push_back(message("%1: mesh \"%2\" mixes linear and dual-quaternion skinning vertex by "
                                              "vertex. Clipweave uses the one that it has more of.",
                                              scene_.source().fileName, system::excerpt(*mixedSkin_)));
        }
        if (unboundSkin_) {
            report.warnings.push_back(message("%1: the skin of mesh \"%2\" does not say where its bones were bound. "
                                              "It is bound to them where they rest.",
                                              scene_.source().fileName, system::excerpt(*unboundSkin_)));
        }
        std::set<std::string> listed;
        std::ranges::copy_if(dropped_, std::back_inserter(report.dropped),
                             [&](const Message& what) { return listed.insert(what.text).second; });
    }

private:
    Transform restOf(const FbxNode& node) const { return toRightHanded(usableRest(node.local(node.values)), axes_); }

    FbxMeshPlace placeOf(const FbxNode& node) const {
        const FbxRecord& model = *node.object;
        const Transform geometric{
            scene_.vector(model, "GeometricTranslation"),
            fromEuler(scene_.vector(model, "GeometricRotation") * toRadians(1), RotationMode::Xyz),
            scene_.vector(model, "GeometricScaling", {1, 1, 1})};
        const Matrix inModel = toMatrix(toRightHanded(geometric, axes_));
        return {inModel, toMatrix(skeleton_.restInWorld(node.parent) * restOf(node)) * inModel};
    }

    std::uint16_t ownJoint(const FbxNode& node) {
        if (ownBone_ == noBone) {
            ownBone_ = skeleton_.boneCount();
            Bone& bone = skeleton_.bones.emplace_back();
            bone.name = boneNames_.claim(node.name.empty() ? "node" + std::to_string(ownBone_) : node.name);
            bone.parent = node.parent;
            bone.rest = restOf(node);
        }
        return builder_.joint(ownBone_, placeOf(node).inModel);
    }

    void bindSurface(MeshPart& part, const FbxSurface& surface, const FbxSkin& skin, const FbxNode& node) {
        std::optional<std::uint16_t> own;
        for (std::uint32_t vertex = 0; vertex < surface.points.size(); ++vertex) {
            const std::vector<JointWeight>& weights = skin.weights[surface.points[vertex]];
            if (weights.empty() && !own) {
                own = ownJoint(node);
            }
            scene_.arrays().spend(weights.size());
            bindVertex(part, vertex, weights, own.value_or(0));
        }
    }

    void readModel(size_t index, const FbxScene::Link& link) {
        const FbxNode& node = scene_.meshNodes()[index];
        const std::span<const FbxScene::Link> materials = scene_.partsOf(node.id, "Material");
        const FbxUvSets uvSets = materials_.uvSetsFor(*link.object, materials);
        FbxGeometry geometry = readFbxGeometry(scene_, *link.object, uvSets.second);
        const FbxSkin skin =
            readFbxSkin(scene_, link.id, geometry.pointCount, placeOf(node), skeleton_, axes_, builder_);
        const std::vector<MorphTarget> shapes = readFbxShapes(scene_, link.id, geometry.pointCount, scalars_);
        if (skin.mixesMethods) {
            mixedSkin_ = node.name;
        }
        if (skin.lacksMatrices) {
            unboundSkin_ = node.name;
        }
        for (auto& [slot, surface] : geometry.surfaces) {
            MeshPart part{node.name, std::move(surface.vertices), std::move(surface.indices),
                          slot < materials.size() ? materials_.indexOf(materials[slot], uvSets) : -1};
            part.node = static_cast<int>(index);
            part.primitive = static_cast<int>(slot);
            part.visibilities = scalars_.visibilitiesOf(index);
            part.skinning = skin.skinning;
            if (uvSets.second) {
                part.secondUvs = std::move(surface.secondUvs);
            }
            part.targets = targetsOfFbxSurface(shapes, surface, scene_.arrays());
            bindSurface(part, surface, skin, node);
            if (isLeftHanded(axes_)) {
                mirrorFbxPart(part, axes_);
            }
            builder_.addPart(std::move(part));
        }
    }

    const FbxScene& scene_;
    const FbxScalars& scalars_;
    FileAxes axes_;
    MeshBuilder& builder_;
    Skeleton& skeleton_;
    UniqueNames boneNames_;
    std::vector<Message> dropped_;
    FbxMaterials materials_;
    int ownBone_ = noBone; ///< Of the model that is being read.
    std::optional<std::string> mixedSkin_;
    std::optional<std::string> unboundSkin_;
};

} // namespace

void readFbxMesh(const FbxScene& scene, const FbxScalars& scalars, const FileAxes& axes, MeshBuilder& builder,
                 Skeleton& skeleton, ImportReport& report) {
    FbxMeshReader(scene, scalars, axes, builder, skeleton).read(report);
}

} // namespace clipweave::io::fbx
