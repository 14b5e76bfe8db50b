#pragma once

#include "core/pose/pose.h"
#include "core/rig/figure_pose.h"

namespace clipweave::constraints {

/// A pose in the world's axes, to be bent and then written back. A bone takes along all that it carries, also on a rig
/// whose feet hang from the root.
class Puppet {
public:
    /// `figure` is any pose of the skeleton; it lends its body tree, which is slow to work out.
    Puppet(const rig::FigurePose& figure, const pose::Pose& pose);

    const Transform& operator[](int bone) const { return now_[bone]; }
    Vec3 at(int bone) const { return now_[bone].translation; }
    /// As the pose had it.
    const Transform& before(int bone) const { return before_[bone]; }

    /// About the bone's joint.
    void turn(int bone, const Quat& by);
    void setRotation(int bone, const Quat& inWorld) { turn(bone, inWorld * inverse(now_[bone].rotation)); }
    void move(int bone, const Vec3& by);

    /// Sets only the channels that had to change.
    void writeTo(pose::Pose& pose) const;

private:
    rig::FigurePose before_;
    rig::FigurePose now_;
    std::vector<int> turned_;
    std::vector<int> moved_;
};

} // namespace clipweave::constraints
