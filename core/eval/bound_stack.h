#pragma once

#include "core/eval/strip_source.h"
#include "core/model/project.h"

namespace clipweave {

struct BoundRow;

/// How a matched strip meets its neighbour. Each stance is in its own strip's space, before placement.
struct Joint {
    const Strip* neighbour = nullptr; ///< Null if the strip is not matched.
    Placement theirs;
    Placement own;
    Placement link; ///< From the strip's space to the neighbour's, with the user's offset.
    bool heading = true;
    bool height = false;
};

struct BoundStrip {
    const Strip* strip = nullptr;
    FrameRange span;
    StripType type = StripType::Clip;
    bool footLock = false;
    MatchTo matchTo = MatchTo::Nothing;
    int lockedRun = -1;  ///< Into BoundRow::lockedRuns.
    Placement placement; ///< In the space of its row.
    Placement cycle;     ///< What one repeat adds, for a strip that does not restart.
    std::shared_ptr<const StripSource> source;
    std::shared_ptr<const BoundRow> inner; ///< Of a meta.
    std::shared_ptr<const Pose> metaMask;
    Joint joint;
};

/// Strips that foot lock treats as one motion. The correction is worked out when it is first played.
struct LockedRun {
    size_t first = 0;
    size_t last = 0;
    mutable std::once_flag solving;
    mutable std::shared_ptr<const StripSource> correction;
};

struct BoundRow {
    double fps = 30;
    std::vector<Frame> starts;           ///< Apart from the strips, so that a search touches little memory.
    std::vector<const Strip*> originals; ///< Apart too, so that each can be fetched along with its BoundStrip.
    std::vector<BoundStrip> strips;
    std::vector<std::unique_ptr<LockedRun>> lockedRuns;
};

struct BoundTrack {
    Shared<Track> track;
    std::shared_ptr<const BoundRow> row;
    std::vector<Shared<Clip>> clips; ///< All that the row was bound to.
    bool plays = true;               ///< By mute and solo.
};

/// One character, ready to play. It keeps alive all that it points to.
struct BoundStack {
    Shared<Character> character;
    std::shared_ptr<const BoundSkeleton> rig;
    double fps = 30;
    std::vector<BoundTrack> tracks;
    std::shared_ptr<const StripSource> action;
    std::optional<FrameRange> actionFrames; ///< Unset while the action does not play.
};

/// Reuses what still holds of `previous`, which may be null.
BoundStack bindStack(const Project& project, const Shared<Character>& character, const BoundStack* previous);

bool isBoundTo(const BoundStack& stack, const Project& project, const Shared<Character>& character);

} // namespace clipweave
