#include "core/crowd/move_maker.h"
#include "core/mannequin/pose_clip.h"
#include "core/pose/two_bone_ik.h"

// Leaps over the dead. The travel solver has none: it keeps to the floor.
namespace clipweave::crowd {
namespace {

/// A standing pose with its hips lowered and its feet drawn up, both in metres.
pose::Pose foldedPose(const Skeleton& skeleton, const pose::Pose& stand, double sink, double tuck) {
    pose::Pose pose = stand;
    mannequin::placePose(skeleton, {{0, -sink, 0}, 0}, pose);
    for (const Side side : rig::bothSides) {
        const rig::Limb leg = rig::legOf(skeleton, side).value_or(rig::Limb{});
        const Transform foot = pose::boneInWorld(skeleton, stand, leg.end);
        pose::reachWithLimb(skeleton, pose, leg, foot.translation + Vec3{0, tuck, 0}, {0, 0, 1});
        const Quat correction = inverse(pose::boneInWorld(skeleton, pose, leg.end).rotation) * foot.rotation;
        pose.setRotation(skeleton, leg.end, pose.rotation(skeleton, leg.end) * correction);
    }
    return pose;
}

} // namespace

void MoveMaker::addLeaps() {
    constexpr double gravity = 9.81;
    const auto death = std::ranges::find(made_.set.moves, Footing::Dead, &Move::to);
    if (death == made_.set.moves.end()) {
        return;
    }
    const Footprint dead = death->bodies.back();
    const Footprint own = made_.set.moves.front().bodies.front();
    const double across = 2 * (dead.radius + own.radius) + distance(own.from, own.to) + 0.3 * recipe_.distances.fight;
    const double tuck = std::min(0.3 * leg_, 0.6 * heightOfTheDead_);
    const Frame edge = margin(Footing::Stand);
    const Frame bend = 8 * beat_;
    const Frame step = std::min(beat_, 1.0);
    for (const double share : {0.0, 0.35, 0.7}) {
        const double way = across + share * distance(dead.from, dead.to);
        const double arc = std::max(1.25 * heightOfTheDead_ - tuck, way / 6);
        const FrameRange air{edge + bend, edge + bend + 2 * std::sqrt(2 * arc / gravity) * project_.fps};
        Move move{MoveKind::Leap, "Leap " + std::to_string(std::lround(100 * way))};
        move.first = std::ceil(edge);
        move.duration = air.last + bend + edge;
        move.travel = {{0, 0, way}, 0};
        std::vector<pose::Pose> poses;
        for (int index = 0; index <= std::ceil((move.first + move.duration + edge) / step); ++index) {
            const Frame time = step * index - move.first;
            const double flown = std::clamp((time - air.first) / air.length(), 0.0, 1.0);
            const double fromAir = std::clamp(std::max(air.first - time, time - air.last) / bend, 0.0, 1.0);
            // Deepest a third of the way from the air.
            const double sink = 0.2 * leg_ * 6.75 * fromAir * (1 - fromAir) * (1 - fromAir);
            poses.push_back(foldedPose(*skeleton_, stand_, sink, tuck * (1 - std::pow(std::abs(2 * flown - 1), 3))));
            mannequin::placePose(*skeleton_, {{0, 4 * arc * flown * (1 - flown), way * smoothStep(flown)}, 0},
                                 poses.back());
        }
        const Shared<Clip> clip = keep(mannequin::clipFromPoses(*skeleton_, poses, 0, step), "Footwork " + move.name);
        add(std::move(move), clip);
    }
}

} // namespace clipweave::crowd
