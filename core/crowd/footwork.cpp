#include "core/crowd/footwork.h"

#include "core/mannequin/body.h"
#include "core/mannequin/figure.h"
#include "core/mannequin/pose_clip.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::crowd {
namespace {

double shareOfSpan(const FrameRange& span, Frame frame) {
    return std::clamp((frame - span.first) / span.length(), 0.0, 1.0);
}

pose::Pose mixPoses(const Skeleton& skeleton, const pose::Pose& a, const pose::Pose& b, double u) {
    pose::Pose pose = a;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        pose.setLocation(bone, lerp(a.location(bone), b.location(bone), u));
        pose.setScale(bone, lerp(a.scale(bone), b.scale(bone), u));
        pose.setRotation(skeleton, bone, slerp(a.rotation(skeleton, bone), b.rotation(skeleton, bone), u));
    }
    return pose;
}

struct FootGoal {
    rig::Limb leg;
    Vec3 position;
    Quat rotation;
};

/// How far the hips must sink for a leg to reach its goal.
double hipsShortfall(const Skeleton& skeleton, const pose::Pose& pose, const FootGoal& goal) {
    const Vec3 hip = pose::boneInWorld(skeleton, pose, goal.leg.upper).translation;
    const Vec3 knee = pose::boneInWorld(skeleton, pose, goal.leg.lower).translation;
    const Vec3 ankle = pose::boneInWorld(skeleton, pose, goal.leg.end).translation;
    const double reach = std::max(0.995 * (distance(hip, knee) + distance(knee, ankle)), distance(hip, ankle));
    const double away = std::min(length(onFloor(hip - goal.position)), 0.8 * reach);
    return std::max(0.0, hip.y - goal.position.y - std::sqrt(reach * reach - away * away));
}

pose::Pose footworkPose(const Skeleton& skeleton, const Footwork& footwork, Frame frame) {
    const pose::Pose from = footwork.from(frame);
    const pose::Pose to = footwork.to(frame);
    pose::Pose pose = mixPoses(skeleton, from, to, smoothStep(shareOfSpan(footwork.body, frame)));
    std::vector<FootGoal> goals;
    double sink = footwork.crouch ? footwork.crouch(frame) : 0;
    for (const Side side : {Side::Left, Side::Right}) {
        const FootChange& change = side == Side::Left ? footwork.left : footwork.right;
        const rig::Limb leg = rig::legOf(skeleton, side).value_or(rig::Limb{});
        const Transform a = pose::boneInWorld(skeleton, from, leg.end);
        const Transform b = pose::boneInWorld(skeleton, to, leg.end);
        const double share = shareOfSpan(change.during, frame);
        // The foot is clear of the floor before it travels.
        const double u = mannequin::smootherStep((share - 0.08) / 0.84);
        const Vec3 lift{0, change.lift * (1 - std::pow(std::abs(2 * share - 1), 3)), 0};
        goals.push_back({leg, lerp(a.translation, b.translation, u) + lift, slerp(a.rotation, b.rotation, u)});
        sink = std::max(sink, hipsShortfall(skeleton, pose, goals.back()));
        if (const int toe = skeleton.roles[onSide(Role::LeftToe, side)]; toe != noBone) {
            pose.setRotation(skeleton, toe, slerp(from.rotation(skeleton, toe), to.rotation(skeleton, toe), u));
        }
    }
    mannequin::placePose(skeleton, {{0, -sink, 0}, 0}, pose);
    const Vec3 forward =
        fromHeading(mannequin::floorUnder(skeleton, pose, skeleton.roles[Role::Hips]).turn) * Vec3{0, 0, 1};
    for (const FootGoal& goal : goals) {
        pose::reachWithLimb(skeleton, pose, goal.leg, goal.position, forward);
        const Quat correction = inverse(pose::boneInWorld(skeleton, pose, goal.leg.end).rotation) * goal.rotation;
        pose.setRotation(skeleton, goal.leg.end, pose.rotation(skeleton, goal.leg.end) * correction);
    }
    return pose;
}

} // namespace

Clip bakeFootwork(const Skeleton& skeleton, const Footwork& footwork, Frame step) {
    const int steps = static_cast<int>(std::ceil(footwork.frames.length() / step));
    std::vector<pose::Pose> poses;
    for (int index = 0; index <= steps; ++index) {
        poses.push_back(footworkPose(skeleton, footwork, footwork.frames.first + step * index));
    }
    return mannequin::clipFromPoses(skeleton, poses, 0, step);
}

} // namespace clipweave::crowd
