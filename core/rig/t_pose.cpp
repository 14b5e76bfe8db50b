#include "core/rig/pose_sources.h"

namespace clipweave::rig {

namespace {

constexpr Vec3 alongArms{1, 0, 0};

void straightenLimb(FigurePose& pose, Role upper, const Vec3& direction) {
    const std::optional<Limb> limb = limbFrom(pose.skeleton(), upper);
    if (!limb) {
        return;
    }
    pose.aim(limb->upper, pose.way(limb->upper, limb->lower), direction);
    const Vec3 hinge = cross(direction, normalised(pose.way(limb->lower, limb->end)));
    const Vec3 goal = hingeInTPose(upper);
    // A joint that is clearly bent shows its axis. One that bends the wrong way is a bird's, and says nothing.
    if (length(hinge) > std::sin(toRadians(25)) && dot(normalised(hinge), goal) > -0.5) {
        pose.turn(limb->upper,
                  fromAxisAngle(direction, std::atan2(dot(cross(hinge, goal), direction), dot(hinge, goal))));
    }
    pose.aim(limb->lower, pose.way(limb->lower, limb->end), direction);
}

void straightenLeg(FigurePose& pose, Side side) {
    const Role thigh = onSide(Role::LeftThigh, side);
    const std::optional<Limb> leg = limbFrom(pose.skeleton(), thigh);
    if (!leg) {
        return;
    }
    // A modelled figure stands with flat feet. Legs splayed further than anyone stands take their feet along.
    const bool standsFlat = angleBetween(pose.way(leg->upper, leg->end), -upwards) < toRadians(15);
    const Quat flat = pose[leg->end].rotation;
    straightenLimb(pose, thigh, -upwards);
    if (standsFlat) {
        pose.turn(leg->end, flat * inverse(pose[leg->end].rotation));
    }
    const int toe = pose.skeleton().roles[onSide(Role::LeftToe, side)];
    const Vec3 forwards = toe != noBone ? pose.way(leg->end, toe) : pose.along(leg->end);
    if (length(onFloor(forwards)) > 0.3 * length(forwards)) {
        pose.turn(leg->end, fromHeading(-std::atan2(forwards.x, forwards.z)));
    }
}

/// Turns the palm down: the knuckles lie level, and the thumb is in front.
void levelHand(FigurePose& pose, Side side, bool keepsWrist) {
    const int hand = pose.skeleton().roles[onSide(Role::LeftHand, side)];
    const auto fingers = fingersOf(pose.skeleton(), side);
    std::vector<int> knuckles;
    for (const std::vector<int>& finger : std::span(fingers).subspan(1)) {
        if (!finger.empty()) {
            knuckles.push_back(finger.front());
        }
    }
    if (!keepsWrist && !knuckles.empty()) {
        pose.aim(hand, pose.way(hand, knuckles[std::min<size_t>(1, knuckles.size() - 1)]), outwards(side));
    }
    if (knuckles.size() > 1) {
        const Vec3 line = pose.way(knuckles.back(), knuckles.front());
        const double roll = std::atan2(line.y, line.z);
        if (length(line) > 1e-6 && (!keepsWrist || std::abs(roll) > toRadians(45))) {
            pose.turn(hand, fromAxisAngle(alongArms, roll));
        }
    }
}

/// Takes the curl out of the fingers, and leaves their spread.
void straightenFingers(FigurePose& pose, Side side) {
    const auto fingers = fingersOf(pose.skeleton(), side);
    for (const std::vector<int>& finger : std::span(fingers).subspan(1)) {
        Vec3 direction;
        Quat uncurl;
        for (const int joint : finger) {
            const Vec3 now = pose.along(joint);
            if (joint == finger.front()) {
                direction = outwards(side) * std::hypot(now.x, now.y) + Vec3{0, 0, now.z};
            } else if (length(now) < 1e-6 && finger.size() <= 3) {
                pose.turn(joint, uncurl); // The last joint has no end to go by, and curls as the one before it.
            }
            if (length(now) > 1e-6 && length(direction) > 1e-6) {
                uncurl = rotationBetween(now, direction);
                pose.turn(joint, uncurl);
            }
        }
    }
}

} // namespace

void unfold(FigurePose& pose) {
    const Skeleton& skeleton = pose.skeleton();
    const int hips = skeleton.roles[Role::Hips];
    const std::vector<int> spine = chainBetween(skeleton, hips, skeleton.roles[Role::Head]);
    if (spine.empty()) {
        return;
    }
    const Vec3 left = normalised(pose.across(Role::LeftThigh));
    const Vec3 forwards = normalised(cross(left, pose.way(hips, spine.front())));
    if (length(forwards) > 0.5) {
        pose.turn(hips, inverse(fromAxes(left, cross(forwards, left), forwards)));
    }
    for (size_t index = 0; index + 1 < spine.size(); ++index) {
        pose.aim(spine[index], pose.way(spine[index], spine[index + 1]), upwards);
    }
    if (const Role collar = pose.hasBoth(Role::LeftShoulder) ? Role::LeftShoulder : Role::LeftUpperArm;
        pose.hasBoth(collar)) {
        pose.turn(spine.front(), fromHeading(std::atan2(pose.across(collar).z, pose.across(collar).x)));
    }
    constexpr Vec3 alongFlatFoot{0, -0.4226, 0.9063}; // From ankle to toe: 25 degrees down.
    for (const Side side : bothSides) {
        const auto bone = [&](Role role) { return skeleton.roles[onSide(role, side)]; };
        const auto aim = [&](Role from, Role to, const Vec3& direction) {
            if (bone(from) != noBone && bone(to) != noBone) {
                pose.aim(bone(from), pose.way(bone(from), bone(to)), direction);
            }
        };
        aim(Role::LeftShoulder, Role::LeftUpperArm, outwards(side));
        aim(Role::LeftUpperArm, Role::LeftForearm, outwards(side));
        if (const std::vector<int> thumb = fingersOf(skeleton, side).front();
            !thumb.empty() && bone(Role::LeftUpperArm) != noBone) {
            const Vec3 way = pose.way(bone(Role::LeftHand), thumb.front());
            pose.turn(bone(Role::LeftUpperArm),
                      fromAxisAngle(alongArms, std::round(std::atan2(way.y, way.z) / (pi / 2)) * (pi / 2)));
        }
        aim(Role::LeftThigh, Role::LeftShin, -upwards);
        aim(Role::LeftFoot, Role::LeftToe, alongFlatFoot);
        if (const int toe = bone(Role::LeftToe); toe != noBone) {
            pose.aim(toe, pose.along(toe), {0, 0, 1});
        }
    }
}

void straighten(FigurePose& pose, bool keepsWrists) {
    for (const Side side : bothSides) {
        straightenLimb(pose, onSide(Role::LeftUpperArm, side), outwards(side));
        levelHand(pose, side, keepsWrists);
        straightenFingers(pose, side);
        straightenLeg(pose, side);
    }
}

} // namespace clipweave::rig
