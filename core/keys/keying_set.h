#pragma once

#include "core/solve/keying.h"

#include <span>
#include <string_view>
#include <vector>

namespace clipweave::keys {

/// Which channels one key writes. Every set has the scalars that were posed.
enum class KeyingSet : std::uint8_t {
    Changed,  ///< Those that were posed. If none was, every channel that is selected, which holds its pose.
    Location, ///< This and the next two: that property of the selected bones, and of any bone on which it was posed.
    Rotation,
    Scale,
    WholeCharacter, ///< All but the visibilities that were not posed.
};

std::span<const std::string_view> wordsFor(KeyingSet);

/// What to key so that the stack gives `posed`. `played` is what it gives now.
std::vector<solve::KeyTarget> keyTargets(const Skeleton& skeleton, KeyingSet set, const pose::Pose& posed,
                                         const pose::Pose& played, const std::vector<int>& selectedBones,
                                         std::span<const pose::Slot> selectedScalars = {});

/// The channels in which `posed` differs from `played`.
std::vector<solve::KeyTarget> changedTargets(const Skeleton& skeleton, const pose::Pose& posed,
                                             const pose::Pose& played);

} // namespace clipweave::keys
