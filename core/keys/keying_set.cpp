#include "core/keys/keying_set.h"

#include <algorithm>
#include <array>

namespace clipweave {
namespace {

template <class Filter>
std::vector<KeyTarget> targetsWhere(const Skeleton& skeleton, const Pose& posed, const Filter& isWanted) {
    std::vector<KeyTarget> targets;
    const ChannelLayout layout(skeleton);
    for (const Slot slot : layout.all()) {
        if (isWanted(slot)) {
            targets.push_back({slot, posed.get(slot)});
        }
    }
    return targets;
}

bool wasPosed(const Pose& posed, const Pose& played, Slot slot) {
    return !isSameValue(slot.property, posed.get(slot), played.get(slot));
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
    return targetsWhere(skeleton, posed, [&](Slot slot) { return wasPosed(posed, played, slot); });
}

std::vector<KeyTarget> keyTargets(const Skeleton& skeleton, KeyingSet set, const Pose& posed, const Pose& played,
                                  const std::vector<int>& selectedBones, std::span<const Slot> selectedScalars) {
    const auto isSelected = [&](int bone) { return std::ranges::find(selectedBones, bone) != selectedBones.end(); };
    if (set == KeyingSet::WholeCharacter) {
        return targetsWhere(skeleton, posed,
                            [&](Slot slot) { return !ruleOf(slot.property).steps || wasPosed(posed, played, slot); });
    }
    if (set == KeyingSet::Changed) {
        std::vector<KeyTarget> changed = changedTargets(skeleton, posed, played);
        if (!changed.empty()) {
            return changed;
        }
        return targetsWhere(skeleton, posed, [&](Slot slot) {
            return isSelected(slot.bone()) || std::ranges::find(selectedScalars, slot) != selectedScalars.end();
        });
    }
    return targetsWhere(skeleton, posed, [&](Slot slot) {
        if (slot.bone() == noBone) {
            return wasPosed(posed, played, slot);
        }
        return setThatKeys(slot.property) == set && (isSelected(slot.bone()) || wasPosed(posed, played, slot));
    });
}

} // namespace clipweave
