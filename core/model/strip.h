#pragma once

#include "core/math/placement.h"
#include "core/model/clip.h"

#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace clipweave {

enum class StripType : std::uint8_t { Clip, Transition, Meta };
enum class BlendMode : std::uint8_t { Replace, Combine, Add, Subtract, Multiply };
enum class Extend : std::uint8_t { Hold, HoldForward, Nothing };

/// How two strips that overlap are joined.
enum class FadeShape : std::uint8_t {
    Smooth,
    Linear,
    Natural, ///< In step, within a person's acceleration, and on planted feet. Smooth where there is no figure to join.
};

/// How a transition gets from one pose to the other. `In` starts slowly, and `Out` ends slowly.
enum class Ease : std::uint8_t { Linear, Smooth, In, Out };

/// What the root does when a strip repeats.
enum class LoopMode : std::uint8_t {
    Restart,  ///< It plays as it is in the clip.
    Continue, ///< Each cycle starts where the last one ended, turns included.
    InPlace,  ///< The cycle's travel and turn are taken out.
    Travel,   ///< As Continue, and a gait that plays in place gets the travel that fits its feet.
};

enum class MatchTo : std::uint8_t { Nothing, Previous, Next, Below };

/// Derives a strip's placement from its neighbour on the track, or from the tracks below as they are at its start.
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
    /// On a Replace clip strip: the topmost bones keep the lean and swing that the clip's own hips give them.
    bool isInCharacterSpace = false;
};

/// How a strip takes the faults of capture out of its clip, which itself stays as it is.
struct CleanUp {
    bool isOn = true;
    double strength = 1;              ///< 1 smooths as much as the measured noise calls for, and 0 changes nothing.
    std::vector<std::string> bones;   ///< Empty for all.
    std::optional<FrameRange> frames; ///< In clip time. Unset for all.
    bool levelsFloor = false;
    bool plantsFeet = false;

    bool operator==(const CleanUp&) const = default;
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
    int order = 0;                 ///< Higher than that of every merge that its character had by then.
    std::vector<Channel> channels; ///< Those that it took over. Empty if it took all, and muted its sources.
    /// Whether the sources leave those channels out wherever the merged strip plays. A full Replace above them has no
    /// need of that, and its ramps then lead back to their motion.
    bool silences = false;
};

/// How a strip meets the one before it in its row. Whether that is a cut, a fade or a transition follows from where
/// the two stand: see `joinInRow`.
struct Join {
    FadeShape fade = FadeShape::Smooth;
    Match match;               ///< A meta that has none takes that of its first strip.
    bool footLock = false;     ///< Pins the feet through the join and the clip strip after it. Needs Clip::contacts.
    FrameGrid footLockGrid;    ///< Where foot lock samples a run of strips in which this join is the first with it.
    bool footLockEases = true; ///< Of that run too. Off in a project of version 1, whose steps are sharper.

    bool operator==(const Join&) const = default;
};

struct Strip;
struct ClipStrip;
struct Transition;
struct Meta;
struct TravelPath;

template <>
struct StoredAs<Strip> {
    using Type = std::variant<ClipStrip, Transition, Meta>;
};

/// Strips in time order. At most two overlap at a time, none lies wholly inside another, and a transition
/// stands between two strips that do not overlap.
using StripRow = std::vector<Shared<Strip>>;

/// What a ClipStrip, a Transition and a Meta have in common. Only those can be made and copied.
struct Strip {
    StripId id = StripId::fresh();
    std::string name; ///< Unique in its character.
    StripType type;
    bool mute = false;
    std::vector<MergeId> mergedInto; ///< The merges that it is a source of. One with no strip left counts for nothing.
    UnknownFields unknown;

    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return Kind::includes(type) ? static_cast<const Kind*>(this) : nullptr;
    }
    template <class Kind>
    Kind* as() {
        return Kind::includes(type) ? static_cast<Kind*>(this) : nullptr;
    }
    /// Throws if it is of another kind.
    template <class Kind>
    const Kind& get() const {
        return Kind::includes(type) ? static_cast<const Kind&>(*this) : throw std::bad_cast();
    }
    template <class Kind>
    Kind& get() {
        return Kind::includes(type) ? static_cast<Kind&>(*this) : throw std::bad_cast();
    }

    /// Of a clip strip or a meta. A transition has none of its own: use `spanInRow`.
    FrameRange span() const;
    /// Empty unless it is a meta.
    const StripRow& inner() const;
    bool isSourceOf(MergeId made) const { return std::ranges::find(mergedInto, made) != mergedInto.end(); }
    bool operator==(const Strip&) const = default;

