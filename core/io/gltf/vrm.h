#pragma once

#include "core/io/gltf/json_tree.h"
#include "core/model/skeleton.h"

#include <map>

namespace clipweave::io::gltf {

/// Of version 0 or 1.
bool isVrmModel(const Json& root);
bool isVrmAnimation(const Json& root);

/// The node of each humanoid bone, by its name in VRM 1. Empty for a file that is no VRM model or animation.
std::map<std::string, int> humanoidNodes(const Json& root);

/// In the order of Role, from the hips to the right toe.
constexpr auto humanoidRoleNames = std::to_array<std::string_view>(
    {"hips",          "spine",         "chest",         "neck",          "head",         "leftShoulder",
     "leftUpperArm",  "leftLowerArm",  "leftHand",      "leftUpperLeg",  "leftLowerLeg", "leftFoot",
     "leftToes",      "rightShoulder", "rightUpperArm", "rightLowerArm", "rightHand",    "rightUpperLeg",
     "rightLowerLeg", "rightFoot",     "rightToes"});

/// Without Root. Empty if the file has no humanoid table. `bones` has each node's bone, or `noBone`.
RoleMap humanoidRoles(const Json& root, const std::vector<int>& bones);

/// A face that VRM names, such as "happy". A model has it as a mix of morph targets, and an animation as the X of a
/// node's translation.
struct Expression {
    struct Bind {
        int node = 0;
        int target = 0;
        double weight = 1;
    };

    std::string name; ///< As in VRM 1.
    std::vector<Bind> binds;
    int node = -1;
};

/// Those that have binds or a node.
std::vector<Expression> expressionsOf(const Json& root);
bool isPresetExpression(std::string_view name);

} // namespace clipweave::io::gltf
