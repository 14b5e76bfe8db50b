#include "core/io/gltf/humanoid.h"

#include "core/io/gltf/vrm.h"
#include "core/model/source_scene.h"
#include "core/rig/limbs.h"

namespace clipweave::io::gltf {
namespace {

using BonesByName = std::map<std::string, int>;

struct HumanoidJoint {
    std::string name;
    std::string parent;
    bool isRequired = false;
};

constexpr auto fingerNames = std::to_array({"Thumb", "Index", "Middle", "Ring", "Little"});

std::string fingerJointName(const std::string& side, size_t finger, size_t joint) {
    const auto names =
        finger == 0 ? std::array{"Metacarpal", "Proximal", "Distal"} : std::array{"Proximal", "Intermediate", "Distal"};
    return side + fingerNames[finger] + names[joint];
}

/// Parents first.
std::vector<HumanoidJoint> humanoidTree() {
    std::vector<HumanoidJoint> tree{{"hips", "", true},      {"spine", "hips", true}, {"chest", "spine"},
                                    {"upperChest", "chest"}, {"neck", "upperChest"},  {"head", "neck", true},
                                    {"jaw", "head"}};
    for (const std::string side : {"left", "right"}) {
        tree.insert(tree.end(), {{side + "Eye", "head"},
                                 {side + "UpperLeg", "hips", true},
                                 {side + "LowerLeg", side + "UpperLeg", true},
                                 {side + "Foot", side + "LowerLeg", true},
                                 {side + "Toes", side + "Foot"},
                                 {side + "Shoulder", "upperChest"},
                                 {side + "UpperArm", side + "Shoulder", true},
                                 {side + "LowerArm", side + "UpperArm", true},
                                 {side + "Hand", side + "LowerArm", true}});
        for (size_t finger = 0; finger < fingerNames.size(); ++finger) {
            for (size_t joint = 0; joint < 3; ++joint) {
                tree.push_back({fingerJointName(side, finger, joint), joint == 0 ? side + "Hand" : tree.back().name});
            }
        }
    }
    return tree;
}

/// VRM names up to three bones of the spine, from the lowest.
void addSpine(const Skeleton& skeleton, BonesByName& bones) {
    const int lowest = skeleton.roles[Role::Spine];
    const int highest = skeleton.roles[Role::Chest];
    const std::vector<int> above =
        lowest != noBone && highest != noBone ? rig::chainBetween(skeleton, lowest, highest) : std::vector<int>();
    bones["spine"] = lowest != noBone ? lowest : highest;
    bones["chest"] = above.size() > 1 ? above[(above.size() - 1) / 2] : (lowest != noBone ? highest : noBone);
    bones["upperChest"] = above.size() > 1 ? highest : noBone;
}

BonesByName bonesByName(const Skeleton& skeleton, const Json& source) {
    BonesByName bones;
    for (const auto& [name, node] : humanoidNodes(source)) {
        bones[name] = boneOfNode(skeleton, node);
    }
    for (const Side side : std::span<const Side>(rig::bothSides).first(bones.empty() ? rig::bothSides.size() : 0)) {
        const std::array<std::vector<int>, 5> fingers = rig::fingersOf(skeleton, side);
        for (size_t finger = 0; finger < fingers.size(); ++finger) {
            for (size_t joint = 0; joint < std::min<size_t>(3, fingers[finger].size()); ++joint) {
                bones[fingerJointName(side == Side::Left ? "left" : "right", finger, joint)] = fingers[finger][joint];
            }
        }
    }
    for (size_t index = 0; index < humanoidRoleNames.size(); ++index) {
        bones[std::string(humanoidRoleNames[index])] = skeleton.roles.bones[static_cast<size_t>(Role::Hips) + index];
    }
    addSpine(skeleton, bones);
    std::erase_if(bones, [](const auto& entry) { return entry.second == noBone; });
    return bones;
}

} // namespace

int boneOfNode(const Skeleton& skeleton, int node) {
    if (!skeleton.scene) {
        return noBone;
    }
    const auto& nodes = skeleton.scene->boneNodes;
    const auto found = std::ranges::find(nodes, node, [](const auto& entry) { return entry.second; });
    return found != nodes.end() ? skeleton.findBone(found->first) : noBone;
}

std::vector<HumanoidBone> humanoidOf(const Skeleton& skeleton, const Json& source, std::string& missing) {
    const BonesByName bones = bonesByName(skeleton, source);
    std::vector<HumanoidBone> humanoid;
    BonesByName nearest{{"", noBone}}; // Each joint itself, or the one above it that there is.
    for (const auto& [name, parent, isRequired] : humanoidTree()) {
        nearest[name] = nearest.at(parent);
        if (const auto found = bones.find(name); found != bones.end()) {
            humanoid.push_back({name, nearest.at(parent), found->second});
            nearest[name] = static_cast<int>(humanoid.size()) - 1;
        } else if (isRequired) {
            missing = name;
            return {};
        }
    }
    return humanoid;
}

} // namespace clipweave::io::gltf
