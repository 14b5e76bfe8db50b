#pragma once

#include "core/base/errors.h"
#include "core/eval/evaluator.h"

#include <clipweave/player.h>

#include <map>
#include <optional>

namespace clipweave {

/// A clip with what is needed to play it on any rig.
struct LiveClip {
    Shared<Clip> clip;
    double fps = 30;
    Shared<Skeleton> madeFor; ///< Empty to bind by name.
};

/// One animation while it plays on one character. Times are seconds on the character's clock.
struct Voice {
    AnimationHandle handle;
    PlayOptions options;
    Shared<Clip> clip;
    ClipStrip strip;
    Placement cycle; ///< What one pass through the clip travels. The strip itself plays in place.
    double start = 0;
    double length = 0;          ///< Of one pass.
    std::optional<double> stop; ///< When the fade out begins.

    double weightAt(double time) const;
};

/// A character of the player. Its animations are the tracks of an ordinary stack, bound again when they change.
class LiveCharacter {
public:
    explicit LiveCharacter(Shared<Skeleton> skeleton);

    const Shared<Skeleton>& skeleton() const { return skeleton_; }
    const Placement& origin() const { return origin_; }
    void setOrigin(const Placement& origin) { origin_ = origin; }
    void setBasePose(pose::Pose pose);

    /// Does all that can fail, so that a pair starts together or not at all.
    Result<Voice> prepare(const LiveClip& source, const PlayOptions& options);
    void start(Voice voice, AnimationHandle handle);
    void stop(AnimationHandle handle);
    bool plays(AnimationHandle handle) const;
    void advance(double seconds);

    void bend(int bone, const Quat& rotation, Adjustment how);
    void shift(int bone, const Vec3& offset, Adjustment how);
    void release(int bone) { adjustments_.erase(bone); }

    /// Relative to the origin.
    pose::Pose pose() const;

private:
    struct BoneAdjustment {
        std::optional<Quat> rotation;
        std::optional<Vec3> location;
        Quat turn;
        Vec3 move;
    };

    Result<Shared<Clip>> clipOnThisRig(const LiveClip& source);
    void travel(double from, double to);
    void bind();

    Shared<Skeleton> skeleton_;
    Shared<Clip> basePose_;
    Placement origin_;
    double clock_ = 0;
    std::vector<Voice> voices_; ///< Bottom first.
    std::map<int, BoneAdjustment> adjustments_;
    std::vector<std::pair<Shared<Clip>, Shared<Clip>>> retargeted_; ///< Source and result.
    std::optional<eval::Evaluator> evaluator_;                      ///< Unset while nothing plays.
};

} // namespace clipweave
