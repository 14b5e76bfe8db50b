#include "core/io/gltf/vrm_roles.h"

#include <map>

namespace clipweave {
namespace {

/// In the order of Role, from the hips to the right toe.
constexpr auto vrmBoneNames = std::to_array<std::string_view>(
    {"hips",          "spine",         "chest",         "neck",          "head",         "leftShoulder",
     "leftUpperArm",  "leftLowerArm",  "leftHand",      "leftUpperLeg",  "leftLowerLeg", "leftFoot",
     "leftToes",      "rightShoulder", "rightUpperArm", "rightLowerArm", "rightHand",    "rightUpperLeg",
     "rightLowerLeg", "rightFoot",     "rightToes"});

const tinygltf::Value& vrmMember(const tinygltf::Value& object, const std::string& key) {
    static const tinygltf::Value none;
    return object.Has(key) ? object.Get(key) : none;
}

/// Version 0 lists the bones, and version 1 has them by name.
std::map<std::string, int, std::less<>> vrmNodes(const tinygltf::Value& bones) {
    std::map<std::string, int, std::less<>> nodes;
    const auto add = [&](const std::string& name, const tinygltf::Value& entry) {
        if (vrmMember(entry, "node").IsInt()) {
            nodes[name] = entry.Get("node").GetNumberAsInt();
        }
    };
    for (size_t index = 0; index < bones.ArrayLen(); ++index) {
        const tinygltf::Value& entry = bones.Get(static_cast<int>(index));
        add(vrmMember(entry, "bone").Get<std::string>(), entry);
    }
    for (const std::string& name : bones.Keys()) {
        add(name, bones.Get(name));
    }
    return nodes;
}

} // namespace

RoleMap readVrmRoles(const GltfFile& file, const std::vector<GltfNodePlace>& nodes) {
    for (const char* name : {"VRMC_vrm", "VRMC_vrm_animation", "VRM"}) {
        const auto extension = file.model().extensions.find(name);
        if (extension == file.model().extensions.end()) {
            continue;
        }
        const auto table = vrmNodes(vrmMember(vrmMember(extension->second, "humanoid"), "humanBones"));
        const auto boneNamed = [&](std::string_view bone) {
            const auto found = table.find(bone);
            return found != table.end() && file.item(nodes, found->second, "nodes").isBone ? nodes[found->second].bone
                                                                                           : noBone;
        };
        RoleMap roles;
        std::ranges::transform(vrmBoneNames, roles.bones.begin() + static_cast<int>(Role::Hips), boneNamed);
        for (const std::string_view highest : {"spine", "chest", "upperChest"}) {
            roles[Role::Chest] = boneNamed(highest) != noBone ? boneNamed(highest) : roles[Role::Chest];
        }
        roles[Role::Spine] = roles[Role::Spine] != roles[Role::Chest] ? roles[Role::Spine] : noBone;
        if (roles[Role::Hips] != noBone) {
            return roles;
        }
    }
    return {};
}

} // namespace clipweave
