#include "core/rig/mirror_pairs.h"

#include <unordered_map>

namespace clipweave::rig {
namespace {

/// The names that a left bone's twin could have: "LeftArm", "arm.L", "lThigh" and "Bip01 L Hand" are all left.
std::vector<std::string> rightNamesFor(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> sides{
        {{"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"}, {"L", "R"}, {"l", "r"}}};
    std::vector<std::string> names;
    for (const auto& [left, right] : sides) {
        for (size_t at = name.find(left); at != std::string::npos; at = name.find(left, at + 1)) {
            const bool startsWord = at == 0 || std::string_view(" _.:-|").find(name[at - 1]) != std::string_view::npos;
            if (left != "l" || startsWord) {
                names.push_back(std::string(name).replace(at, left.size(), right));
            }
        }
    }
    return names;
}

/// Left bones first.
std::vector<std::pair<int, int>> candidatePairs(const Skeleton& skeleton) {
    std::vector<std::pair<int, int>> pairs;
    for (int offset = 0; offset < rolesPerSide; ++offset) {
        const auto left = static_cast<Role>(static_cast<int>(Role::LeftShoulder) + offset);
        pairs.emplace_back(skeleton.roles[left], skeleton.roles[onSide(left, Side::Right)]);
    }
    std::unordered_map<std::string_view, int> byName;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        byName.emplace(skeleton.bones[bone].name, bone);
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const std::string& name : rightNamesFor(skeleton.bones[bone].name)) {
            if (const auto found = byName.find(name); found != byName.end()) {
                pairs.emplace_back(bone, found->second);
            }
        }
    }
    return pairs;
}

} // namespace

std::vector<std::pair<int, int>> mirrorPairs(const Skeleton& skeleton) {
    std::vector<std::pair<int, int>> pairs;
    std::vector<bool> isPaired(skeleton.bones.size());
    for (const auto& [left, right] : candidatePairs(skeleton)) {
        if (left != noBone && right != noBone && left != right && !isPaired[left] && !isPaired[right] &&
            skeleton.bones[left].rotationProperty() == skeleton.bones[right].rotationProperty()) {
            isPaired[left] = isPaired[right] = true;
            pairs.emplace_back(left, right);
        }
    }
    return pairs;
}

} // namespace clipweave::rig
