#include "core/mannequin/body.h"

#include "core/pose/two_bone_ik.h"

#include <span>

namespace clipweave::mannequin {
namespace {

constexpr double heelBehindAnkle = 0.05;
constexpr double longestReach = 0.997; ///< Of a straight leg, where the knee would pop.

Quat aboutX(double degrees) {
    return fromAxisAngle({1, 0, 0}, toRadians(degrees));
}
Quat aboutY(double degrees) {
    return fromAxisAngle({0, 1, 0}, toRadians(degrees));
}
Quat aboutZ(double degrees) {
    return fromAxisAngle({0, 0, 1}, toRadians(degrees));
}
Quat turnOf(const Vec3& degrees) {
    return aboutY(degrees.y) * aboutX(degrees.x) * aboutZ(degrees.z);
}

void poseArm(const Skeleton& skeleton, Side side, const Arm& arm, pose::Pose& pose) {
    const auto set = [&](Role role, const Quat& q) {
        pose.setRotation(skeleton, skeleton.roles[onSide(role, side)],
                         side == Side::Left ? q : Quat{q.w, q.x, -q.y, -q.z});
    };
    const Quat upper =
        aboutY(-arm.upper.z) * aboutX(-arm.upper.x) * aboutZ(arm.upper.y) * aboutY(-arm.lower.x) * aboutZ(-90);
    // The collarbone follows the arm a little, up and forward.
    const Vec3 direction = upper * Vec3{1, 0, 0};
    const Quat collar = aboutY(-10 * direction.z) * aboutZ(4 + 10 * direction.y);
    set(Role::LeftShoulder, collar);
    set(Role::LeftUpperArm, inverse(collar) * upper);
    set(Role::LeftForearm, aboutY(-arm.lower.y));
    set(Role::LeftHand, aboutZ(-arm.lower.z));
}

class Leg {
public:
    Leg(const Skeleton& skeleton, Side side, const Foot& foot) : skeleton_(skeleton), side_(side), foot_(foot) {
        const Vec3 ankle{0, skeleton.restInWorld(bone(Role::LeftFoot)).translation.y, 0};
        const Vec3 pivot = foot.pitch > 0 ? ankle + offset(Role::LeftToe) : Vec3{0, 0, -heelBehindAnkle};
        ankle_ = foot.at + aboutY(foot.yaw) * (pivot + aboutX(foot.pitch) * (ankle - pivot));
    }

    /// How far the hips must sink for the leg to reach. A lifted foot may fall short instead.
    double shortfall(const Transform& hips) const {
        const Vec3 span = hips * offset(Role::LeftThigh) - ankle_;
        const double height = std::sqrt(std::max(0.0, reach() * reach() - span.x * span.x - span.z * span.z));
        return std::max(0.0, span.y - height - 2 * foot_.at.y);
    }

    void solve(const Transform& hips, double pelvisYaw, pose::Pose& pose) const {
        const double thigh = length(offset(Role::LeftShin));
        const double shin = length(offset(Role::LeftFoot));
        const Vec3 span = hips * offset(Role::LeftThigh) - ankle_;
        const double extent = std::clamp(length(span), 0.1, reach());
        const Vec3 up = normalised(span);
        const Vec3 forward = normalised(cross(hips.rotation * aboutY(foot_.yaw - pelvisYaw) * Vec3{1, 0, 0}, up));
        const pose::LimbTurns turns =
            pose::solveTwoBones({{}, {0, -thigh, 0}, {0, -thigh - shin, 0}}, {0, -extent, 0}, {0, 0, 1});
        const Quat axes = fromAxes(cross(up, forward), up, forward);
        const Quat sole = aboutZ(foot_.roll) * aboutY(foot_.yaw) * aboutX(foot_.pitch);
        pose.setRotation(skeleton_, bone(Role::LeftThigh), inverse(hips.rotation) * axes * turns.upper);
        pose.setRotation(skeleton_, bone(Role::LeftShin), inverse(turns.upper) * turns.lower);
        pose.setRotation(skeleton_, bone(Role::LeftFoot), inverse(axes * turns.lower) * sole);
        // The toes stay on the floor until the foot is high enough for them to straighten.
        pose.setRotation(skeleton_, bone(Role::LeftToe),
                         aboutX(-std::max(0.0, foot_.pitch) * (1 - smoothStep(foot_.at.y / 0.09))));
    }

private:
    int bone(Role role) const { return skeleton_.roles[onSide(role, side_)]; }
    Vec3 offset(Role role) const { return skeleton_.bones[bone(role)].rest.translation; }
    double reach() const { return longestReach * (length(offset(Role::LeftShin)) + length(offset(Role::LeftFoot))); }

