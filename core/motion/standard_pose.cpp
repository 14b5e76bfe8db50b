#include "core/motion/standard_pose.h"

#include "core/eval/foot_lock_legs.h"
#include "core/motion/roles.h"

namespace clipweave {

namespace {

constexpr Vec3 upwards{0, 1, 0};

/// Turns the parts of a rest pose one after another, parents first.
class Straightener {
public:
    explicit Straightener(const Skeleton& skeleton) : skeleton_(skeleton), turns_(skeleton.bones.size()) {
        for (const Bone& bone : skeleton.bones) {
            rest_.push_back(bone.parent == noBone ? bone.rest : rest_[bone.parent] * bone.rest);
        }
    }

    std::vector<Quat> run() {
        std::ranges::fill(turns_, facing());
        // A spine keeps its own curve, unless the rest pose is no standing pose at all.
        aim(Role::Spine, Role::Chest, upwards, toRadians(40));
        aim(Role::Neck, Role::Head, upwards, toRadians(50));
        for (const Side side : bothSides) {
            const auto on = [side](Role role) { return onSide(role, side); };
            const Vec3 outwards{side == Side::Left ? 1.0 : -1.0, 0, 0};
            aim(on(Role::LeftUpperArm), on(Role::LeftForearm), outwards);
            aim(on(Role::LeftForearm), on(Role::LeftHand), outwards);
            straightenLeg(side);
        }
        std::vector<Quat> rotations(turns_.size());
        for (size_t bone = 0; bone < turns_.size(); ++bone) {
            rotations[bone] = normalised(turns_[bone] * rest_[bone].rotation);
        }
        return rotations;
    }

private:
    bool has(Role role) const { return skeleton_.roles[role] != noBone; }
    Vec3 at(Role role) const { return rest_[skeleton_.roles[role]].translation; }
    Vec3 way(Role from, Role to) const { return turns_[skeleton_.roles[from]] * (at(to) - at(from)); }

    Quat facing() const {
        if (has(Role::LeftThigh) && has(Role::RightThigh) && has(Role::Hips) && has(Role::Head)) {
            const Vec3 left = normalised(at(Role::LeftThigh) - at(Role::RightThigh));
            const Vec3 forwards = normalised(cross(left, at(Role::Head) - at(Role::Hips)));
            const Vec3 up = cross(forwards, left);
            if (length(up) > 0.5 && angleBetween(up, upwards) > toRadians(40)) {
                return inverse(fromAxes(left, up, forwards));
            }
        }
        return fromHeading(-restHeading(skeleton_));
    }

    void turnFrom(int top, const Quat& turn) {
        for (int bone = top; bone < skeleton_.boneCount(); ++bone) {
            if (skeleton_.isWithin(bone, top)) {
                turns_[bone] = turn * turns_[bone];
            }
        }
    }

    void aim(Role from, Role to, const Vec3& direction, double tolerance = 0) {
        if (has(from) && has(to) && length(way(from, to)) > 1e-6 &&
            angleBetween(way(from, to), direction) > tolerance) {
            turnFrom(skeleton_.roles[from], rotationBetween(way(from, to), direction));
        }
    }

    void straightenLeg(Side side) {
        const Role thigh = onSide(Role::LeftThigh, side);
        const Role shin = onSide(Role::LeftShin, side);
        const Role foot = onSide(Role::LeftFoot, side);
        const Role toe = onSide(Role::LeftToe, side);
        if (!has(thigh) || !has(shin) || !has(foot)) {
            return;
        }
        // A modelled figure stands with flat feet. Legs splayed further than anyone stands take their feet along.
        const int ankle = skeleton_.roles[foot];
        const bool standsFlat = angleBetween(way(thigh, foot), -upwards) < toRadians(15);
        const Quat flat = turns_[ankle];
        aim(thigh, shin, -upwards);
        aim(shin, foot, -upwards);
        if (standsFlat) {
            turnFrom(ankle, flat * inverse(turns_[ankle]));
        }
        if (has(toe)) {
            const Vec3 forwards = way(foot, toe);
            if (length(onFloor(forwards)) > 0.3 * length(forwards)) {
                turnFrom(ankle, fromHeading(-std::atan2(forwards.x, forwards.z)));
            }
        }
    }

    const Skeleton& skeleton_;
    std::vector<Transform> rest_;
    std::vector<Quat> turns_;
};

} // namespace

std::vector<Quat> standardPose(const Skeleton& skeleton) {
    return Straightener(skeleton).run();
}

} // namespace clipweave
