#include "core/io/fbx_writer/deformers.h"

#include "core/base/errors.h"

namespace clipweave::io::fbx_writer {
namespace {

struct FbxCluster {
    std::vector<std::int32_t> points;
    std::vector<double> weights;
};

/// By joint.
std::map<int, FbxCluster> clustersOf(const FbxMeshNode& node) {
    std::map<int, FbxCluster> clusters;
    std::vector<JointWeight> weights;
    std::int32_t point = 0;
    for (const MeshPart* part : node.parts) {
        for (std::uint32_t vertex = 0; vertex < part->vertices->size(); ++vertex, ++point) {
            weightsOf(*part, vertex, weights);
            for (const JointWeight& each : weights) {
                FbxCluster& cluster = clusters[each.joint];
                if (cluster.points.empty() || cluster.points.back() != point) {
                    cluster.points.push_back(point);
                    cluster.weights.push_back(0);
                }
                cluster.weights.back() += each.weight;
            }
        }
    }
    return clusters;
}

struct FbxShape {
    FbxShapeChannel channel;
    std::vector<std::int32_t> points;
    std::vector<double> offsets;
    std::vector<double> normals;

    void add(const MeshPart& part, const MorphTarget& target, std::int32_t firstPoint, const FbxVertexSpace& space) {
        channel = {0, part.targets, &target};
        for (const MorphOffset& offset : *target.offsets) {
            const std::array<float, 3>& before = (*part.vertices)[offset.vertex].normal;
            std::array<float, 3> after{};
            std::ranges::transform(before, offset.normal, after.begin(), std::plus());
            points.push_back(firstPoint + static_cast<std::int32_t>(offset.vertex));
            appendTriple(offsets, space.offset(offset.position));
            appendTriple(normals, space.normal(after) - space.normal(before));
        }
    }
};

/// In the order in which the parts have them.
std::vector<FbxShape> shapesOf(const FbxMeshNode& node, const FbxVertexSpace& space) {
    std::vector<FbxShape> shapes;
    std::map<std::pair<int, float>, size_t> places;
    std::int32_t firstPoint = 0;
    for (const MeshPart* part : node.parts) {
        for (const MorphTarget& target : part->targets) {
            const size_t place = places.try_emplace({target.morph, target.fullWeight}, places.size()).first->second;
            shapes.resize(places.size());
            shapes[place].add(*part, target, firstPoint, space);
        }
        firstPoint += static_cast<std::int32_t>(part->vertices->size());
    }
    // Readers drop a shape with no points, and scripts that ask for it by name would then fail.
    for (FbxShape& shape : shapes) {
        if (shape.points.empty()) {
            shape = {shape.channel, {0}, {0, 0, 0}, {0, 0, 0}};
        }
    }
    return shapes;
}

} // namespace

void addFbxSkin(FbxOutput& output, const FbxRig& rig, const FbxMeshNode& node, FbxId geometry,
                const std::vector<FbxId>& bones) {
    const FbxObject skin = output.add("Deformer", node.name(), "Deformer", "Skin");
    skin.record.add("Version", 101);
    skin.record.add("Link_DeformAcuracy", 50.0);
    skin.record.add("SkinningType", node.parts[0]->skinning == Skinning::DualQuaternion ? "DualQuaternion" : "Linear");
    output.link(skin.id, geometry);
    const std::map<int, FbxCluster> clusters = clustersOf(node);
    for (const int joint : node.joints) {
        const int bone = rig.skeleton().mesh->joints[joint].bone;
        const FbxObject cluster = output.add("Deformer", rig.skeleton().bones[bone].name, "SubDeformer", "Cluster");
        cluster.record.add("Version", 100);
        cluster.record.add("UserData", "", "");
        cluster.record.add("Indexes", clusters.at(joint).points);
        cluster.record.add("Weights", clusters.at(joint).weights);
        const Matrix inWorld = rig.bindPose(node, joint);
        cluster.record.add("Transform", inverse(inWorld));
        cluster.record.add("TransformLink", inWorld);
        output.link(cluster.id, skin.id);
        output.link(bones[bone], cluster.id);
    }
}

std::vector<FbxShapeChannel> addFbxBlendShapes(FbxOutput& output, const FbxRig& rig, const FbxMeshNode& node,
                                               FbxId geometry) {
    const std::vector<FbxShape> shapes = shapesOf(node, FbxVertexSpace(rig.vertexToFile(node)));
    if (shapes.empty()) {
        return {};
    }
    const FbxObject deformer = output.add("Deformer", node.name(), "Deformer", "BlendShape");
    deformer.record.add("Version", 100);
    output.link(deformer.id, geometry);
    std::vector<FbxShapeChannel> channels;
    for (const FbxShape& shape : shapes) {
        const Scalar& morph = rig.skeleton().morphs[shape.channel.target->morph];
        const float full = shape.channel.target->fullWeight;
        const std::string name = full == 1 ? morph.name : morph.name + "_" + numberText(full * 100.0);
        const FbxObject channel = output.add("Deformer", name, "SubDeformer", "BlendShapeChannel");
        channel.record.add("Version", 100);
        channel.record.add("Properties70").keyable("DeformPercent", "Number", shape.channel.percentAt(morph.rest));
        channel.record.add("DeformPercent", shape.channel.percentAt(morph.rest));
        channel.record.add("FullWeights", std::vector<double>{100});
        output.link(channel.id, deformer.id);
        channels.emplace_back(shape.channel).id = channel.id;

        const FbxObject points = output.add("Geometry", name, "Geometry", "Shape");
        points.record.add("Version", 100);
        points.record.add("Indexes", shape.points);
        points.record.add("Vertices", shape.offsets);
        points.record.add("Normals", shape.normals);
        output.link(points.id, channel.id);
    }
    return channels;
}

} // namespace clipweave::io::fbx_writer
