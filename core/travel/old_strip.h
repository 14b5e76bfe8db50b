#pragma once

#include "core/model/project.h"

namespace clipweave::travel {

constexpr Frame sameTimeWithin = 1e-3;

/// The strip of a piece of a path, with no edits and no name.
ClipStrip solvedStrip(ClipId clip, Frame start, Frame length);

/// A strip that a path's meta had before it was solved again.
struct OldStrip {
    Shared<Strip> strip;
    Shared<Clip> clip{};  ///< Null unless it is a bent one, which the functions below need.
    FrameRange home{};    ///< Where the solver laid that clip.
    bool stays = false;   ///< In the meta, as it is.
    bool isSpent = false; ///< All that the user did to it has found a place.

    const ClipStrip& played() const { return strip->get<ClipStrip>(); }
    /// Where its clip's frame 0 is now.
    Frame origin() const { return played().start - played().clipRange.first * played().scale; }
    /// Whether its clip holds, but for the user's keys, what `made` holds.
    bool holds(const Clip& made) const;
    /// Whether it plays its clip at another time or place, or in another way, than it was solved to.
    bool isRearranged() const;
    bool hasSettings() const;
    bool isRenamed() const;
};

/// None if the meta is yet to be solved.
std::vector<OldStrip> oldStripsOf(const Project& project, const Meta& meta);

} // namespace clipweave::travel
