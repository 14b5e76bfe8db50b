#pragma once

#include "core/player/live_character.h"

namespace clipweave {

struct Player::State {
    std::map<std::string, LiveCharacter, std::less<>> characters;
    /// One clip, or the two parts of a scene.
    std::map<std::string, std::vector<LiveClip>, std::less<>> animations;
    std::uint64_t lastHandle = 0;

    Result<LiveCharacter*> character(std::string_view name);
    Result<std::pair<LiveCharacter*, int>> bone(std::string_view characterName, std::string_view boneName);
    Result<AnimationHandle> play(std::string_view animation, const std::vector<std::string_view>& cast,
                                 const PlayOptions& options);
};

} // namespace clipweave
