#include "core/io/gltf/vrm.h"

namespace clipweave::io::gltf {
namespace {

/// Each in version 1 and in version 0, which lacks one.
constexpr auto presetNames = std::to_array<std::array<std::string_view, 2>>({{"happy", "joy"},
                                                                             {"angry", "angry"},
                                                                             {"sad", "sorrow"},
                                                                             {"relaxed", "fun"},
                                                                             {"surprised", "-"},
                                                                             {"aa", "a"},
                                                                             {"ih", "i"},
                                                                             {"ou", "u"},
                                                                             {"ee", "e"},
                                                                             {"oh", "o"},
                                                                             {"blink", "blink"},
                                                                             {"blinkLeft", "blink_l"},
                                                                             {"blinkRight", "blink_r"},
                                                                             {"lookUp", "lookup"},
                                                                             {"lookDown", "lookdown"},
                                                                             {"lookLeft", "lookleft"},
                                                                             {"lookRight", "lookright"},
                                                                             {"neutral", "neutral"}});

int existingNode(const Json& root, const Json& holder) {
    const int node = indexAt(holder, "node");
    return node < countAt(root, "nodes") ? node : -1;
}

/// Version 0 counts a thumb's joints as it does a finger's.
std::string boneNameInVersion1(std::string name) {
    const size_t thumb = name.find("Thumb");
    if (thumb == std::string::npos || name.ends_with("Distal")) {
        return name;
    }
    return name.substr(0, thumb) + (name.ends_with("Proximal") ? "ThumbMetacarpal" : "ThumbProximal");
}

/// Its binds name meshes, and their weights go to 100.
std::vector<Expression> expressionsOfVersion0(const Json& root) {
    std::map<int, int> nodeOfMesh;
    for (int node = 0; node < countAt(root, "nodes"); ++node) {
        nodeOfMesh.emplace(indexAt(itemAt(root, "nodes", node), "mesh"), node);
    }
    nodeOfMesh.erase(-1);
    std::vector<Expression> expressions;
    for (const Json& group : itemsAt(root, "extensions/VRM/blendShapeMaster/blendShapeGroups")) {
        Expression& expression = expressions.emplace_back();
        const auto preset =
            std::ranges::find(presetNames, textAt(group, "presetName"), [](auto& both) { return both[1]; });
        expression.name = preset != presetNames.end() ? std::string((*preset)[0]) : textAt(group, "name");
        for (const Json& bind : itemsAt(group, "binds")) {
            if (const auto node = nodeOfMesh.find(indexAt(bind, "mesh")); node != nodeOfMesh.end()) {
                expression.binds.push_back({node->second, indexAt(bind, "index"), numberAt(bind, "weight", 100) / 100});
            }
        }
    }
    return expressions;
}

} // namespace

bool isVrmModel(const Json& root) {
    return valueAt(root, "extensions").contains("VRMC_vrm") || valueAt(root, "extensions").contains("VRM");
}

bool isVrmAnimation(const Json& root) {
    return valueAt(root, "extensions").contains("VRMC_vrm_animation");
}

std::map<std::string, int> humanoidNodes(const Json& root) {
    std::map<std::string, int> nodes;
    for (const char* extension : {"VRMC_vrm", "VRMC_vrm_animation"}) {
        for (const auto& [name, entry] :
             membersAt(valueAt(valueAt(root, "extensions"), extension), "humanoid/humanBones")) {
            nodes.emplace(name, existingNode(root, entry));
        }
    }
    for (const Json& entry : itemsAt(root, "extensions/VRM/humanoid/humanBones")) {
        nodes.emplace(boneNameInVersion1(textAt(entry, "bone")), existingNode(root, entry));
    }
    std::erase_if(nodes, [](const auto& entry) { return entry.second < 0; });
    return nodes;
}

RoleMap humanoidRoles(const Json& root, const std::vector<int>& bones) {
    const std::map<std::string, int> nodes = humanoidNodes(root);
    const auto boneNamed = [&](std::string_view name) {
        const auto found = nodes.find(std::string(name));
        return found != nodes.end() ? bones[found->second] : noBone;
    };
    RoleMap roles;
    std::ranges::transform(humanoidRoleNames, roles.bones.begin() + static_cast<int>(Role::Hips), boneNamed);
    for (const std::string_view highest : {"spine", "chest", "upperChest"}) {
        roles[Role::Chest] = boneNamed(highest) != noBone ? boneNamed(highest) : roles[Role::Chest];
    }
    roles[Role::Spine] = roles[Role::Spine] != roles[Role::Chest] ? roles[Role::Spine] : noBone;
    return roles[Role::Hips] != noBone ? roles : RoleMap();
}

std::vector<Expression> expressionsOf(const Json& root) {
    std::vector<Expression> expressions = expressionsOfVersion0(root);
    for (const char* extension : {"VRMC_vrm", "VRMC_vrm_animation"}) {
        for (const char* group : {"expressions/preset", "expressions/custom"}) {
            for (const auto& [name, entry] : membersAt(valueAt(valueAt(root, "extensions"), extension), group)) {
                expressions.push_back({name, {}, existingNode(root, entry)});
                for (const Json& bind : itemsAt(entry, "morphTargetBinds")) {
                    if (const int node = existingNode(root, bind); node >= 0) {
                        expressions.back().binds.push_back({node, indexAt(bind, "index"), numberAt(bind, "weight", 1)});
                    }
                }
            }
        }
    }
    std::erase_if(expressions, [](const Expression& each) { return each.binds.empty() && each.node < 0; });
    return expressions;
}

bool isPresetExpression(std::string_view name) {
    return std::ranges::any_of(presetNames, [&](const auto& both) { return both[0] == name; });
}

} // namespace clipweave::io::gltf
