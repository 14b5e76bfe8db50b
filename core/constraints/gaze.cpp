#include "core/constraints/gaze.h"

#include "core/rig/bone_names.h"
#include "core/rig/reference_pose.h"

namespace clipweave::constraints {
namespace {

// From the way that the chest faces before it helps.
constexpr double mostHeadYaw = toRadians(95);
constexpr double mostHeadPitch = toRadians(65);
constexpr double mostEyeTurn = toRadians(30);
/// A target this near to straight behind lets the head come back, so that it does not snap to the other shoulder.
constexpr double blindAngle = toRadians(50);

constexpr Vec3 straightAhead{0, 0, 1};

struct Bearing {
    double yaw = 0;
    double pitch = 0;

    static Bearing of(const Vec3& way) { return {std::atan2(way.x, way.z), std::atan2(way.y, length(onFloor(way)))}; }
    Quat rotation() const { return fromHeading(yaw) * fromAxisAngle({1, 0, 0}, -pitch); }
};

/// Slows into the limit over its last tenth.
double withinRange(double angle, double most) {
    const double free = 0.9 * most;
    const double beyond = std::abs(angle) - free;
    return beyond <= 0 ? angle : std::copysign(free + (most - free) * std::tanh(beyond / (most - free)), angle);
}

} // namespace

Gaze::Gaze(const Skeleton& skeleton)
    : reference_(rig::referencePose(skeleton)), front_(fromHeading(reference_.heading())),
      head_(skeleton.roles[Role::Head]) {
    if (head_ == noBone) {
        joints_ = {{skeleton.rootBone(), 1}};
        return;
    }
    const rig::BodyTree& tree = reference_.tree();
    const int chest = skeleton.roles[Role::Chest];
    const int neck = skeleton.roles[Role::Neck];
    // An animal stands on what its chest carries.
    if (chest != head_ && tree.carries(chest, head_) && chest != skeleton.roles[Role::Hips] &&
        !rig::isOnFourLegs(reference_)) {
        joints_.push_back({chest, 0.18});
    }
    const std::vector<int> above = rig::chainBetween(skeleton, neck, head_);
    for (const int bone : above) {
        joints_.push_back({skeleton.bones[bone].parent, 0.35 / static_cast<double>(above.size())});
    }
    double left = 1;
    for (const Joint& joint : joints_) {
        left -= joint.share;
    }
    joints_.push_back({head_, left});
    trunk_ = tree.carries(chest, head_) ? chest : tree.carriers[joints_.front().bone];
    for (int bone = head_ + 1; bone < skeleton.boneCount(); ++bone) {
        const rig::BoneName name = rig::parseBoneName(skeleton.bones[bone].name);
        if (name.side && !name.isHelper && (name.part.ends_with("eye") || name.part.ends_with("eyeball")) &&
            skeleton.isWithin(bone, head_)) {
            eyes_.push_back(bone);
        }
    }
}

bool Gaze::mayChange(int bone) const {
    return std::ranges::count(joints_, bone, &Joint::bone) > 0 || std::ranges::count(eyes_, bone) > 0;
}

Quat Gaze::facing(const Puppet& puppet, int bone) const {
    return bone != noBone ? puppet[bone].rotation * inverse(reference_[bone].rotation) * front_ : front_;
}

Quat Gaze::headTurn(const Puppet& puppet, const Vec3& toTarget) const {
    const Quat body = facing(puppet, trunk_);
    Bearing wanted = Bearing::of(inverse(body) * toTarget);
    const double seen =
        smoothStep((pi - std::abs(wanted.yaw)) / blindAngle) * smoothStep(std::cos(wanted.pitch) / 0.25);
    wanted = {withinRange(wanted.yaw, mostHeadYaw) * seen, withinRange(wanted.pitch, mostHeadPitch)};
    // By yaw and pitch, and not the shortest way, so that the head keeps the tilt that it had.
    const Bearing present = Bearing::of(inverse(body) * (facing(puppet, head_) * straightAhead));
    return body * wanted.rotation() * inverse(present.rotation()) * inverse(body);
}

void Gaze::turnJoints(Puppet& puppet, const Quat& turn) const {
    for (const Joint& joint : joints_) {
        puppet.turn(joint.bone, power(turn, joint.share));
    }
}

void Gaze::solve(const Vec3& target, double weight, pose::Pose& pose) const {
    Puppet puppet(reference_, pose);
    const int root = joints_.front().bone;
    // There is no way to a target inside the head, so the look lets go as one comes that near.
    const Vec3 head = puppet.at(joints_.back().bone);
    const double inside = 0.2 * distance(head, puppet.at(root)) + 0.005;
    weight *= smoothStep((distance(target, head) - inside) / (2 * inside));
    if (head_ == noBone) {
        const Quat aimed =
            Bearing::of(target - puppet.at(root)).rotation() *
            (reference_.skeleton().kind == ObjectKind::Camera ? fromHeading(pi) : reference_[root].rotation);
        puppet.setRotation(root, slerp(puppet[root].rotation, aimed, weight));
        puppet.writeTo(pose);
        return;
    }
    // The turn moves the head, and with that the way to the target.
    Quat turn = headTurn(puppet, target - puppet.at(head_));
    for (int round = 0; round < 3; ++round) {
        Puppet trial = puppet;
        turnJoints(trial, turn);
        turn = headTurn(puppet, target - trial.at(head_));
    }
    turnJoints(puppet, power(turn, weight));
    for (const int eye : eyes_) {
        const Quat face = facing(puppet, head_);
        Bearing wanted = Bearing::of(inverse(face) * (target - puppet.at(eye)));
        wanted = {withinRange(wanted.yaw, mostEyeTurn) * smoothStep((pi - std::abs(wanted.yaw)) / blindAngle),
                  withinRange(wanted.pitch, mostEyeTurn)};
        puppet.turn(
            eye, power(rotationBetween(facing(puppet, eye) * straightAhead, face * wanted.rotation() * straightAhead),
                       weight));
    }
    puppet.writeTo(pose);
}

} // namespace clipweave::constraints
