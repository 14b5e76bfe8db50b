#include "core/constraints/limb.h"

#include "core/rig/reference_pose.h"

namespace clipweave::constraints {
namespace {

constexpr double armHubAngle = toRadians(40); ///< From the front, outwards.
constexpr double legHubAngle = toRadians(25); ///< From straight down, forwards.

// Shares of a limb's length, past which it asks the body for help.
constexpr double easyArmSpan = 0.9;
constexpr double easyLegSpan = 0.93;
constexpr double usedRoom = 0.9; ///< Of what is left from there to straight.
constexpr double exactStrain = 0.9;

/// As a limb's own motion passes by straight, the plane of its bend swings round, and a pin that holds it bent would
/// show that. This covers a joint that is bent by up to 30 degrees.
constexpr double doubtfulBend = 0.25;

} // namespace

std::optional<Limb> Limb::of(const rig::FigurePose& reference, Side side, bool isLeg) {
    const Skeleton& skeleton = reference.skeleton();
    const rig::BodyTree& tree = reference.tree();
    const auto bones = rig::limbFrom(skeleton, onSide(isLeg ? Role::LeftThigh : Role::LeftUpperArm, side));
    if (!bones || tree.carriers[bones->upper] == noBone || !tree.carries(bones->upper, bones->lower) ||
        !tree.carries(bones->lower, bones->end)) {
        return std::nullopt;
    }
    Limb limb;
    limb.bones = *bones;
    limb.side = side;
    limb.isLeg = isLeg;
    limb.carrier_ = tree.carriers[bones->upper];
    if (const int shoulder = skeleton.roles[onSide(Role::LeftShoulder, side)];
        !isLeg && tree.carries(shoulder, bones->upper)) {
        limb.shoulder = shoulder;
    }
    const Quat facing = fromHeading(reference.heading());
    const Vec3 front{0, 0, 1};
    const Vec3 upper = normalised(reference.way(bones->upper, bones->lower));
    const Vec3 lower = normalised(reference.way(bones->lower, bones->end));
    const Vec3 bend = angleBetween(upper, lower) > toRadians(15) ? upper - lower : facing * (isLeg ? front : -front);
    const Vec3 hub = isLeg || rig::isOnFourLegs(reference)
                         ? front * std::sin(legHubAngle) - rig::upwards * std::cos(legHubAngle)
                         : front * std::cos(armHubAngle) + rig::outwards(side) * std::sin(armHubAngle);
    limb.bend_ = inverse(reference[bones->upper].rotation) * bend;
    limb.hub_ = inverse(reference[limb.carrier_].rotation) * (facing * hub);
    return limb;
}

double Limb::lengthIn(const Puppet& puppet) const {
    return distance(puppet.at(bones.upper), puppet.at(bones.lower)) +
           distance(puppet.at(bones.lower), puppet.at(bones.end));
}

/// It takes only half of the body's help, or a twist for one hand could turn the back on the other's goal.
Vec3 Limb::hubIn(const Puppet& puppet) const {
    return normalised(puppet[carrier_].rotation * hub_ + puppet.before(carrier_).rotation * hub_);
}

Vec3 Limb::directionBetween(const Puppet& puppet, const Vec3& from, const Vec3& to, double u) const {
    const Vec3 hub = hubIn(puppet);
    const auto swingTo = [&](const Vec3& way) { return toRotationVector(rotationBetween(hub, way)); };
    return u < 1 ? fromRotationVector(lerp(swingTo(from), swingTo(to), u)) * hub : normalised(to);
}

pose::LimbTurns Limb::turnsTo(const Puppet& puppet, const Vec3& way) const {
    const Vec3 joint = puppet.at(bones.upper);
    const Vec3 own = wayOf(puppet);
    const pose::LimbTurns bent =
        pose::solveTwoBones({joint, puppet.at(bones.lower), puppet.at(bones.end)},
                            joint + normalised(own) * length(way), puppet[bones.upper].rotation * bend_, doubtfulBend);
    const Quat swing = rotationBetween(hubIn(puppet), way) * inverse(rotationBetween(hubIn(puppet), own));
    return {swing * bent.upper, swing * bent.lower};
}

Stretch::Stretch(const Limb& limb, const Puppet& puppet)
    : own_(puppet.before(limb.bones.end).translation - puppet.before(limb.bones.upper).translation),
      length_(std::max(limb.lengthIn(puppet), 1e-9)), easy_(length_ * (limb.isLeg ? easyLegSpan : easyArmSpan)) {}

Stretch::Spans Stretch::spansFor(const Vec3& way) const {
    const double easy =
        std::lerp(std::max(easy_, clipweave::length(own_)), easy_, smoothStep(distance(way, own_) / (0.6 * length_)));
    return {easy, std::max(usedRoom * (length_ - easy), 1e-4 * length_)};
}

double Stretch::strainOf(const Vec3& way) const {
    const auto [easy, room] = spansFor(way);
    const double asked = (clipweave::length(way) - easy) / room;
    const double over = asked - exactStrain;
    return over > 0 ? exactStrain + over / (1 + over / (1 - exactStrain)) : std::max(asked, 0.0);
}

Vec3 Stretch::covered(const Vec3& way) const {
    const auto [easy, room] = spansFor(way);
    const double strain = strainOf(way);
    return strain > exactStrain ? normalised(way) * (easy + room * strain) : way;
}

} // namespace clipweave::constraints
