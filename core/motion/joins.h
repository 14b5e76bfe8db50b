#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/motion/join/join_grade.h"

#include <optional>
#include <span>
#include <vector>

// A join is named by its later strip. The earlier one is the strip before it in its row, past any transition.
namespace clipweave::motion {

/// Two figures that `joins` prints beside the grade.
struct JoinQuality {
    /// Metres: the sum, over the frames of the fade, of the least floor movement among the ankles and toes.
    double slip = 0;
    /// The part of `slip` in frames at which a foot is down. A run's flight does not count.
    double groundedSlip = 0;
    /// Metres a frame, at 30 frames a second: by how much the sharpest change of any joint's velocity in the fade
    /// exceeds the sharpest of that joint or its twin in the 0.6 s on either side.
    double pop = 0;
};

/// The frames in which the strip before hands over to `later`: their overlap, the transition between them, or the
/// instant of a cut. Unset if there is no strip before, or a gap.
std::optional<FrameRange> joinFrames(const Project& project, StripId later);

/// Of what the evaluator plays over `fade`. It costs about 40 poses more than the fade has frames.
JoinQuality measureJoin(const eval::Evaluator& evaluator, FrameRange fade, double fps,
                        const eval::StackView& view = {});

/// A way to cut two clip strips.
struct JoinCandidate {
    Frame earlierLength = 0; ///< Scene frames that the earlier strip keeps, from its start. A cycle may gain some.
    Frame laterSkip = 0;     ///< Scene frames cut from the head of the later strip; or added, if negative.
    Frame overlap = 0;
    double cost = 0; ///< Metres: how far the two differ in the join.
    FadeShape kind = FadeShape::Smooth;
    std::array<bool, 2> holds{}; ///< Whether the earlier and the later strip gain frames as a hold, and not as repeats.
};

struct JoinSearch {
    std::optional<Frame> overlap; ///< Unset: the best for a natural join. Else the present one, or a third of a second.
    size_t count = 4;
    double reachSeconds = 1.5;     ///< How much of either strip may be cut away; never more than half of it.
    std::optional<FadeShape> kind; ///< Unset: the one that the join has.
    bool trims = true;
    bool leavesRoom = false; ///< Nearly half of the later strip is kept for a join that is yet to be made.
};

/// The best few cut points, best first, each clearly different from the others.
Result<std::vector<JoinCandidate>> findJoins(const Project& project, StripId later, const JoinSearch& search = {});

/// Trims both strips, overlaps and matches them, and moves the strips that follow along with the later one's end.
Result<Project> applyJoin(const Project& project, StripId later, const JoinCandidate& join);

/// Start frames at which `later`, untrimmed, would overlap `earlier` in step. For snapping: call it once a drag.
/// The strips may be on any tracks of one character. Empty unless both are clip strips.
std::vector<Frame> goodStarts(const Project& project, StripId earlier, StripId later);

struct JoinOptions {
    std::optional<Frame> overlap; ///< As in JoinSearch.
    bool bestJoin = true;
    bool footLock = true;          ///< Through the later strip. Skipped on a skeleton without legs.
    std::optional<FadeShape> kind; ///< Unset: each join keeps its own.
};

/// What clips get when they are laid out with no setting.
constexpr JoinOptions naturalJoins{std::nullopt, true, false, FadeShape::Natural};

/// Blend Overlapping with repairs: joins each of the strips to the one before it, where that is among them too.
/// A strip that is alone is joined to the one before it.
Result<Project> joinStrips(const Project& project, std::span<const StripId> strips, const JoinOptions& options,
                           const Progress& progress = {});

/// Blend Overlapping. With a `length` the joins are that long, and else they are cut where they come out best.
Result<Project> blendStrips(const Project& project, std::span<const StripId> strips, std::optional<Frame> length,
                            FadeShape kind, const Progress& progress = {});

/// Makes a natural join into each of the strips, which are new and in time order, that touches the one before it.
/// An overlap is kept, and the other strips of the row stay where they are unless a join needs their place.
Result<Project> joinDroppedStrips(const Project& project, std::span<const StripId> strips,
                                  const Progress& progress = {});

/// Gives a strip the travel that fits its feet, if it plays a gait in place and is not told to stay there.
Result<Project> addTravelToGaits(const Project& project, std::span<const StripId> strips);

} // namespace clipweave::motion
