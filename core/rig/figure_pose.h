#pragma once

#include "core/rig/limbs.h"

#include <functional>
#include <memory>

namespace clipweave::rig {

constexpr Vec3 upwards{0, 1, 0};

/// From the middle of a figure that faces +Z to that side.
constexpr Vec3 outwards(Side side) {
    return {side == Side::Left ? 1.0 : -1.0, 0, 0};
}

/// The part of a rotation that turns about `unitAxis`, -pi to pi.
double rollAbout(const Vec3& unitAxis, const Quat& turn);

/// Every bone of a skeleton in the world, to be posed as a doll is: a bone takes along all that it carries.
/// The skeleton must outlive it.
class FigurePose {
public:
    /// At rest.
    explicit FigurePose(const Skeleton& skeleton);

    const Skeleton& skeleton() const { return *skeleton_; }
    const BodyTree& tree() const { return *tree_; }

    Transform& operator[](int bone) { return world_[bone]; }
    const Transform& operator[](int bone) const { return world_[bone]; }
    /// A bone in the axes of another; in the world for `noBone`.
    Transform relativeTo(int other, int bone) const;

    bool has(Role role) const { return skeleton_->roles[role] != noBone; }
    Vec3 at(Role role) const { return world_[skeleton_->roles[role]].translation; }
    Vec3 way(int from, int to) const { return world_[to].translation - world_[from].translation; }
    /// These two take a left role whose twin is filled too. `across` points to the left.
    Vec3 across(Role left) const { return at(left) - at(onSide(left, Side::Right)); }
    Vec3 middle(Role left) const { return at(left) - across(left) / 2; }
    bool hasBoth(Role left) const { return has(left) && has(onSide(left, Side::Right)); }
    /// To the bone's first child or its tip; zero if it has neither.
    Vec3 along(int bone) const;
    /// The way that it faces, in radians about the vertical from +Z, to the nearest quarter turn.
    double heading() const;

    /// Poses every bone from its transform in its parent.
    void assign(const std::function<Transform(int bone)>& inParent);
    void transform(int top, const Transform& by);
    /// About the joint of `top`.
    void turn(int top, const Quat& by);
    /// Turns `top` by the least that takes one direction to the other, unless the first is zero.
    void aim(int top, const Vec3& from, const Vec3& to);

private:
    const Skeleton* skeleton_;
    std::shared_ptr<const BodyTree> tree_;
    std::vector<Transform> world_;
};

} // namespace clipweave::rig
