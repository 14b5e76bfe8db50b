#include "core/posing/pose_edits.h"

#include <numeric>

namespace clipweave::posing {
namespace {

/// Turns a bone by `turn`, which is in the world's axes as they lie in `reference`.
void turnInWorld(const Skeleton& skeleton, const pose::Pose& reference, pose::Pose& pose, int bone, const Quat& turn) {
    const Quat world = pose::boneInWorld(skeleton, reference, bone).rotation;
    pose.setRotation(skeleton, bone, normalised(reference.rotation(skeleton, bone) * inverse(world) * turn * world));
}

void shiftInWorld(const Skeleton& skeleton, pose::Pose& pose, int bone, const Vec3& move) {
    const Matrix parent = toMatrix(pose::boneInWorld(skeleton, pose, skeleton.bones[bone].parent));
    pose.setLocation(bone, pose.location(bone) +
                               inverse(skeleton.bones[bone].rest.rotation) * inverse(parent).direction(move));
}

bool isLeg(const Skeleton& skeleton, const rig::Limb& limb) {
    return limb.end == skeleton.roles[Role::LeftFoot] || limb.end == skeleton.roles[Role::RightFoot];
}

/// Knees bend forwards and elbows back, as the body faces now.
Vec3 naturalBend(const Skeleton& skeleton, const pose::Pose& pose, const rig::Limb& limb) {
    const int trunk = skeleton.bones[limb.upper].parent;
    const Quat turn = pose::boneInWorld(skeleton, pose, trunk).rotation * inverse(skeleton.restInWorld(trunk).rotation);
    return turn * Vec3{0, 0, isLeg(skeleton, limb) ? 1.0 : -1.0};
}

/// A foot stays level, while a hand goes round with its forearm.
void pullLimb(const Skeleton& skeleton, pose::Pose& pose, const rig::Limb& limb, const Vec3& move) {
    const Property rotation = skeleton.bones[limb.end].rotationProperty();
    const ChannelValue wrist = pose.get(limb.end, rotation);
    pose::reachWithLimb(skeleton, pose, limb, pose::boneInWorld(skeleton, pose, limb.end).translation + move,
                        naturalBend(skeleton, pose, limb));
    if (!isLeg(skeleton, limb)) {
        pose.set(limb.end, rotation, wrist);
    }
}

void swingLimb(const Skeleton& skeleton, pose::Pose& pose, const rig::Limb& limb, const Vec3& move) {
    const Vec3 start = pose::boneInWorld(skeleton, pose, limb.upper).translation;
    const Vec3 line = normalised(pose::boneInWorld(skeleton, pose, limb.end).translation - start);
    if (line == Vec3{}) {
        return;
    }
    const auto offLine = [&](const Vec3& offset) { return offset - line * dot(offset, line); };
    const Vec3 from = offLine(pose::boneInWorld(skeleton, pose, limb.lower).translation - start);
    const Vec3 to = from + offLine(move);
    const Quat swing = fromAxisAngle(line, std::atan2(dot(cross(from, to), line), dot(from, to)));
    const pose::Pose before = pose;
    turnInWorld(skeleton, before, pose, limb.upper, swing);
    turnInWorld(skeleton, before, pose, limb.end, inverse(swing));
}

void scaleAlong(const Skeleton& skeleton, pose::Pose& pose, int bone, const Vec3& factors, const Quat& axes) {
    const Quat toGizmo = inverse(axes) * pose::boneInWorld(skeleton, pose, bone).rotation;
    Vec3 scale = pose.scale(bone);
    for (int own = 0; own < 3; ++own) {
        const Vec3 direction = GizmoFrame{{}, toGizmo}.axis(own);
        const std::array reach{std::abs(direction.x), std::abs(direction.y), std::abs(direction.z)};
        scale[own] *= factors[static_cast<int>(std::ranges::max_element(reach) - reach.begin())];
    }
    pose.setScale(bone, scale);
}

std::vector<int> bonesOrAll(const Skeleton& skeleton, std::span<const int> bones) {
    std::vector<int> chosen(bones.begin(), bones.end());
    if (chosen.empty()) {
        chosen.resize(skeleton.bones.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    return chosen;
}

/// Takes `pose` across the floor to where `place` stands, and turns it to face the same way.
void standLike(const Skeleton& skeleton, const pose::Pose& place, pose::Pose& pose) {
    const int root = skeleton.rootBone();
    const Quat fromRest = inverse(skeleton.restInWorld(root).rotation);
    const Transform wanted = pose::boneInWorld(skeleton, place, root);
    const Transform present = pose::boneInWorld(skeleton, pose, root);
    const pose::Pose before = pose;
    turnInWorld(skeleton, before, pose, root,
                fromHeading(headingOf(wanted.rotation * fromRest) - headingOf(present.rotation * fromRest)));
    shiftInWorld(skeleton, pose, root, onFloor(wanted.translation - present.translation));
}

} // namespace

std::optional<rig::Limb> limbMovedBy(const Skeleton& skeleton, int bone) {
    for (const Side side : {Side::Left, Side::Right}) {
        for (const auto& limb : {rig::armOf(skeleton, side), rig::legOf(skeleton, side)}) {
            if (limb && (limb->end == bone || limb->lower == bone)) {
                return limb;
            }
        }
    }
    return std::nullopt;
}

void moveBone(const Skeleton& skeleton, pose::Pose& pose, int bone, const Vec3& move, bool usesIk) {
    if (move == Vec3{}) {
        return;
    }
    const auto limb = usesIk ? limbMovedBy(skeleton, bone) : std::nullopt;
    if (!limb) {
        shiftInWorld(skeleton, pose, bone, move);
    } else if (bone == limb->end) {
        pullLimb(skeleton, pose, *limb, move);
    } else {
        swingLimb(skeleton, pose, *limb, move);
    }
}

pose::Pose changeBones(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones,
                       const GizmoChange& change, const Quat& axes, bool usesIk) {
    pose::Pose changed = pose;
    for (const int bone : bones) {
        const auto carriesIt = [&](int other) { return other != bone && skeleton.isWithin(bone, other); };
        if (change.kind == GizmoKind::Rotate) {
            if (change.angle != 0) {
                turnInWorld(skeleton, pose, changed, bone, fromAxisAngle(change.axis, change.angle));
            }
        } else if (std::ranges::any_of(bones, carriesIt)) {
            continue;
        } else if (change.kind == GizmoKind::Move) {
            moveBone(skeleton, changed, bone, change.move, usesIk);
        } else {
            scaleAlong(skeleton, changed, bone, change.scale, axes);
        }
    }
    return changed;
}

CopiedPose copyPose(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones) {
    CopiedPose copied;
    for (const int bone : bonesOrAll(skeleton, bones)) {
        copied.bones[skeleton.bones[bone].name] = {pose.location(bone), pose.rotation(skeleton, bone),
                                                   pose.scale(bone)};
    }
    copied.isWhole = copied.bones.size() == skeleton.bones.size();
    return copied;
}

pose::Pose pastePose(const Skeleton& skeleton, const pose::Pose& pose, const CopiedPose& copied) {
    pose::Pose pasted = pose;
    for (const auto& [name, values] : copied.bones) {
        if (const int bone = skeleton.findBone(name); bone != noBone) {
            pasted.setLocation(bone, values.translation);
            pasted.setRotation(skeleton, bone, values.rotation);
            pasted.setScale(bone, values.scale);
        }
    }
    if (copied.isWhole && pasted != pose) {
        standLike(skeleton, pose, pasted);
    }
    return pasted;
}

pose::Pose resetPose(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones,
                     std::optional<GizmoKind> only) {
    pose::Pose reset = pose;
    for (const int bone : bonesOrAll(skeleton, bones)) {
        // Motion capture often rests its root at the origin, with the legs under the floor.
        const bool keepsPlace = bones.empty() && bone == skeleton.rootBone();
        if (only.value_or(GizmoKind::Move) == GizmoKind::Move && !keepsPlace) {
            reset.setLocation(bone, {});
        }
        if (only.value_or(GizmoKind::Rotate) == GizmoKind::Rotate) {
            const Property rotation = skeleton.bones[bone].rotationProperty();
            reset.set(bone, rotation, {defaultComponent(rotation, 0), 0, 0, 0});
        }
        if (only.value_or(GizmoKind::Scale) == GizmoKind::Scale) {
            reset.setScale(bone, {1, 1, 1});
        }
    }
    if (bones.empty() && reset != pose) {
        standLike(skeleton, pose, reset);
    }
    return reset;
}

Channel channelChangedBy(const Skeleton& skeleton, int bone, GizmoKind kind, bool usesIk) {
    const auto limb = usesIk && kind == GizmoKind::Move ? limbMovedBy(skeleton, bone) : std::nullopt;
    const Bone& changed = skeleton.bones[limb ? limb->upper : bone];
    if (limb || kind == GizmoKind::Rotate) {
        return {changed.name, changed.rotationProperty()};
    }
    return {changed.name, kind == GizmoKind::Move ? Property::Location : Property::Scale};
}

} // namespace clipweave::posing