protected:
    explicit Strip(StripType kind) : type(kind) {}
    Strip(const Strip&) = default;
    Strip(Strip&&) = default;
    Strip& operator=(const Strip&) = default;
    Strip& operator=(Strip&&) = default;
    ~Strip() = default;
};

/// Fills the gap between its neighbours with a mix of their ends.
struct Transition : Strip {
    Ease ease = Ease::Linear;

    Transition() : Strip(StripType::Transition) {}
    static bool includes(StripType kind) { return kind == StripType::Transition; }
    bool operator==(const Transition&) const = default;
};

/// A strip with a span, a weight and a place of its own: a clip strip or a meta.
struct TimedStrip : Strip {
    double influence = 1;
    Shared<Curve> influenceCurve; ///< In scene frames. If set, it stands in for `influence`.
    Frame blendIn = 0;
    Frame blendOut = 0;
    Extend extend = Extend::Hold;
    bool reverse = false;
    Shared<Mask> mask;
    /// Where an unmatched strip is put. For a matched one, an offset from the match, in the axes of the figure
    /// as it stands at the join.
    Placement placement;
    Join join;
    PairId pair; ///< Strips of several characters that share one keep their timing and their relative place.

    static bool includes(StripType kind) { return kind != StripType::Transition; }
    bool operator==(const TimedStrip&) const = default;

protected:
    using Strip::Strip;
    TimedStrip(const TimedStrip&) = default;
    TimedStrip(TimedStrip&&) = default;
    TimedStrip& operator=(const TimedStrip&) = default;
    TimedStrip& operator=(TimedStrip&&) = default;
    ~TimedStrip() = default;
};

struct ClipStrip : TimedStrip {
    ClipId clip;
    Frame start = 0;
    FrameRange clipRange;
    double scale = 1;
    double repeat = 1;
    double phase = 0;        ///< Cycles already played at `start`, so that a repeated strip can be cut anywhere.
    Shared<Curve> timeCurve; ///< Scene frame to clip time. If set, it stands in for the mapping above.
    BlendMode blend = BlendMode::Replace;
    LoopMode loop = LoopMode::Restart;
    bool climbs = true; ///< Its match and its repeats carry on from the height that stairs or a slope have reached.
    bool keepsFacing = true; ///< They go by where the figure faces and travels, and not by how its hips are turned.
    bool mirror = false;
    ClipId additiveReference; ///< If set, the strip plays the difference from this clip's first pose.
    LinkId link;              ///< Strips of a character with one link and one clip are keyed as one.
    Shared<Merge> merge;      ///< Set if a merge made it.
    Shared<CleanUp> cleanUp;  ///< May be empty.

    ClipStrip() : TimedStrip(StripType::Clip) {}
    static bool includes(StripType kind) { return kind == StripType::Clip; }
    FrameRange span() const { return {start, start + clipRange.length() * scale * repeat}; }
    /// Curves and masks compare by identity.
    bool operator==(const ClipStrip&) const = default;
};

struct Meta : TimedStrip {
    StripRow strips;                        ///< In scene time; never empty.
    bool confinesFootLock = false;          ///< Foot lock does not reach across its ends, as in a project of version 1.
    std::shared_ptr<const TravelPath> path; ///< Set if its strips were solved from one.

    Meta() : TimedStrip(StripType::Meta) {}
    static bool includes(StripType kind) { return kind == StripType::Meta; }
    /// These two are never transitions.
    const TimedStrip& front() const { return strips.front()->get<TimedStrip>(); }
    const TimedStrip& back() const { return strips.back()->get<TimedStrip>(); }
    FrameRange span() const;
    /// The frame of its row that plays at `frame` of the row around it, and the inverse.
    Frame innerFrame(Frame frame) const;
};

inline FrameRange Strip::span() const {
    return type == StripType::Clip   ? get<ClipStrip>().span()
           : type == StripType::Meta ? get<Meta>().span()
                                     : FrameRange{};
}

enum class JoinKind : std::uint8_t { Gap, Cut, Fade, Transition };

/// A strip's join as its row has it.
struct RowJoin {
    JoinKind kind = JoinKind::Gap;
    size_t earlier = 0; ///< The index of the strip before, past a transition.
    FrameRange frames;  ///< The gap, the instant, the overlap or the transition.
};

/// Of the strip at `index`, which is no transition. Unset for the first.
std::optional<RowJoin> joinInRow(const StripRow& row, size_t index);

/// The match that a strip goes by. A meta with none of its own takes its first strip's match to the strip before, so
/// that grouping changes nothing.
const Match& matchOf(const Strip& strip);

/// The first clip strip in a strip that is no transition, however deep in metas.
const ClipStrip& firstClipStrip(const Strip& strip);

/// The span of a strip of any type.
FrameRange spanInRow(const StripRow& row, size_t index);

} // namespace clipweave
