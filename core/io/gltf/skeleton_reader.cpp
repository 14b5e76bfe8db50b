#include "core/io/gltf/skeleton_reader.h"

#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/nodes.h"
#include "core/io/gltf/vrm.h"

namespace clipweave::io::gltf {
namespace {

std::vector<bool> chooseBones(const Json& root, const NodeTree& tree) {
    std::vector<bool> isBone(tree.parents.size());
    std::vector<bool> isExpression(isBone.size());
    for (const Expression& expression : expressionsOf(root)) {
        if (expression.node >= 0) {
            isExpression[expression.node] = true;
        }
    }
    const auto makeBone = [&](int node) {
        for (; node >= 0 && !isBone[node]; node = tree.parents[node]) {
            isBone[node] = true;
        }
    };
    for (const Json& skin : itemsAt(root, "skins")) {
        for (const Json& joint : itemsAt(skin, "joints")) {
            makeBone(indexAt(joint, {}));
        }
    }
    for (const auto& [name, node] : humanoidNodes(root)) {
        makeBone(node);
    }
    for (const Json& animation : itemsAt(root, "animations")) {
        for (const Json& channel : itemsAt(animation, "channels")) {
            const std::optional<NodeProperty> target = targetOfChannel(channel);
            if (target && belongsToBone(target->property) && !isExpression[target->node]) {
                makeBone(target->node);
            }
        }
    }
    const bool hasRig = std::find(isBone.begin(), isBone.end(), true) != isBone.end();
    for (const int index : tree.shown) {
        const Json& node = itemAt(root, "nodes", index);
        const int parent = tree.parents[index];
        if (node.contains("mesh")) {
            makeBone(node.contains("skin") ? -1 : tree.roots[index]);
        } else if (!node.contains("camera") && (!hasRig || (parent >= 0 && isBone[parent] && !isExpression[index]))) {
            makeBone(index);
        }
    }
    return isBone;
}

} // namespace

std::vector<int> readBones(const Document& document, Skeleton& skeleton, SourceScene& scene) {
    const NodeTree tree(document);
    const std::vector<bool> isBone = chooseBones(document.root, tree);
    if (std::count(isBone.begin(), isBone.end(), true) > limits::bones) {
        document.refuse("nodes", message("there are more bones than the limit of %1", limits::bones));
    }
    std::vector<int> bones(isBone.size(), noBone);
    UniqueNames names;
    for (const int index : tree.shown) {
        if (!isBone[index]) {
            continue;
        }
        const Json& node = itemAt(document.root, "nodes", index);
        bones[index] = skeleton.boneCount();
        Bone& bone = skeleton.bones.emplace_back();
        bone.name = textAt(node, "name");
        bone.name = names.claim(bone.name.empty() ? "node" + std::to_string(index) : bone.name);
        bone.parent = tree.parents[index] < 0 ? noBone : bones[tree.parents[index]];
        bone.rest = transformOfNode(node);
        // glTF has no place for a last bone's end, so our exports keep it here.
        if (const std::vector<double> tip = numbersAt(node, "extras/tip"); tip.size() == 3) {
            bone.tip = Vec3{tip[0], tip[1], tip[2]};
        }
        scene.boneNodes[bone.name] = index;
    }
    if (skeleton.bones.empty()) {
        throw Refusal(badInput("%1: there is no skeleton, mesh or animation in it.", document.fileName));
    }
    return bones;
}

std::vector<MeshJoint> readBindPose(const Document& document, const std::vector<int>& bones) {
    const Json::array_t& skins = itemsAt(document.root, "skins");
    const auto skin = std::ranges::max_element(skins, {}, [](const Json& one) { return countAt(one, "joints"); });
    if (skin == skins.end() || !skin->contains("inverseBindMatrices")) {
        return {};
    }
    const std::vector<double> numbers = AccessorReader(document).numbers(indexAt(*skin, "inverseBindMatrices"), 16);
    std::vector<MeshJoint> joints(std::min(itemsAt(*skin, "joints").size(), numbers.size() / 16));
    for (size_t index = 0; index < joints.size(); ++index) {
        joints[index].bone = bones[indexAt(itemsAt(*skin, "joints")[index], {})];
        std::ranges::transform(std::span(numbers).subspan(16 * index, 16), joints[index].inverseBind.m.begin(),
                               toFloat);
    }
    std::erase_if(joints, [](const MeshJoint& joint) { return joint.bone == noBone; });
    return joints;
}

} // namespace clipweave::io::gltf
