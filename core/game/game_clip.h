#pragma once

#include "core/io/takes.h"

namespace clipweave::game {

struct BakeOptions {
    /// That of the row's character, or what `withMotionRoot` makes of it. The clip is for this one.
    Shared<Skeleton> skeleton;
    double rate = 30; ///< Samples a second.
    std::optional<Side> startFoot;
    bool staysInScene = false; ///< It is not moved to the origin.
};

/// A row of the export list as the engine will get it.
struct GameClip {
    io::ReadyTake take;
    std::vector<Placement> root; ///< For each sample, where it takes the character. Empty unless it is on a root bone.
    Warnings warnings;
};

/// The clip starts at the origin, heads along +Z, and is a whole number of samples long. A cycle's ends meet in pose
/// and speed.
Result<GameClip> bakeRow(const Project& project, const ExportRow& row, const BakeOptions& options,
                         const Progress& progress = {});

} // namespace clipweave::game
