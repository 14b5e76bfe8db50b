#include "core/rig/bone_labels.h"

#include <map>

namespace clipweave::rig {
namespace {

/// The longest that ends in a separator and that two thirds of the names go on from.
std::string usualPrefix(const std::vector<std::string>& names) {
    constexpr size_t fewestBones = 5;
    constexpr size_t longestPrefix = 64;
    std::map<std::string_view, size_t> counts;
    for (const std::string& name : names) {
        for (size_t end = 1; end < std::min(name.size(), longestPrefix); ++end) {
            const bool isCut = std::string_view(" _-.").find(name[end - 1]) != std::string_view::npos;
            // What is left of "Bone.012" would be no name.
            if (isCut && (name[end] < '0' || name[end] > '9')) {
                ++counts[std::string_view(name).substr(0, end)];
            }
        }
    }
    std::string_view longest;
    for (const auto& [prefix, count] : counts) {
        if (count >= fewestBones && 3 * count >= 2 * names.size() && prefix.size() > longest.size()) {
            longest = prefix;
        }
    }
    return std::string(longest);
}

} // namespace

std::vector<std::string> boneLabels(const Skeleton& skeleton) {
    std::vector<std::string> labels;
    for (const Bone& bone : skeleton.bones) {
        const size_t colon = bone.name.find_last_of(":|");
        labels.push_back(colon != std::string::npos && colon + 1 < bone.name.size() ? bone.name.substr(colon + 1)
                                                                                    : bone.name);
    }
    const std::string prefix = usualPrefix(labels);
    std::map<std::string, int> uses;
    for (std::string& label : labels) {
        label.erase(0, label.size() > prefix.size() && label.starts_with(prefix) ? prefix.size() : 0);
        ++uses[label];
    }
    for (size_t bone = 0; bone < labels.size(); ++bone) {
        labels[bone] = uses[labels[bone]] > 1 ? skeleton.bones[bone].name : labels[bone];
    }
    return labels;
}

} // namespace clipweave::rig
