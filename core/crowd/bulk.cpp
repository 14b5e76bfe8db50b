#include "core/crowd/bulk.h"

#include "core/edit/mesh_parts.h"
#include "core/math/line_segment.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/roles.h"
#include "core/rig/scalars.h"

namespace clipweave::crowd {
namespace {

rig::Capsule capsuleBetween(const Skeleton& skeleton, int bone, int other, double radius) {
    return {bone, {}, inverse(skeleton.restInWorld(bone)) * skeleton.restInWorld(other).translation, radius};
}

/// Positive if `point` is on one side of the line on the floor, and negative on the other.
double sideOfLine(const Vec3& point, const Footprint& line) {
    return cross(line.to - line.from, point - line.from).y;
}

double squaredToSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 away = offsetFromSegment(point, from, to);
    return dot(away, away);
}

} // namespace

Bulk::Bulk(const Shared<Skeleton>& skeleton) : skeleton_(skeleton) {
    const double leg = rig::legLength(*skeleton);
    const RoleMap& roles = skeleton->roles;
    const auto fitted = rig::BodyCapsules::of(*skeleton);
    if (fitted) {
        body_ = fitted->body;
        trunk_.assign(body_.begin(), body_.begin() + rig::BodyCapsules::trunkCount + 1);
        strikers_.assign(fitted->palms.begin(), fitted->palms.end());
    } else {
        const int top = roles[Role::Head] != noBone ? roles[Role::Head] : roles[Role::Hips];
        body_ = trunk_ = {capsuleBetween(*skeleton, roles[Role::Hips], top, 0.18 * leg)};
    }
    for (const Side side : rig::bothSides) {
        const rig::Limb limb = rig::legOf(*skeleton, side).value_or(rig::Limb{});
        const double thigh = fitted ? fitted->body.back().radius : 0.075 * leg;
        if (!fitted) {
            body_.push_back(capsuleBetween(*skeleton, limb.upper, limb.lower, thigh));
        }
        body_.push_back(capsuleBetween(*skeleton, limb.lower, limb.end, 0.8 * thigh));
        const int toe = roles[onSide(Role::LeftToe, side)];
        strikers_.push_back(capsuleBetween(*skeleton, limb.end, toe != noBone ? toe : limb.end, 0.05 * leg));
        if (const int hand = roles[onSide(Role::LeftHand, side)]; !fitted && hand != noBone) {
            strikers_.push_back({hand, {}, {}, 0.06 * leg});
        }
        addHeldThings(side);
    }
}

/// Each is a thin rod from its grip to its furthest vertex.
void Bulk::addHeldThings(Side side) {
    const std::vector<std::string> held = edit::heldParts(*skeleton_, side);
    for (const MeshPart& part : held.empty() ? std::span<const MeshPart>() : std::span(skeleton_->mesh->parts)) {
        if (part.vertices->empty() || std::ranges::count(held, part.name) == 0 ||
            !rig::isShownAtRest(*skeleton_, part)) {
            continue;
        }
        const MeshJoint& joint = skeleton_->mesh->joints[part.vertices->front().joints[0]];
        const Vec3 grip = capsuleBetween(*skeleton_, joint.bone, skeleton_->roles[onSide(Role::LeftHand, side)], 0).to;
        Vec3 tip = grip;
        for (const Vertex& vertex : *part.vertices) {
            const Vec3 point = joint.inverseBind * Vec3{vertex.position[0], vertex.position[1], vertex.position[2]};
            tip = distance(point, grip) > distance(tip, grip) ? point : tip;
        }
        strikers_.push_back({joint.bone, grip, tip, 0.01});
    }
}

std::vector<Ball> Bulk::ballsOf(const std::vector<rig::Capsule>& capsules, const pose::Pose& pose,
                                const Placement& seen) const {
    constexpr int spans = 4;
    std::vector<Ball> balls;
    for (const rig::Capsule& capsule : capsules) {
        const Transform bone = pose::boneInWorld(*skeleton_, pose, capsule.bone);
        const Vec3 from = seen * (bone * capsule.from);
        const Vec3 to = seen * (bone * capsule.to);
        for (int index = 0; index <= spans; ++index) {
            balls.push_back({lerp(from, to, static_cast<double>(index) / spans), capsule.radius});
        }
    }
    return balls;
}

std::vector<Ball> Bulk::trunkOf(const pose::Pose& pose, const Placement& seen) const {
    return ballsOf(trunk_, pose, seen);
}

std::vector<Ball> Bulk::bodyOf(const pose::Pose& pose, const Placement& seen) const {
    return ballsOf(body_, pose, seen);
}

std::vector<Ball> Bulk::strikersOf(const pose::Pose& pose, const Placement& seen) const {
    return ballsOf(strikers_, pose, seen);
}

/// The one of least area among those that lie along any of a few directions.
Footprint Bulk::footprintOf(const pose::Pose& pose, const Placement& seen) const {
    constexpr int directions = 16;
    const std::vector<Ball> balls = bodyOf(pose, seen);
    Footprint best;
    double leastArea = HUGE_VAL;
    for (int index = 0; index < directions; ++index) {
        const Vec3 along = Placement{{}, pi * index / directions} * Vec3{0, 0, 1};
        const Vec3 across{along.z, 0, -along.x};
        double left = -HUGE_VAL;
        double right = HUGE_VAL;
        for (const Ball& ball : balls) {
            left = std::max(left, dot(ball.centre, across) + ball.radius);
            right = std::min(right, dot(ball.centre, across) - ball.radius);
        }
        const double radius = (left - right) / 2;
        double front = -HUGE_VAL;
        double back = HUGE_VAL;
        for (const Ball& ball : balls) {
            const double aside = dot(ball.centre, across) - (left + right) / 2;
            const double play = std::sqrt(std::max(0.0, std::pow(radius - ball.radius, 2) - aside * aside));
            front = std::max(front, dot(ball.centre, along) - play);
            back = std::min(back, dot(ball.centre, along) + play);
        }
        if (const double area = radius * (pi * radius + 2 * std::abs(front - back)); area < leastArea) {
            leastArea = area;
            const Vec3 middle = across * ((left + right) / 2);
            best = {middle + along * back, middle + along * front, radius};
        }
    }
    for (double* value : {&best.from.x, &best.from.z, &best.to.x, &best.to.z, &best.radius}) {
        *value = std::round(1000 * *value) / 1000 + 0.0;
    }
    best.from.y = best.to.y = 0;
    return best;
}

double gapBetween(const Footprint& a, const Footprint& b) {
    const bool crosses =
        sideOfLine(a.from, b) * sideOfLine(a.to, b) < 0 && sideOfLine(b.from, a) * sideOfLine(b.to, a) < 0;
    const double apart =
        crosses ? 0
                : std::sqrt(std::min({squaredToSegment(a.from, b.from, b.to), squaredToSegment(a.to, b.from, b.to),
                                      squaredToSegment(b.from, a.from, a.to), squaredToSegment(b.to, a.from, a.to)}));
    return apart - a.radius - b.radius;
}

} // namespace clipweave::crowd
