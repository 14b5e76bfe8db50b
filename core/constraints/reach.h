#pragma once

#include "core/constraints/puppet.h"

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

    bool isEnd(int bone) const { return chainOf(bone) != nullptr; }
    /// Whether `bone` is part of the limb of `end`, or is carried by it.
    bool isInLimb(int end, int bone) const;
    /// Whether a goal for `end` may change that bone's own channels.
    bool mayChange(int end, int bone) const;

    /// Goals for the same limb act in turn. Those for other bones than hands and feet are ignored.
    void solve(std::span<const ReachGoal> goals, pose::Pose& pose) const;

private:
    struct Chain {
        rig::Limb limb;
        bool isLeg = false;
        int shoulder = noBone;
        Vec3 bend;          ///< The way that the middle joint points, in the axes of the upper bone.
        Vec3 front;         ///< The figure's, in the axes of the bone that carries the limb.
        double inwards = 0; ///< 1 if the body is to its left, and -1 if to its right.
    };
    struct Task;

    const Chain* chainOf(int end) const;
    Vec3 wayBetween(const Puppet& puppet, const Chain& chain, const Vec3& from, const Vec3& to) const;
    std::vector<Task> plan(std::span<const ReachGoal> goals, const Puppet& puppet) const;
    void lowerHips(std::vector<Task>& tasks, Puppet& puppet) const;
    Vec3 frontOf(const Puppet& puppet) const;
    double twistFor(const Task& task, const Vec3& goal, const Puppet& puppet) const;
    void steady(std::span<Task> tasks, const Quat& lean, const Vec3& front, Puppet& puppet) const;
    void leanIn(std::span<Task> tasks, Puppet& puppet) const;
    void bendLimb(const Task& task, Puppet& puppet) const;

    rig::FigurePose reference_;
    Vec3 front_; ///< In the reference pose.
    std::vector<Chain> chains_;
    std::vector<int> trunk_;
    std::vector<int> neck_; ///< With the head.
};

} // namespace clipweave::constraints