    const Skeleton& skeleton_;
    Side side_;
    Foot foot_;
    Vec3 ankle_;
};

/// Monotone cubic interpolation of the number that `read` takes from each key.
template <class Value, class Read>
double interpolateKeys(double time, std::span<const TimedValue<Value>> keys, Read read) {
    if (time <= keys.front().time || time >= keys.back().time) {
        return read(time <= keys.front().time ? keys.front().value : keys.back().value);
    }
    const auto chord = [&](size_t i) {
        return (read(keys[i + 1].value) - read(keys[i].value)) / (keys[i + 1].time - keys[i].time);
    };
    const auto slope = [&](size_t i) {
        const bool level = i == 0 || i + 1 == keys.size() || chord(i - 1) * chord(i) <= 0;
        return level ? 0 : 2 * chord(i - 1) * chord(i) / (chord(i - 1) + chord(i));
    };
    size_t i = 0;
    while (keys[i + 1].time < time) {
        ++i;
    }
    const double width = keys[i + 1].time - keys[i].time;
    const double u = (time - keys[i].time) / width;
    return read(keys[i].value) +
           width * (chord(i) * smoothStep(u) + u * (1 - u) * (slope(i) * (1 - u) - slope(i + 1) * u));
}

} // namespace

pose::Pose poseOf(const Skeleton& skeleton, const Body& body) {
    pose::Pose pose(skeleton.boneCount());
    const RoleMap& roles = skeleton.roles;
    const Leg left(skeleton, Side::Left, body.leftFoot);
    const Leg right(skeleton, Side::Right, body.rightFoot);
    Transform hips{body.hips, turnOf(body.pelvis), {1, 1, 1}};
    hips.translation.y -= std::max(left.shortfall(hips), right.shortfall(hips));
    pose.setLocal(skeleton, roles[Role::Hips], hips);
    left.solve(hips, body.pelvis.y, pose);
    right.solve(hips, body.pelvis.y, pose);
    for (int bone = roles[Role::Spine]; bone <= roles[Role::Chest]; ++bone) {
        pose.setRotation(skeleton, bone, turnOf(body.spine / (roles[Role::Chest] - roles[Role::Spine] + 1)));
    }
    pose.setRotation(skeleton, roles[Role::Neck], turnOf(body.head * 0.45));
    pose.setRotation(skeleton, roles[Role::Head], turnOf(body.head * 0.55));
    poseArm(skeleton, Side::Left, body.leftArm, pose);
    poseArm(skeleton, Side::Right, body.rightArm, pose);
    return pose;
}

double keyed(double time, std::initializer_list<TimedValue<double>> keys) {
    return interpolateKeys<double>(time, keys, [](double value) { return value; });
}

Vec3 keyed3(double time, std::initializer_list<TimedValue<Vec3>> keys) {
    Vec3 result;
    for (int axis = 0; axis < 3; ++axis) {
        result[axis] = interpolateKeys<Vec3>(time, keys, [axis](const Vec3& value) { return value[axis]; });
    }
    return result;
}

double smootherStep(double u) {
    u = std::clamp(u, 0.0, 1.0);
    return u * u * u * (10 + u * (6 * u - 15));
}

Foot stepped(const Foot& from, const Foot& to, double time, FrameRange during, double height) {
    const double u = (time - during.first) / during.length();
    if (u <= 0 || u >= 1) {
        return u <= 0 ? from : to;
    }
    const double along = smootherStep((u - 0.06) / 0.88);
    return {lerp(from.at, to.at, along) + Vec3{0, height * std::sin(pi * u), 0}, std::lerp(from.pitch, to.pitch, along),
            std::lerp(from.yaw, to.yaw, along), std::lerp(from.roll, to.roll, along)};
}

} // namespace clipweave::mannequin
