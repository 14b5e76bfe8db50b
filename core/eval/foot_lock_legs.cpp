#include "core/eval/foot_lock_legs.h"

#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

namespace clipweave::eval {

std::optional<LegRig> LegRig::ofFrontLegs(const Skeleton& skeleton) {
    return skeleton.hasReferencePose && rig::isOnFourLegs(rig::referencePose(skeleton)) ? ofPair(skeleton, true)
                                                                                        : std::nullopt;
}

std::optional<LegRig> LegRig::ofPair(const Skeleton& skeleton, bool isFront) {
    LegRig rig;
    rig.isFront_ = isFront;
    rig.skeleton_ = &skeleton;
    const int hips = skeleton.roles[Role::Hips];
    pose::Pose standing(skeleton.boneCount());
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        standing.setLocation(bone, skeleton.bones[bone].reference.location);
        standing.setRotation(skeleton, bone, skeleton.bones[bone].reference.rotation);
    }
    for (const Side side : rig::bothSides) {
        const std::optional<rig::Limb> limb =
            rig::limbFrom(skeleton, onSide(isFront ? Role::LeftUpperArm : Role::LeftThigh, side));
        if (!limb || hips == noBone || limb->upper == hips ||
            !(skeleton.hasReferencePose || (rig::hasJointedLegs(skeleton) && skeleton.isWithin(limb->upper, hips)))) {
            return std::nullopt;
        }
        rig.limbs_[rig::indexOf(side)] = *limb;
        const LegState leg = rig.leg(standing, rig::indexOf(side));
        rig.ankleAboveBall_[rig::indexOf(side)] = leg.points.end.y - leg.ball.y;
        rig.length_ += (distance(leg.points.upper, leg.points.lower) + distance(leg.points.lower, leg.points.end)) / 2;
    }
    return rig.length_ > 0 ? std::optional(rig) : std::nullopt;
}

LegState LegRig::leg(const pose::Pose& pose, size_t leg) const {
    return legBelow(pose::boneInWorld(*skeleton_, pose, skeleton_->roles[Role::Hips]), pose, leg);
}

Stance LegRig::stance(const pose::Pose& pose) const {
    const Transform hips = pose::boneInWorld(*skeleton_, pose, skeleton_->roles[Role::Hips]);
    return {legBelow(hips, pose, 0), legBelow(hips, pose, 1)};
}

LegState LegRig::legBelow(const Transform& hips, const pose::Pose& pose, size_t leg) const {
    const auto descend = [&](const Transform& fromWorld, int from, int to) {
        Transform below = pose.local(*skeleton_, to);
        int bone = skeleton_->bones[to].parent;
        for (; bone != from && bone != noBone; bone = skeleton_->bones[bone].parent) {
            below = pose.local(*skeleton_, bone) * below;
        }
        return bone == from ? fromWorld * below : below; // Else it hangs from the root.
    };
    const rig::Limb& limb = limbs_[leg];
    const Transform thigh = descend(hips, skeleton_->roles[Role::Hips], limb.upper);
    const Transform shin = descend(thigh, limb.upper, limb.lower);
    const Transform foot = descend(shin, limb.lower, limb.end);
    const int toe = isFront_ ? noBone : skeleton_->roles[onSide(Role::LeftToe, rig::bothSides[leg])];
    const Vec3 ball = toe > limb.end && skeleton_->isWithin(toe, limb.end)
                          ? descend(foot, limb.end, toe).translation
                          : foot * skeleton_->bones[limb.end].tip.value_or(Vec3{});
    return {{thigh.translation, shin.translation, foot.translation},
            normalised(thigh.rotation),
            normalised(shin.rotation),
            normalised(foot.rotation),
            ball,
            std::min(ball.y, foot.translation.y - ankleAboveBall_[leg])};
}

} // namespace clipweave::eval
