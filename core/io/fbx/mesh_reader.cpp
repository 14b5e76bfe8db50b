#include "core/io/fbx/geometry.h"
#include "core/io/fbx/materials.h"
#include "core/io/fbx/scene.h"
#include "core/io/mesh_builder.h"

#include <set>

namespace clipweave {
namespace {

/// Binds each model's polygons to the bones of its skin, or else to its own.
class FbxMeshReader {
public:
    explicit FbxMeshReader(const FbxScene& scene)
        : scene_(scene), arrays_(scene.source()), builder_(scene.source().fileName),
          materials_(scene, builder_, dropped_) {}

    void read(Skeleton& skeleton, std::vector<Message>& dropped) {
        std::set<std::int64_t> seen;
        for (const FbxRecord& model : scene_.objects()) {
            if (model.name == "Model" && seen.insert(model.value(0).integer).second) {
                for (const FbxScene::Link& geometry : scene_.partsOf(model.value(0).integer, "Geometry")) {
                    readModel(model, geometry);
                }
            }
        }
        if (losesWeights_) {
            dropped_.push_back(message("skin weights beyond the four largest of a vertex"));
        }
        std::set<std::string> listed;
        std::ranges::copy_if(dropped_, std::back_inserter(dropped),
                             [&](const Message& what) { return listed.insert(what.text).second; });
        builder_.finish(skeleton);
    }

private:
    struct Skin {
        std::optional<std::uint16_t> firstJoint;
        std::vector<std::vector<JointWeight>> weights; ///< For each control point.
    };

    Matrix geometricTransformOf(const FbxRecord& model) const {
        return toMatrix({scene_.vector(model, "GeometricTranslation"),
                         fromEuler(scene_.vector(model, "GeometricRotation") * toRadians(1), RotationMode::Xyz),
                         scene_.vector(model, "GeometricScaling", {1, 1, 1})});
    }

    void addCluster(const FbxScene::Link& cluster, const Matrix& geometric, Skin& skin) {
        const std::vector<FbxScene::Link> bones = scene_.partsOf(cluster.id, "Model");
        const std::vector<double> numbers = arrays_.unpack(cluster.object->child("Transform"));
        const std::vector<double> points = arrays_.unpack(cluster.object->child("Indexes"));
        const std::vector<double> weights = arrays_.unpack(cluster.object->child("Weights"));
        Matrix toBone;
        if (bones.empty() || scene_.boneOf(bones[0].id) == noBone || numbers.size() != toBone.m.size() ||
            points.empty()) {
            return;
        }
        std::ranges::transform(numbers, toBone.m.begin(), fbxFloat);
        const std::uint16_t joint = builder_.joint(scene_.boneOf(bones[0].id), toBone * geometric);
        skin.firstJoint = skin.firstJoint.value_or(joint);
        for (size_t index = 0; index < std::min(points.size(), weights.size()); ++index) {
            if (const auto point = fbxIndex(points[index], skin.weights.size())) {
                skin.weights[*point].push_back({joint, fbxFloat(weights[index])});
            }
        }
    }

    /// A vertex for each control point, of which only the joints and weights are set.
    std::vector<Vertex> bindPoints(const FbxRecord& model, std::int64_t geometry, size_t pointCount) {
        const Matrix geometric = geometricTransformOf(model);
        Skin skin{.weights = std::vector<std::vector<JointWeight>>(pointCount)};
        for (const FbxScene::Link& deformer : scene_.partsOf(geometry, "Deformer")) {
            for (const FbxScene::Link& cluster : scene_.partsOf(deformer.id, "Deformer")) {
                addCluster(cluster, geometric, skin);
            }
        }
        const int own = scene_.boneOf(model.value(0).integer);
        const std::uint16_t fallback =
            own == noBone && skin.firstJoint ? *skin.firstJoint : builder_.joint(std::max(own, 0), geometric);
        std::vector<Vertex> bound(pointCount);
        for (size_t point = 0; point < pointCount; ++point) {
            losesWeights_ |= setJointWeights(bound[point], skin.weights[point], fallback);
        }
        return bound;
    }

    void readModel(const FbxRecord& model, const FbxScene::Link& link) {
        const bool isInScene =
            scene_.boneOf(model.value(0).integer) != noBone || !scene_.partsOf(link.id, "Deformer").empty();
        if (!isInScene) {
            return;
        }
        if (link.object->value(2).bytes != "Mesh") {
            dropped_.push_back(message("curves and NURBS surfaces"));
            return;
        }
        FbxGeometry geometry = readFbxGeometry(*link.object, arrays_);
        const std::vector<Vertex> bound = bindPoints(model, link.id, geometry.pointCount);
        const std::vector<FbxScene::Link> materials = scene_.partsOf(model.value(0).integer, "Material");
        for (auto& [slot, surface] : geometry.surfaces) {
            for (size_t index = 0; index < surface.vertices.size(); ++index) {
                surface.vertices[index].joints = bound[surface.points[index]].joints;
                surface.vertices[index].weights = bound[surface.points[index]].weights;
            }
            builder_.addPart({FbxScene::nameOf(model), std::move(surface.vertices), std::move(surface.indices),
                              slot < materials.size() ? materials_.indexOf(materials[slot]) : -1});
        }
    }

    const FbxScene& scene_;
    FbxArrays arrays_;
    MeshBuilder builder_;
    std::vector<Message> dropped_;
    FbxMaterials materials_;
    bool losesWeights_ = false;
};

} // namespace

void readFbxMesh(const FbxScene& scene, Skeleton& skeleton, std::vector<Message>& dropped) {
    FbxMeshReader(scene).read(skeleton, dropped);
}

} // namespace clipweave
