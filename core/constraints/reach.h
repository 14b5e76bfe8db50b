#pragma once

#include "core/constraints/trunk.h"

namespace clipweave::constraints {

/// Where a hand or foot is wanted.
struct ReachGoal {
    int end = noBone; ///< The hand or foot.
    Transform target;
    double weight = 1;
    bool holdsRotation = false;
    int ridesOn = noBone; ///< If set, `target` is relative to this bone of the same figure.
};

/// Full-body IK for hands and feet. A limb keeps the side to which it is bent. Before it would lock straight, the
/// shoulder and then the trunk lean in for an arm, and the hips give for a leg.
class Reach {
public:
    /// The skeleton must outlive it.
    explicit Reach(const Skeleton& skeleton);

    bool isEnd(int bone) const { return limbOf(bone) != nullptr; }
    /// Whether `bone` is part of the limb of `end`, or is carried by it.
    bool isInLimb(int end, int bone) const;
    /// Whether a goal for `end` may change that bone's own channels.
    bool mayChange(int end, int bone) const;

    /// Goals for the same limb act in turn. Those for other bones than hands and feet are ignored.
    void solve(std::span<const ReachGoal> goals, pose::Pose& pose) const;

private:
    struct Aim;

    const Limb* limbOf(int end) const;
    Aim aimOf(const Limb& limb, std::span<const ReachGoal> goals, const Puppet& puppet, const Puppet& ridden) const;
    bool moveHips(std::span<const ReachGoal> goals, const Puppet& ridden, Puppet& puppet) const;
    void reach(std::span<const ReachGoal> goals, const Puppet& ridden, Puppet& puppet) const;

    rig::FigurePose reference_;
    Trunk trunk_;
    std::vector<Limb> limbs_;
};

} // namespace clipweave::constraints
