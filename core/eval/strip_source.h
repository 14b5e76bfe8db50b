#pragma once

#include "core/eval/clip_table.h"

#include <functional>
#include <mutex>

namespace clipweave::eval {

/// A measure of a clip, taken evenly over its span when it is first asked for.
class Survey {
public:
    /// 0 if `take` gives no values.
    double at(Frame clipTime, FrameRange span, const std::function<std::vector<double>()>& take) const;

private:
    mutable std::once_flag taken_;
    mutable std::vector<double> values_;
};

/// A turn that comes before a bone's own rotation.
struct BoneTurn {
    int bone = noBone;
    Quat turn;
};
using BoneTurns = std::vector<BoneTurn>;

/// `value`, of any slot, with its bone's turn put in or, with `sign` = -1, taken out.
ChannelValue turned(const Skeleton& skeleton, const BoneTurns& turns, pose::Slot slot, const ChannelValue& value,
                    int sign = 1);

/// How much each number of a pose is played, before a strip's own weight.
struct Coverage {
    pose::Pose weights;
    std::vector<pose::Segment> segments;  ///< Those with any weight.
    std::vector<std::uint16_t> anyLanes;  ///< For each row, a bit for each lane with weight.
    std::vector<std::uint16_t> fullLanes; ///< And for each lane that weighs 1.

    /// Whether a full Replace with this coverage leaves nothing of a layer with the other.
    bool hides(const Coverage& lower) const;
};

/// The mask's weight on every number of each bone or scalar that it names.
pose::Pose maskWeights(const BoundSkeleton& rig, const Mask& mask);

struct CleanedClip;

/// A clip as strips with the same options play it: cleaned, less a reference pose, mirrored and masked.
class StripSource {
public:
    struct Options {
        Shared<Clip> clip;
        Shared<Clip> reference;
        Shared<Mask> mask;
        bool mirror = false;
        /// The strip is placed, so it plays the root's whole location and rotation if it moves the body at all.
        bool placesRoot = false;
        std::vector<Channel> silenced;
        bool isDifference = false; ///< It is added to the pose below, where Replace would take its place.
        Shared<CleanUp> cleanUp;   ///< If set, `table` has the cleaned clip.
        double fps = 30;           ///< For `cleanUp`.
        bool isCorrection = false; ///< It holds changes, of which a placement only turns the root's move.
    };

    static std::shared_ptr<const StripSource> of(const Options& options,
                                                 const std::shared_ptr<const BoundSkeleton>& rig);
    StripSource(Options options, std::shared_ptr<const BoundSkeleton> rig);

    const Options& options() const { return options_; }
    const BoundSkeleton& rig() const { return *rig_; }
    /// The same without the user's keys of limited reach: see ClipCurve::untweaked.
    const StripSource& untweaked() const;
    const ClipTable& table() const { return *table_; }
    /// Null without Clean Up.
    const CleanedClip* cleaned() const { return cleaned_.get(); }
    const Coverage& coverage() const { return coverage_; }
    /// Before the mask and the silenced channels.
    const Coverage& wholeCoverage() const { return wholeCoverage_; }

    /// What a channel would weigh if the clip had curves for it: its mask weight, or 0 if it is silenced.
    double allowedWeight(pose::Slot slot) const { return allowed_.at(slot, 0); }
    /// How much it plays the turn of the hips, or would if that were not silenced.
    double weightOfHips() const { return weightOfHips_; }

    /// Writes the covered segments of `pose`, which must have its size. Quaternions are not normalised.
    void sample(Frame clipTime, const Placement& placement, pose::Pose& pose) const;
    /// Blends what it plays, with `turns` and as far as `covered`, over `pose`.
    void play(Frame clipTime, const Placement& placement, BlendMode mode, double weight, const Coverage& covered,
              pose::Pose& pose, const BoneTurns* turns = nullptr) const;
    ChannelValue sampleChannel(pose::Slot slot, Frame clipTime, const Placement& placement = {}) const;

    /// The slot whose curves drive `slot`: its twin, if the strip is mirrored.
    pose::Slot curveSlot(pose::Slot slot) const { return options_.mirror ? rig_->twinOf(slot) : slot; }
    /// What the strip plays on `slot` when the curves of `curveSlot(slot)` give `value`, and the inverse.
    ChannelValue fromCurves(pose::Slot slot, ChannelValue value, const Placement& placement) const;
    ChannelValue toCurves(pose::Slot slot, ChannelValue value, const Placement& placement) const;

    /// The bones that its mask plays in the character's space: the topmost ones, below hips that it leaves out.
    std::span<const int> freedBones() const { return freedBones_; }

    Survey ground;                ///< The height of the ground under the clip; empty if it is level.
    Survey facings;               ///< The way that the figure faces, steadied.
    std::array<Survey, 2> travel; ///< `fittedTravel`, along x and z.

private:
    pose::Pose curveWeights() const;
    ChannelValue placed(const Placement& placement, pose::Slot slot, const ChannelValue& value) const;
    bool isDifference() const { return options_.isDifference || options_.reference; }

    Options options_;
    std::shared_ptr<const BoundSkeleton> rig_;
    std::shared_ptr<const CleanedClip> cleaned_;
    std::shared_ptr<const ClipTable> table_;
    mutable std::once_flag untweaking_;
    mutable std::shared_ptr<const StripSource> untweaked_;
    pose::Pose reference_;
    pose::Pose allowed_;
    double weightOfHips_ = 0;
    Coverage wholeCoverage_;
    Coverage coverage_;
    std::vector<int> freedBones_;
};

} // namespace clipweave::eval
