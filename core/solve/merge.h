#pragma once

#include "core/base/progress.h"
#include "core/solve/keying.h"
#include "core/solve/pose_error.h"

#include <optional>
#include <vector>

namespace clipweave::solve {

enum class MergePlace : std::uint8_t { Above, Below };

struct MergeOptions {
    std::vector<StripId> strips; ///< Of one character. With one strip, a merge is a conversion.
    BlendMode blend = BlendMode::Replace;
    double influence = 1;
    MergePlace place = MergePlace::Above;
    TrackId track;                    ///< The new track goes beside this one; unset, beside the selection.
    std::vector<std::string> bones;   ///< Or morphs; empty for all. The rest keep playing in the old strips.
    std::vector<Property> properties; ///< Empty for all. `Rotation` covers Euler bones too.
    double tolerance = 0;             ///< Metres that any point of the body may move. With 0 it is exact.
    std::string name;                 ///< Of the new track, strip and clip; empty for "Merged".
};

struct Merged {
    Project project;
    StripId strip;
    size_t keyCount = 0; ///< Counted per scalar curve.
    ErrorReport error;   ///< Of the new stack against the old, through the scene and between its frames.
};

struct MergeRefusal {
    std::vector<Obstacle> obstacles;        ///< One for each channel that cannot be kept.
    std::vector<FrameRange> frames;         ///< Where.
    std::optional<MergeOptions> suggestion; ///< The nearest options that were tried and work.
};

/// Resamples strips into one on a new track, and mutes them. The whole stack gives what it gave: exactly on every frame
/// of the scene, and within a millimetre between frames. Where no value can do that the error is Unreachable, and
/// `refusal`, if given, has the details.
Result<Merged> mergeStrips(const Project& project, const MergeOptions& options, const Progress& progress = {},
                           MergeRefusal* refusal = nullptr);

/// Removes every part of a merged strip, with its track and clips if nothing else uses them, and brings its sources
/// back. What the user has keyed on it stays, as a layer. `restored` gets the sources, and then that layer.
Result<Project> unmergeStrip(const Project& project, StripId merged, std::vector<StripId>* restored = nullptr);

} // namespace clipweave::solve
