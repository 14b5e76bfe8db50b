#include "core/io/gltf/accessors.h"
#include "core/io/gltf/model.h"
#include "core/io/gltf/pruning.h"
#include "core/io/gltf/scalars.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

bool restsAlike(const Transform& a, const Transform& b) {
    constexpr double noise = 1e-6;
    return distance(a.translation, b.translation) <= noise * std::max(1.0, length(a.translation)) &&
           distance(a.scale, b.scale) <= noise * length(a.scale) && angleBetween(a.rotation, b.rotation) <= noise;
}

/// Engines take only a skin's joints for bones, so a new bone joins each skin that has its child.
void joinSkins(Document& document, int node, int child) {
    const Matrix childInNode = matrixOfNode(document.root["nodes"][child]);
    forEachAt(document.root, "skins/*", [&](Json& skin, const Place&) {
        const Json::array_t& joints = itemsAt(skin, "joints");
        const auto slot = static_cast<size_t>(std::ranges::find(joints, Json(child)) - joints.begin());
        if (slot == joints.size() || std::ranges::count(joints, Json(node)) > 0) {
            return 0;
        }
        if (const int accessor = indexAt(skin, "inverseBindMatrices"); accessor >= 0) {
            std::vector<float> numbers;
            std::ranges::transform(AccessorReader(document).numbers(accessor, 16), std::back_inserter(numbers),
                                   toFloat);
            numbers.resize(16 * joints.size());
            Matrix ofChild;
            std::copy_n(&numbers[16 * slot], 16, ofChild.m.begin());
            std::ranges::copy((childInNode * ofChild).m, std::back_inserter(numbers));
            skin["inverseBindMatrices"] = addAccessor(document, storeFloats(document, numbers, 16));
        }
        append(skin["joints"], node);
        if (indexAt(skin, "skeleton") == child) {
            skin["skeleton"] = node;
        }
        return 0;
    });
}

/// The skeleton has the last word, should it have gained a bone or changed one since it was read.
std::vector<int> nodesOfBones(Document& document, const Skeleton& skeleton) {
    Json& root = document.root;
    const NodeTree tree(document);
    std::vector<int> nodes;
    for (const Bone& bone : skeleton.bones) {
        const int parent = bone.parent == noBone ? -1 : nodes[bone.parent];
        const auto known = skeleton.scene->boneNodes.find(bone.name);
        if (known == skeleton.scene->boneNodes.end() || known->second >= std::ssize(tree.parents)) {
            nodes.push_back(append(root["nodes"], nodeOfBone(bone)));
            attachNode(root, nodes.back(), parent);
            continue;
        }
        const int node = nodes.emplace_back(known->second);
        if (!restsAlike(transformOfNode(root["nodes"][node]), bone.rest)) {
            setTransform(root["nodes"][node], bone.rest);
        }
        if (const int old = tree.parents[node]; old != parent) {
            forEachAt(old < 0 ? root["scenes"][0] : root["nodes"][old], old < 0 ? "nodes/*" : "children/*",
                      [&](const Json& child, const Place&) { return child == node ? 1 : 0; });
            attachNode(root, node, parent);
        }
        if (parent >= std::ssize(tree.parents)) {
            editAndPrune(document, [&] { joinSkins(document, parent, node); });
        }
    }
    return nodes;
}

/// Engines take only a skin's joints for bones, so a new bone joins each skin that has the bone below it.
void addNewJoints(Document& document, const Skeleton& skeleton, const std::vector<int>& nodes) {
    for (int child = 0; child < skeleton.boneCount(); ++child) {
        const int bone = skeleton.bones[child].parent;
        if (bone == noBone || skeleton.scene->boneNodes.contains(skeleton.bones[bone].name)) {
            continue;
        }
        for (size_t index = 0; index < itemsAt(document.root, "skins").size(); ++index) {
            const Json::array_t joints = itemsAt(document.root["skins"][index], "joints");
            const auto below = std::find(joints.begin(), joints.end(), nodes[child]);
            const int binds = indexAt(document.root["skins"][index], "inverseBindMatrices");
            if (below == joints.end() || std::count(joints.begin(), joints.end(), nodes[bone]) > 0) {
                continue;
            }
            const std::vector<double> old =
                binds >= 0 ? AccessorReader(document).numbers(binds, 16) : std::vector<double>();
            if (old.size() >= 16 * joints.size()) {
                std::vector<float> numbers(old.begin(), old.begin() + 16 * std::ssize(joints));
                Matrix bind;
                std::copy_n(numbers.begin() + 16 * (below - joints.begin()), 16, bind.m.begin());
                std::ranges::copy((toMatrix(skeleton.bones[child].rest) * bind).m, std::back_inserter(numbers));
                const int accessor = addAccessor(document, storeFloats(document, numbers, 16));
                document.root["skins"][index]["inverseBindMatrices"] = accessor;
            }
            Json& skin = document.root["skins"][index];
            append(skin["joints"], nodes[bone]);
            if (indexAt(skin, "skeleton") == nodes[child]) {
                skin["skeleton"] = nodes[bone];
            }
        }
    }
}

