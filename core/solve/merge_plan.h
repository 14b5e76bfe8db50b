#pragma once

#include "core/solve/cast.h"
#include "core/solve/merge.h"

namespace clipweave::solve {

/// A merge holds a few numbers for each curve and sample while it works.
constexpr double mostMergedValues = 1e8;

/// A channel that the merged strip has to play.
struct MergedChannel {
    pose::Slot slot;
    std::array<bool, 4> components{};
    std::array<std::vector<Frame>, 4> userKeys; ///< Where the sources have the user's keys, in scene frames.
};

/// All of a merge but its curves.
struct MergePlan {
    Cast before;     ///< Of the old project. Baking reuses the tables that planning has filled.
    Project project; ///< With the sources retired, and the new strip playing an empty clip.
    CharacterId character;
    StripId strip;
    ClipId clip;
    FrameRange scene; ///< The whole frames that must not change.
    FrameRange span;  ///< Of the new strip; whole frames.
    /// The highest track that the merge touches, before and after. Keeping the result up to there, where that
    /// is possible, also keeps what the tracks above hide.
    eval::StackView viewBefore;
    eval::StackView viewAfter;
    std::vector<MergedChannel> channels;
    std::vector<Frame> times; ///< The sample times of the old stack, through the scene.
    /// It holds the user's edits of clips. A constant channel then keeps all of its keys, which live on nowhere else.
    bool isLayerOfEdits = false;
};

Result<MergePlan> planMerge(const Project& project, const MergeOptions& options);

/// Plans a Combine layer, on a new track above the track `under`, to do what the user's edits of the clips of these
/// strips do. The strips play their clips as they were before.
Result<MergePlan> planLayerOfEdits(const Project& project, const std::vector<StripId>& strips, TrackId under,
                                   const std::string& name);

} // namespace clipweave::solve
