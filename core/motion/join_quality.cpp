#include "core/eval/foot_lock_legs.h"
#include "core/motion/joins.h"
#include "core/motion/strip_access.h"
#include "core/rig/roles.h"

#include <limits>

namespace clipweave::motion {

namespace {

std::vector<int> bonesInRoles(const Skeleton& skeleton, std::initializer_list<Role> leftRoles) {
    std::vector<int> bones;
    for (const Side side : rig::bothSides) {
        for (const Role role : leftRoles) {
            if (const int bone = skeleton.roles[onSide(role, side)]; bone != noBone) {
                bones.push_back(bone);
            }
        }
    }
    return bones;
}

JoinQuality measureSlip(const eval::Evaluator& evaluator, const std::vector<int>& feet, FrameRange fade,
                        const eval::StackView& view) {
    JoinQuality quality;
    if (feet.empty()) {
        return quality;
    }
    // Whole frames are what is shown and exported. A cut is measured over the frame that holds it.
    const Frame first = std::floor(fade.first + frameEpsilon);
    const int frames = std::max(1, static_cast<int>(std::ceil(fade.last - frameEpsilon) - first));
    std::vector<std::pair<double, double>> steps; // The least movement, and the height of the lowest point.
    pose::WorldPose before = evaluator.worldAt(first, view);
    pose::WorldPose after;
    for (int index = 1; index <= frames; ++index) {
        evaluator.evaluateWorld(first + index, after, view);
        double least = std::numeric_limits<double>::infinity();
        double lowest = least;
        for (const int bone : feet) {
            least = std::min(least, length(onFloor(after.position(bone) - before.position(bone))));
            lowest = std::min(lowest, std::max(after.position(bone).y, before.position(bone).y));
        }
        steps.emplace_back(least, lowest);
        std::swap(before, after);
    }
    const double ground = std::ranges::min(steps, {}, &std::pair<double, double>::second).second;
    const double clearance = 0.04 * rig::legLength(evaluator.skeleton());
    for (const auto& [least, lowest] : steps) {
        quality.slip += least;
        quality.groundedSlip += lowest < ground + clearance ? least : 0;
    }
    return quality;
}

double measurePop(const eval::Evaluator& evaluator, FrameRange fade, double fps, const eval::StackView& view) {
    constexpr int around = 18; // With both sides of the body, that takes in a whole cycle of a walk.
    const Frame step = fps / 30;
    const Frame first = std::floor(fade.first + frameEpsilon);
    const int inside = static_cast<int>(std::ceil((fade.last - first) / step - frameEpsilon));
    // Beyond its strips a track holds still, and that stop is no measure of the motion.
    const FrameRange playing = stripSpan(evaluator.character()).value_or(fade);
    std::vector<int> bones = bonesInRoles(evaluator.skeleton(), {Role::LeftShin, Role::LeftFoot, Role::LeftHand});
    std::vector<size_t> kinds(bones.size()); // A joint and its twin are of one kind.
    for (size_t slot = 0; slot < bones.size(); ++slot) {
        kinds[slot] = bones.size() % 2 == 0 ? slot % (bones.size() / 2) : slot;
    }
    bones.push_back(evaluator.skeleton().rootBone());
    if (!rig::hasLegs(evaluator.skeleton())) {
        bones.push_back(evaluator.skeleton().boneCount() - 1);
    }
    std::vector<std::array<double, 2>> sharpest(bones.size()); // Around the fade, and in it.
    std::array<pose::WorldPose, 3> poses;
    for (int index = -around; index <= inside + around; ++index) {
        std::ranges::rotate(poses, poses.begin() + 1);
        const Frame frame = first + index * step;
        evaluator.evaluateWorld(frame, poses[2], view);
        const bool isInside = index >= 1 && index <= inside + 2;
        if (index < 2 - around || (!isInside && (!playing.contains(frame) || !playing.contains(frame - 2 * step)))) {
            continue;
        }
        for (size_t slot = 0; slot < bones.size(); ++slot) {
            const auto at = [&](size_t pose) { return poses[pose].position(bones[slot]); };
            double& most = sharpest[slot < kinds.size() ? kinds[slot] : slot][isInside ? 1 : 0];
            most = std::max(most, length(at(0) + at(2) - at(1) * 2));
        }
    }
    double pop = 0;
    for (const auto& [outside, within] : sharpest) {
        pop = std::max(pop, within - outside);
    }
    return pop;
}

} // namespace

std::optional<FrameRange> joinFrames(const Project& project, StripId later) {
    const std::optional<StripPath> path = findStrip(project, later);
    if (!path || stripAt(project, *path).type == StripType::Transition) {
        return std::nullopt;
    }
    const std::optional<RowJoin> join = joinInRow(rowAt(project, *path), path->rows.back());
    return join && join->kind != JoinKind::Gap ? std::optional(join->frames) : std::nullopt;
}

JoinQuality measureJoin(const eval::Evaluator& evaluator, FrameRange fade, double fps, const eval::StackView& view) {
    const Skeleton& skeleton = evaluator.skeleton();
    JoinQuality quality = measureSlip(evaluator, bonesInRoles(skeleton, {Role::LeftFoot, Role::LeftToe}), fade, view);
    if (eval::LegRig::ofFrontLegs(skeleton)) {
        std::vector<int> paws;
        for (const int hand : bonesInRoles(skeleton, {Role::LeftHand})) {
            std::ranges::copy(rig::chainFrom(skeleton, hand), std::back_inserter(paws));
        }
        const JoinQuality front = measureSlip(evaluator, paws, fade, view);
        quality = {std::max(quality.slip, front.slip), std::max(quality.groundedSlip, front.groundedSlip)};
    }
    quality.pop = measurePop(evaluator, fade, fps, view);
    return quality;
}

} // namespace clipweave::motion
