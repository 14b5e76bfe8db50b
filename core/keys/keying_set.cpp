#include "core/keys/keying_set.h"

#include <algorithm>
#include <array>

namespace clipweave {
namespace {

template <class Filter>
std::vector<KeyTarget> targetsWhere(const Skeleton& skeleton, const Pose& posed, const Filter& isWanted) {
    std::vector<KeyTarget> targets;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : {Property::Location, skeleton.bones[bone].rotationProperty(), Property::Scale}) {
            if (isWanted(bone, property)) {
                targets.push_back({bone, property, posed.get(bone, property)});
            }
        }
    }
    return targets;
}

bool wasPosed(const Pose& posed, const Pose& played, int bone, Property property) {
    return !isSameValue(property, posed.get(bone, property), played.get(bone, property));
}

KeyingSet setThatKeys(Property property) {
    if (property == Property::Location) {
        return KeyingSet::Location;
    }
    return property == Property::Scale ? KeyingSet::Scale : KeyingSet::Rotation;
}

} // namespace

std::span<const std::string_view> wordsFor(KeyingSet) {
    static constexpr std::array<std::string_view, 5> words{"changed", "location", "rotation", "scale", "whole"};
    return words;
}

std::vector<KeyTarget> changedTargets(const Skeleton& skeleton, const Pose& posed, const Pose& played) {
    return targetsWhere(skeleton, posed,
                        [&](int bone, Property property) { return wasPosed(posed, played, bone, property); });
}

std::vector<KeyTarget> keyTargets(const Skeleton& skeleton, KeyingSet set, const Pose& posed, const Pose& played,
                                  const std::vector<int>& selectedBones) {
    const auto isSelected = [&](int bone) { return std::ranges::find(selectedBones, bone) != selectedBones.end(); };
    if (set == KeyingSet::WholeCharacter) {
        return targetsWhere(skeleton, posed, [](int, Property) { return true; });
    }
    if (set == KeyingSet::Changed) {
        std::vector<KeyTarget> changed = changedTargets(skeleton, posed, played);
        if (!changed.empty()) {
            return changed;
        }
        return targetsWhere(skeleton, posed, [&](int bone, Property) { return isSelected(bone); });
    }
    return targetsWhere(skeleton, posed, [&](int bone, Property property) {
        return setThatKeys(property) == set && (isSelected(bone) || wasPosed(posed, played, bone, property));
    });
}

} // namespace clipweave
