#pragma once

#include "core/math/placement.h"
#include "core/model/clip.h"

#include <map>
#include <string>
#include <vector>

namespace clipweave {

enum class StripType : std::uint8_t { Clip, Transition, Meta };
enum class BlendMode : std::uint8_t { Replace, Combine, Add, Subtract, Multiply };
enum class Extend : std::uint8_t { Hold, HoldForward, Nothing };
enum class FadeShape : std::uint8_t { Smooth, Linear };

/// What the root does when a strip repeats.
enum class LoopMode : std::uint8_t {
    Restart,  ///< It plays as it is in the clip.
    Continue, ///< Each cycle starts where the last one ended, turns included.
    InPlace,  ///< The cycle's travel and turn are taken out.
};

enum class MatchTo : std::uint8_t { Nothing, Previous, Next };

/// Derives a strip's placement from its neighbour on the track.
struct Match {
    MatchTo to = MatchTo::Nothing;
    std::string bone; ///< Empty for the body as a whole.
    bool heading = true;
    bool height = false;

    bool operator==(const Match&) const = default;
};

/// Scales a strip's weight bone by bone. A bone that is not listed weighs 0.
struct Mask {
    std::string name;
    std::map<std::string, double> weights; ///< 0 to 1.
};

/// Evenly spaced times: the whole frames, unless a change of rate has left them elsewhere.
struct FrameGrid {
    Frame origin = 0;
    Frame step = 1;

    bool operator==(const FrameGrid&) const = default;
};

/// What a merged strip knows of the merge that made it. The parts of one that was split share it.
struct Merge {
    MergeId id = MergeId::fresh();
    std::vector<Channel> channels; ///< Those that it took over. Empty if it took all, and muted its sources.
    /// Whether the sources leave those channels out wherever the merged strip plays. A full Replace above them has no
    /// need of that, and its ramps then lead back to their motion.
    bool silences = false;
};

struct Strip;

/// Strips in time order. At most two overlap at a time, none lies wholly inside another, and a transition
/// stands between two strips that do not overlap.
using StripRow = std::vector<Shared<Strip>>;

struct Strip {
    StripId id = StripId::fresh();
    std::string name; ///< Unique in its character.
    StripType type = StripType::Clip;
    bool mute = false;
    std::vector<MergeId> mergedInto; ///< The merges that it is a source of. One with no strip left counts for nothing.

    // Clip strips and metas.
    double influence = 1;
    Shared<Curve> influenceCurve; ///< In scene frames. If set, it stands in for `influence`.
    Frame blendIn = 0;
    Frame blendOut = 0;
    Extend extend = Extend::Hold;
    FadeShape fade = FadeShape::Smooth; ///< Of the overlap with the strip before.
    bool reverse = false;
    Shared<Mask> mask;
    Match match; ///< A meta that has none takes that of its first strip.
    /// Where an unmatched strip is put. For a matched one, an offset from the match, in the axes of the figure
    /// as it stands at the join.
    Placement placement;

    // Clip strips.
    ClipId clip;
    Frame start = 0;
    FrameRange clipRange;
    double scale = 1;
    double repeat = 1;
    double phase = 0; ///< Cycles already played at `start`, so that a repeated strip can be cut anywhere.
    BlendMode blend = BlendMode::Replace;
    Shared<Curve> timeCurve; ///< Scene frame to clip time. If set, it stands in for the mapping above.
    FrameGrid footLockGrid;  ///< Where foot lock samples a run of strips in which this is the first with foot lock.
    LoopMode loop = LoopMode::Restart;
    bool mirror = false;
    bool footLock = false;     ///< Pins the feet through this strip and its fade in. Needs Clip::contacts.
    bool footLockEases = true; ///< Of its run, as the grid. Off in a project of version 1, whose steps are sharper.
    ClipId additiveReference;  ///< If set, the strip plays the difference from this clip's first pose.
    LinkId link;               ///< Strips of a character with one link and one clip are keyed as one.
    Shared<Merge> merge;       ///< Set if a merge made it.

    // Metas.
    StripRow strips;               ///< In scene time; never empty.
    bool confinesFootLock = false; ///< Foot lock does not reach across its ends, as in a project of version 1.

    UnknownFields unknown;

    /// Of a clip strip or a meta. A transition has none of its own: use `spanInRow`.
    FrameRange span() const;
    /// Curves, masks and inner strips compare by identity.
    bool operator==(const Strip&) const = default;
    bool isSourceOf(MergeId made) const { return std::ranges::find(mergedInto, made) != mergedInto.end(); }
};

/// The span of a strip of any type.
FrameRange spanInRow(const StripRow& row, size_t index);

} // namespace clipweave
