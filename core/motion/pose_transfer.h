#pragma once

#include "core/motion/bone_map.h"
#include "core/rig/figure_pose.h"

namespace clipweave::motion {

/// Gives one skeleton the pose of another: each bone turns from its reference pose as its source does. Both skeletons
/// need their reference poses, and must outlive it.
class PoseTransfer {
public:
    PoseTransfer(const Skeleton& source, const Skeleton& target, const BoneMap& map);

    /// The source bone that a bone follows, or `noBone`.
    int sourceOf(int bone) const { return sources_[bone]; }
    /// Whether the source's curves mean the same on the target: the same tree, axes and rest directions.
    bool isOneHierarchy() const { return isOneHierarchy_; }
    /// Whether a bone turns against the one that carries it, if just these source bones are animated.
    bool turns(int bone, const std::vector<bool>& animated) const;
    /// How far a bone's source has turned from the reference pose that faces +Z.
    Quat turnOf(int bone, const rig::FigurePose& from) const;
    /// From the axes of a bone that has a source to that source's.
    Quat toSourceAxes(int bone) const;

    /// Leaves the hips and the bones above them where they are in the reference pose.
    void apply(const rig::FigurePose& from, rig::FigurePose& to) const;

private:
    /// A bone with no source of its own that takes a share of the turn between two that have one.
    struct Sharing {
        int from = noBone;
        int to = noBone;
        double share = 0;
        Vec3 rollAxis;     ///< Zero in the spine, where the whole turn is shared; else only the roll about it is.
        int base = noBone; ///< The bone that a twist bone lies along.
    };

    bool haveOneHierarchy(const rig::FigurePose& theirs, const rig::FigurePose& mine) const;
    int boundAbove(int bone) const;
    void shareSpine();
    void shareRoll(const rig::Limb& limb, const rig::FigurePose& ahead);

    const Skeleton& source_;
    const Skeleton& target_;
    rig::FigurePose reference_;
    std::vector<int> sources_;
    std::vector<Quat> sourceAhead_; ///< In the world.
    std::vector<Quat> targetAhead_;
    std::vector<Transform> inCarriers_;
    std::vector<Sharing> sharing_;
    bool isOneHierarchy_ = false;
};

} // namespace clipweave::motion
