#pragma once

#include "core/model/project.h"

namespace clipweave {

/// What became of a fighter's edits.
struct EditTally {
    int dropped = 0;  ///< They came after the frame, and the fighter is not pinned.
    int setAside = 0; ///< The fighter no longer plays their clip, so they went to a muted track.
};

/// Gives a fighter the strips `after` in place of `before`, as the battle generated them. The user's edits before
/// `frame` stay, and those of a pinned fighter after it too.
Character withNewFight(const Character& fighter, const StripRow& before, const StripRow& after, Frame frame,
                       EditTally& tally);

} // namespace clipweave
