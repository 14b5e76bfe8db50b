#pragma once

#include <clipweave/player.h>

/// Walks for two seconds, waving on the way, and says where the right hand ends up.
inline clipweave::Result<clipweave::Vec3> walkAndWave() {
    clipweave::Player player;
    for (const clipweave::Status& status : {player.addMannequin("Ada"), player.addMannequinAnimation("walk", "Walk"),
                                            player.addMannequinAnimation("wave", "Wave")}) {
        if (!status) {
            return status.error();
        }
    }

    clipweave::PlayOptions looped;
    looped.loop = true;
    const auto walk = player.play("walk", "Ada", looped);

    clipweave::PlayOptions armOnly;
    armOnly.layer = 1;
    armOnly.bones = {"RightShoulder"};
    const auto wave = player.play("wave", "Ada", armOnly);
    if (!walk || !wave) {
        return (walk ? wave : walk).error();
    }

    for (int tick = 0; tick < 120; ++tick) {
        if (const auto status = player.advance(1.0 / 60); !status) {
            return status.error();
        }
        // Draw player.pose("Ada") here.
    }

    const auto hand = player.bonePose("Ada", "RightHand");
    if (!hand) {
        return hand.error();
    }
    return hand->world.translation;
}
