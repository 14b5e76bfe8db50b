#pragma once

#include "core/solve/merge.h"

namespace clipweave {

/// A channel that the merged strip has to play.
struct MergedChannel {
    int bone = 0;
    Property property = Property::Location;
    std::array<bool, 4> components{};
    std::array<std::vector<Frame>, 4> userKeys; ///< Where the sources have the user's keys, in scene frames.
    bool mayStep = false;                       ///< A source has stepped keys on it.
};

/// All of a merge but its curves.
struct MergePlan {
    Project project; ///< With the sources muted, and the new strip playing an empty clip.
    CharacterId character;
    StripId strip;
    ClipId clip;
    FrameRange scene; ///< The whole frames that must not change.
    FrameRange span;  ///< Of the new strip; whole frames.
    /// The highest track that the merge touches, before and after. Keeping the result up to there, where that
    /// is possible, also keeps what the tracks above hide.
    StackView viewBefore;
    StackView viewAfter;
    std::vector<MergedChannel> channels;
};

Result<MergePlan> planMerge(const Project& project, const MergeOptions& options);

} // namespace clipweave
