#pragma once

#include "core/pose/pose.h"

#include <clipweave/player.h>

namespace clipweave {

/// The player, for code that already holds the model's values.
struct PlayerAccess {
    static Status addCharacter(Player& player, std::string_view name, const Shared<Skeleton>& skeleton);

    /// `fps` is the rate of the clip's frames. With `madeFor`, the clip is retargeted to characters on other rigs;
    /// without, it binds by bone name.
    static Status addAnimation(Player& player, std::string_view name, const Shared<Clip>& clip, double fps,
                               const Shared<Skeleton>& madeFor = {});

    /// What the character holds under all layers, in place of the rest pose. It then stands where `pose` does.
    static Status setBasePose(Player& player, std::string_view character, const pose::Pose& pose);

    static Result<pose::Pose> pose(const Player& player, std::string_view character);
};

} // namespace clipweave
