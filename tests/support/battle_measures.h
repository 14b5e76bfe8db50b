#pragma once

#include "core/crowd/simulation.h"

/// What a battle looks like, measured on the poses that its strips play.
struct BattleMeasures {
    std::vector<double> waits;  ///< Seconds from each engagement to its first attack.
    std::vector<double> misses; ///< Metres from the nearest fist, foot or weapon to the victim's body, at each impact.
    std::vector<double> lags;   ///< Frames between each impact and the start of the reaction's strip, either way.
    int assists = 0;
    int frames = 0;        ///< Of all living fighters together, up to the last death.
    int idleFrames = 0;    ///< Of those: in a wait of over a second, within three metres of an attack.
    int clashFrames = 0;   ///< Trunks or heads over 5 cm inside those of a living fighter.
    int trampleFrames = 0; ///< Any part of the body over 5 cm inside one of the dead.

    void add(const clipweave::Project& project);
};

/// The value that this share of them is at or under.
double quantile(std::vector<double> values, double share);