void takeMeshOff(Json& node) {
    for (const char* key : {"mesh", "skin", "weights"}) {
        node.erase(key);
    }
    forEachAt(node, "extensions/EXT_mesh_gpu_instancing", [](const Json&, const Place&) { return 1; });
}

void leaveOutHiddenParts(Document& document, const Mesh& mesh) {
    std::map<int, std::set<int>> hidden;
    std::set<int> shown;
    for (const MeshPart& part : mesh.parts) {
        if (part.visible) {
            shown.insert(part.node);
        } else if (part.node >= 0) {
            hidden[part.node].insert(part.primitive);
        }
    }
    if (hidden.empty()) {
        return;
    }
    Json& root = document.root;
    std::map<int, int> users;
    for (const Json& node : itemsAt(root, "nodes")) {
        ++users[indexAt(node, "mesh")];
    }
    editAndPrune(document, [&] {
        for (const auto& [index, primitives] : hidden) {
            Json& node = root["nodes"][index];
            if (!shown.contains(index)) {
                takeMeshOff(node);
                continue;
            }
            if (const int own = indexAt(node, "mesh"); users[own] > 1) {
                node["mesh"] = append(root["meshes"], itemAt(root, "meshes", own));
            }
            forEachAt(
                root["meshes"][indexAt(node, "mesh")], "primitives/*",
                [&gone = primitives](const Json&, const Place& place) { return gone.contains(place.index) ? 1 : 0; });
        }
        for (const std::string_view pattern : {"extensions/VRMC_vrm/expressions/*/*/morphTargetBinds/*",
                                               "extensions/VRMC_vrm/firstPerson/meshAnnotations/*"}) {
            forEachAt(root, pattern, [&](const Json& use, const Place&) {
                return itemAt(root, "nodes", indexAt(use, "node")).contains("mesh") ? 0 : 1;
            });
        }
    });
}

/// The user may have shown what the file hides.
void stateVisibility(Json& node, const Skeleton& skeleton, int index, const Channel& channel) {
    const bool isKnown = index < std::ssize(skeleton.visibilities) && skeleton.visibilities[index].name == channel.bone;
    if (isKnown && valueAt(node, visiblePath).is_boolean()) {
        editAt(node, visiblePath) = isOn(skeleton.visibilities[index].rest);
    }
}

ScalarTarget weightsOfNode(int node, const NodeScalars& scalars, const MeshBuilder& names) {
    ScalarTarget weights{{node, Property::Morph}};
    for (const int morph : scalars.morphs) {
        weights.inputs.push_back(names.morphChannel(morph));
    }
    for (const NodeScalars::Mix& mix : scalars.mixes) {
        weights.inputs.push_back(names.morphChannel(mix.morph));
    }
    weights.outputs = [count = scalars.morphs.size(), mixes = scalars.mixes](std::span<const double> inputs) {
        std::vector<double> outputs(inputs.data(), inputs.data() + count);
        for (size_t index = 0; index < mixes.size(); ++index) {
            outputs[mixes[index].target] += mixes[index].weight * inputs[count + index];
        }
        return outputs;
    };
    return weights;
}

} // namespace

Model modelOfScene(const Skeleton& skeleton, const std::string& fileName) {
    Model model{readOwnGlb(skeleton.scene->glb, fileName)};
    MeshBuilder names(fileName);
    const std::vector<NodeScalars> scalars = declareScalars(model.document, *skeleton.scene, names);
    model.boneNodes = nodesOfBones(model.document, skeleton);
    addNewJoints(model.document, skeleton, model.boneNodes);
    if (skeleton.mesh) {
        leaveOutHiddenParts(model.document, *skeleton.mesh);
    }
    for (int node = 0; node < std::ssize(scalars); ++node) {
        if (!scalars[node].morphs.empty() && itemAt(model.document.root, "nodes", node).contains("mesh")) {
            model.scalars.push_back(weightsOfNode(node, scalars[node], names));
        }
        if (const int morph = scalars[node].expression; morph >= 0) {
            model.scalars.push_back({{node, Property::Location}, {names.morphChannel(morph)}, [](auto inputs) {
                                         return std::vector<double>{inputs[0], 0, 0};
                                     }});
        }
        if (const int visibility = scalars[node].visibility; visibility >= 0) {
            stateVisibility(model.document.root["nodes"][node], skeleton, visibility,
                            names.visibilityChannel(visibility));
            model.scalars.push_back({{node, Property::Visibility},
                                     {names.visibilityChannel(visibility)},
                                     [](auto inputs) { return std::vector<double>{isOn(inputs[0]) ? 1.0 : 0.0}; }});
        }
    }
    return model;
}

} // namespace clipweave::io::gltf
