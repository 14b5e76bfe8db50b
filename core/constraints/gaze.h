#pragma once

#include "core/constraints/puppet.h"

namespace clipweave::constraints {

/// Turns a figure's chest, neck, head and eyes to a point, within a neck's range. An object without a head turns as a
/// whole, and stays upright.
class Gaze {
public:
    /// The skeleton must outlive it.
    explicit Gaze(const Skeleton& skeleton);

    bool mayChange(int bone) const;
    void solve(const Vec3& target, double weight, pose::Pose& pose) const;

private:
    struct Joint {
        int bone = noBone;
        double share = 0;
    };

    /// Takes +Z to where the bone faces, and +Y to its up.
    Quat facing(const Puppet& puppet, int bone) const;
    Quat headTurn(const Puppet& puppet, const Vec3& toTarget) const;
    void turnJoints(Puppet& puppet, const Quat& turn) const;

    rig::FigurePose reference_;
    Quat front_;
    int head_ = noBone;
    int trunk_ = noBone;
    std::vector<Joint> joints_;
    std::vector<int> eyes_;
};

} // namespace clipweave::constraints
