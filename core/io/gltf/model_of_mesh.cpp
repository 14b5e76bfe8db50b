#include "core/io/gltf/material_writer.h"
#include "core/io/gltf/model.h"
#include "core/io/gltf/primitive_writer.h"
#include "core/io/gltf/skin_writer.h"

namespace clipweave::io::gltf {
namespace {

/// Parts that become the primitives of one node.
struct PartGroup {
    std::vector<const MeshPart*> parts;
    std::set<std::uint16_t> joints;
    int skin = -1; ///< None for parts that all follow one joint.
};

bool shareANode(const MeshPart& a, const MeshPart& b) {
    return a.node >= 0 && a.node == b.node && a.name == b.name && a.visibilities == b.visibilities &&
           std::ranges::equal(a.targets, b.targets, [](const MorphTarget& one, const MorphTarget& other) {
               return one.morph == other.morph && one.fullWeight == other.fullWeight;
           });
}

std::vector<PartGroup> groupParts(std::span<const MeshPart* const> parts, SkinWriter& skins) {
    std::vector<PartGroup> groups;
    std::vector<JointWeight> weights;
    for (const MeshPart* part : parts) {
        if (groups.empty() || !shareANode(*groups.back().parts[0], *part)) {
            groups.emplace_back();
        }
        groups.back().parts.push_back(part);
        for (std::uint32_t vertex = 0; vertex < part->vertices->size(); ++vertex) {
            weightsOf(*part, vertex, weights);
            for (const JointWeight& each : weights) {
                groups.back().joints.insert(each.joint);
            }
        }
    }
    for (PartGroup& group : groups) {
        group.skin = group.joints.size() == 1 ? -1 : skins.skinFor(group.joints);
    }
    return groups;
}

/// Names the mesh's targets, and sets their weights at rest.
ScalarTarget addWeights(Json& mesh, int node, const MeshPart& part, const Skeleton& skeleton) {
    ScalarTarget weights{{node, Property::Morph}};
    std::vector<double> rest;
    std::set<int> seen;
    for (const MorphTarget& target : part.targets) {
        const Scalar& morph = skeleton.morphs[target.morph];
        weights.inputs.push_back({morph.name, Property::Morph});
        weights.isAffine &= seen.insert(target.morph).second;
        rest.push_back(morph.rest);
    }
    for (const MorphTarget& target : part.targets) {
        const bool isInBetween = !weights.isAffine && std::ranges::any_of(part.targets, [&](const MorphTarget& other) {
            return other.morph == target.morph && other.fullWeight > target.fullWeight;
        });
        const std::string suffix = isInBetween ? '_' + numberText(100 * target.fullWeight) : "";
        append(editAt(mesh, "extras/targetNames"), skeleton.morphs[target.morph].name + suffix);
    }
    weights.outputs = [targets = part.targets](std::span<const double> inputs) {
        std::vector<double> shares;
        for (const MorphTarget& target : targets) {
            shares.push_back(morphShare(targets, target, static_cast<float>(inputs[shares.size()])));
        }
        return shares;
    };
    mesh["weights"] = weights.outputs(rest);
    return weights;
}

void addVisibility(Model& model, int node, const MeshPart& part, const Skeleton& skeleton) {
    ScalarTarget shown{{node, Property::Visibility}, {}, [](std::span<const double> inputs) {
                           return std::vector<double>{std::ranges::all_of(inputs, isOn) ? 1.0 : 0.0};
                       }};
    for (const int visibility : part.visibilities) {
        shown.inputs.push_back({skeleton.visibilities[visibility].name, Property::Visibility});
        if (!isOn(skeleton.visibilities[visibility].rest)) {
            editAt(model.document.root["nodes"][node], visiblePath) = false;
            model.document.useExtension("KHR_node_visibility");
        }
    }
    model.scalars.push_back(std::move(shown));
}

/// A prop that is a bone of its own, as in FBX, sits on that bone's node, unless hiding it would hide others too.
int nodeForMesh(Json& root, const std::string& name, const Skeleton& skeleton, int carrier) {
    const int namesake = skeleton.findBone(name);
    if (carrier != noBone && namesake == carrier && !root["nodes"][carrier].contains("children") &&
        !root["nodes"][carrier].contains("mesh")) {
        return carrier;
    }
    // Engines bind animation by name, so a mesh must not take its bone's.
    const int node = append(root["nodes"], {{"name", !name.empty() && namesake == noBone ? name : name + "_mesh"}});
    attachNode(root, node, carrier);
    return node;
}

void addGroup(Model& model, const PartGroup& group, const Skeleton& skeleton, int firstJoint,
              MaterialWriter& materials) {
    Json& root = model.document.root;
    const MeshPart& first = *group.parts[0];
    const MeshJoint* rigidJoint = group.skin < 0 ? &skeleton.mesh->joints[*group.joints.begin()] : nullptr;
    Json mesh{{"name", first.name}};
    for (const MeshPart* part : group.parts) {
        Json primitive = writePrimitive(model.document, *skeleton.mesh, *part, rigidJoint, firstJoint);
        if (part->material >= 0) {
            primitive["material"] = materials.material(part->material);
        }
        append(mesh["primitives"], std::move(primitive));
    }
    const int node = nodeForMesh(root, first.name, skeleton, rigidJoint ? rigidJoint->bone : noBone);
    if (!rigidJoint) {
        root["nodes"][node]["skin"] = group.skin;
    }
    if (!first.targets.empty()) {
        model.scalars.push_back(addWeights(mesh, node, first, skeleton));
    }
    addVisibility(model, node, first, skeleton);
    root["nodes"][node]["mesh"] = append(root["meshes"], std::move(mesh));
}

} // namespace

Json nodeOfBone(const Bone& bone) {
    Json node{{"name", bone.name}};
    setTransform(node, bone.rest);
    if (const std::optional<Vec3>& tip = bone.tip) {
        node["extras"]["tip"] = std::vector{tip->x, tip->y, tip->z};
    }
    return node;
}

void attachNode(Json& root, int node, int parent) {
    append(parent < 0 ? root["scenes"][0]["nodes"] : root["nodes"][parent]["children"], node);
}

Model modelOfMesh(const Skeleton& skeleton, std::span<const MeshPart* const> parts, Warnings& warnings) {
    Model model;
    Json& root = model.document.root;
    for (const Bone& bone : skeleton.bones) {
        model.boneNodes.push_back(append(root["nodes"], nodeOfBone(bone)));
        attachNode(root, model.boneNodes.back(), bone.parent);
    }
    SkinWriter skins(skeleton);
    if (!parts.empty()) {
        MaterialWriter materials(model.document, *skeleton.mesh, warnings);
        for (const PartGroup& group : groupParts(parts, skins)) {
            addGroup(model, group, skeleton, skins.firstJoint(), materials);
        }
    }
    skins.write(model.document);
    const auto twisting = std::ranges::find(parts, Skinning::DualQuaternion, [](auto* part) { return part->skinning; });
    if (twisting != parts.end()) {
        warnings.push_back(
            message("glTF holds no dual-quaternion skin, so \"%1\" is skinned linearly.", (*twisting)->name));
    }
    return model;
}

} // namespace clipweave::io::gltf
