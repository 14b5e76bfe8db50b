#include "core/keys/keying_set.h"

#include <algorithm>
#include <array>

namespace clipweave::keys {
namespace {

template <class Filter>
std::vector<solve::KeyTarget> targetsWhere(const Skeleton& skeleton, const pose::Pose& posed, const Filter& isWanted) {
    std::vector<solve::KeyTarget> targets;
    const pose::ChannelLayout layout(skeleton);
    for (const pose::Slot slot : layout.all()) {
        if (isWanted(slot)) {
            targets.push_back({slot, posed.get(slot)});
        }
    }
    return targets;
}

bool wasPosed(const pose::Pose& posed, const pose::Pose& played, pose::Slot slot) {
    return !solve::isSameValue(slot.property, posed.get(slot), played.get(slot));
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

std::vector<solve::KeyTarget> changedTargets(const Skeleton& skeleton, const pose::Pose& posed,
                                             const pose::Pose& played) {
    return targetsWhere(skeleton, posed, [&](pose::Slot slot) { return wasPosed(posed, played, slot); });
}

std::vector<solve::KeyTarget> keyTargets(const Skeleton& skeleton, KeyingSet set, const pose::Pose& posed,
                                         const pose::Pose& played, const std::vector<int>& selectedBones,
                                         std::span<const pose::Slot> selectedScalars) {
    const auto isSelected = [&](int bone) { return std::ranges::find(selectedBones, bone) != selectedBones.end(); };
    if (set == KeyingSet::WholeCharacter) {
        return targetsWhere(skeleton, posed, [&](pose::Slot slot) {
            return !ruleOf(slot.property).steps || wasPosed(posed, played, slot);
        });
    }
    if (set == KeyingSet::Changed) {
        std::vector<solve::KeyTarget> changed = changedTargets(skeleton, posed, played);
        if (!changed.empty()) {
            return changed;
        }
        return targetsWhere(skeleton, posed, [&](pose::Slot slot) {
            return isSelected(slot.bone()) || std::ranges::find(selectedScalars, slot) != selectedScalars.end();
        });
    }
    return targetsWhere(skeleton, posed, [&](pose::Slot slot) {
        if (slot.bone() == noBone) {
            return wasPosed(posed, played, slot);
        }
        return setThatKeys(slot.property) == set && (isSelected(slot.bone()) || wasPosed(posed, played, slot));
    });
}

} // namespace clipweave::keys
