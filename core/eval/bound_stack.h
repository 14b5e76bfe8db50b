#pragma once

#include "core/eval/modifier.h"
#include "core/eval/silenced_sources.h"
#include "core/eval/timing.h"

namespace clipweave::eval {

struct BoundRow;

/// How a matched strip meets its neighbour. Each stance is in its own strip's space, before placement.
struct RootMatch {
    const Strip* neighbour = nullptr; ///< Null if the strip is not matched.
    Placement theirs;
    Placement own;
    Placement link; ///< From the strip's space to the neighbour's, with the user's offset.
    bool heading = true;
    bool height = false;
    std::shared_ptr<const void> plan; ///< Of the natural join that decided it.
};

/// Makes a smooth fade natural: see core/eval/natural. Its frames count from the start of the fade.
class NaturalJoin : public Modifier {
public:
    /// For Combine. It is worked out when it is first played.
    virtual const StripSource& correction() const = 0;
};

struct BoundJoin {
    std::shared_ptr<const NaturalJoin> join; ///< Null for a plain fade, or none.
    FrameRange frames;
    double turn = 0; ///< Of the earlier strip, in the space of the row.
};

struct BoundStrip {
    const Strip* strip = nullptr;
    FrameRange span;
    StripType type = StripType::Clip;
    bool footLock = false; ///< Of a meta: whether any strip in it has it.
    MatchTo matchTo = MatchTo::Nothing;
    int firstLeaf = 0;   ///< How many of its row's leaves come before it.
    Placement placement; ///< In the space of its row.
    Placement cycle;     ///< What one repeat adds, for a strip that does not restart.
    Vec3 travel;         ///< What LoopMode::Travel adds, in metres a clip frame.
    std::shared_ptr<const StripSource> source;
    std::shared_ptr<const BoundRow> inner; ///< Of a meta.
    std::shared_ptr<const pose::Pose> metaMask;
    RootMatch rootMatch;
    BoundJoin natural; ///< From the strip before.

    const TimedStrip& timed() const { return strip->get<TimedStrip>(); }
    const ClipStrip& played() const { return strip->get<ClipStrip>(); }
    StripPoint pointAt(Frame clipTime) const { return {&played(), source->options().clip.get(), clipTime}; }
};

/// A clip strip or a transition, with what the metas around it make of it.
struct Leaf {
    const BoundStrip* bound = nullptr;
    Placement space;                    ///< From its row to the track.
    FadeShape fade = FadeShape::Smooth; ///< The first strip of a meta fades in as the meta does.
    bool mute = false;
    const Meta* fence = nullptr;      ///< The nearest meta around it that foot lock cannot reach out of.
    const Meta* maskedMeta = nullptr; ///< The nearest one with a mask.
};

/// Strips that foot lock treats as one motion, in whatever metas. The correction is worked out when it is first played.
struct LockedRun final : Modifier {
    double fps = 30;
    std::vector<Leaf> leaves;

    /// For Combine, in scene time.
    const StripSource& correction() const;
    Message name() const override;
    void apply(const ModifierInput& input, pose::Pose& pose) const override;
    bool holds(const BoundSkeleton& rig, pose::Slot slot) const override;

private:
    mutable std::once_flag solving_;
    mutable std::shared_ptr<const StripSource> correction_;
};

struct BoundRow {
    double fps = 30;
    std::vector<Frame> starts;           ///< Apart from the strips, so that a search touches little memory.
    std::vector<const Strip*> originals; ///< Apart too, so that each can be fetched along with its BoundStrip.
    std::vector<BoundStrip> strips;
    int leafCount = 0; ///< Its clip strips and transitions, with those in its metas.
    // Only the row of a track has these, and only if it has foot lock.
    std::vector<std::unique_ptr<LockedRun>> lockedRuns;
    std::vector<const LockedRun*> runOfLeaf; ///< Null for a leaf that is in none.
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
    std::shared_ptr<SilencedSources> silenced = std::make_shared<SilencedSources>();
    std::vector<ModifierUse> modifiers; ///< Those that follow the whole stack: the character's place, then its own.
    std::vector<std::shared_ptr<const BoundStack>> inputs; ///< What they read, each object once.
    /// False for an input that is played without its looks, or a prop without its pick-up, since they would make a
    /// cycle.
    bool isFinished = true;
};

/// Reuses what still holds of `previous`, which may be null.
BoundStack bindStack(const Project& project, const Shared<Character>& character, const BoundStack* previous);

bool isBoundTo(const BoundStack& stack, const Project& project, const Shared<Character>& character);

} // namespace clipweave::eval
