#include "core/pose/two_bone_ik.h"

namespace clipweave::pose {

namespace {

Vec3 acrossAxis(const Vec3& v, const Vec3& unitAxis) {
    return v - unitAxis * dot(v, unitAxis);
}

/// The unit direction in which the middle joint stands off the line of the limb.
Vec3 bendDirection(const Vec3& upperBone, const Vec3& axis, const Vec3& hint, double doubtfulBend) {
    const Vec3 own = acrossAxis(upperBone, axis);
    const double slack = std::max(0.0, doubtfulBend * length(upperBone) - length(own));
    const Vec3 bend = clipweave::normalised(own + clipweave::normalised(acrossAxis(hint, axis)) * (2 * slack));
    if (length(bend) > 0.5) {
        return bend;
    }
    return clipweave::normalised(cross(axis, std::abs(axis.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
}

} // namespace

Transform boneInWorld(const Skeleton& skeleton, const Pose& pose, int bone) {
    Transform world;
    for (; bone != noBone; bone = skeleton.bones[bone].parent) {
        world = pose.local(skeleton, bone) * world;
    }
    world.rotation = clipweave::normalised(world.rotation);
    return world;
}

LimbTurns solveTwoBones(const LimbPoints& limb, const Vec3& goal, const Vec3& bendHint, double doubtfulBend) {
    const Vec3 upperBone = limb.lower - limb.upper;
    const Vec3 lowerBone = limb.end - limb.lower;
    const double a = length(upperBone);
    const double b = length(lowerBone);
    const double span = distance(limb.end, limb.upper);
    constexpr double tiny = 1e-9;
    if (std::min({a, b, span, distance(goal, limb.upper)}) < tiny) {
        return {};
    }
    const Vec3 axis = (limb.end - limb.upper) / span;
    const double reach = std::clamp(distance(goal, limb.upper), std::max(std::abs(a - b), tiny), a + b);

    // Bend along the limb's present line, then swing that line on to the goal.
    const auto middleAt = [&, bend = bendDirection(upperBone, axis, bendHint, doubtfulBend)](double chord) {
        const double along = (a * a - b * b + chord * chord) / (2 * chord);
        return std::pair{along, bend * std::sqrt(std::max(0.0, a * a - along * along))};
    };
    const auto [along, aside] = middleAt(reach);
    // A limb that need not bend further keeps its own plane, so that a goal at its end changes nothing.
    const Vec3 ownAside = acrossAxis(upperBone, axis);
    const Vec3 blended = clipweave::normalised(ownAside + aside - middleAt(span).second);
    const bool bendsFurther = reach < span || length(ownAside) < tiny;
    const Vec3 middle = axis * along + (bendsFurther ? blended : clipweave::normalised(ownAside)) * length(aside);

    const Quat swing = rotationBetween(axis, goal - limb.upper);
    const Quat upper = rotationBetween(upperBone, middle);
    const Quat lower = rotationBetween(upper * lowerBone, axis * reach - middle) * upper;
    return {swing * upper, swing * lower};
}

void reachWithLimb(const Skeleton& skeleton, Pose& pose, const rig::Limb& limb, const Vec3& goal,
                   const Vec3& bendHint) {
    const Transform upper = boneInWorld(skeleton, pose, limb.upper);
    const Transform lower = boneInWorld(skeleton, pose, limb.lower);
    const Transform end = boneInWorld(skeleton, pose, limb.end);
    const LimbTurns turns = solveTwoBones({upper.translation, lower.translation, end.translation}, goal, bendHint);
    const auto turn = [&](int bone, const Quat& world, const Quat& by) {
        pose.setRotation(skeleton, bone,
                         clipweave::normalised(pose.rotation(skeleton, bone) * inverse(world) * by * world));
    };
    turn(limb.upper, upper.rotation, turns.upper);
    turn(limb.lower, lower.rotation, inverse(turns.upper) * turns.lower);
    turn(limb.end, end.rotation, inverse(turns.lower));
}

} // namespace clipweave::pose
