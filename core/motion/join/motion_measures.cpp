#include "core/motion/join/motion_measures.h"

#include "core/eval/bound_stack.h"
#include "core/eval/natural/supports.h"
#include "core/motion/join/limb_measures.h"
#include "core/rig/roles.h"

namespace clipweave::motion {
namespace {

double sizeOfFigure(const eval::Evaluator& evaluator) {
    const std::optional<rig::Soles>& soles = evaluator.stack().rig->soles;
    return std::max(1e-6, soles ? soles->stature() : rig::legLength(evaluator.skeleton())) /
           eval::SupportRig::legOfAPerson;
}

/// What the heights of feet are scaled by. Short legs in big boots roll on the floor as high as the boots need.
double sizeOfFeet(const eval::Evaluator& evaluator) {
    constexpr double highestInstepOfAPerson = 0.12; // Metres, in heels.
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(evaluator.stack().rig->skeleton);
    const double boots = rig && rig->feet == 2 ? rig->supports[0].instep / highestInstepOfAPerson : 0;
    const double size = sizeOfFigure(evaluator);
    return std::clamp(boots, size, 3 * size);
}

MeasuredPaths samplePaths(const eval::Evaluator& evaluator, FrameRange frames, FrameRange playing, double fps,
                          const eval::StackView& view) {
    const Skeleton& skeleton = evaluator.skeleton();
    const Frame step = fps / measureRate;
    const Frame origin = std::floor(frames.first + frameEpsilon);
    const auto stepsTo = [&](Frame frame) { return (frame - origin) / step; };
    const int inside = static_cast<int>(std::ceil(stepsTo(frames.last) - frameEpsilon));
    const int from = static_cast<int>(std::ceil(std::max<double>(-measureRate, stepsTo(playing.first)) - frameEpsilon));
    const int to =
        static_cast<int>(std::floor(std::min<double>(inside + measureRate, stepsTo(playing.last)) + frameEpsilon));
    MeasuredPaths paths{-from, inside - from, std::max(0, to - from + 1)};

    std::vector<int> bones;
    const auto follow = [&](Measure measure, int bone) {
        if (bone != noBone) {
            paths.joints.push_back({measure, {}});
            bones.push_back(bone);
        }
    };
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(evaluator.stack().rig->skeleton);
    follow(Measure::Head, rig ? skeleton.roles[Role::Head] : skeleton.boneCount() - 1);
    for (const Side side : rig::bothSides) {
        follow(Measure::Knee, skeleton.roles[onSide(Role::LeftShin, side)]);
        follow(Measure::Ankle, skeleton.roles[onSide(Role::LeftFoot, side)]);
        follow(rig && rig->feet > 2 ? Measure::Ankle : Measure::Hand, skeleton.roles[onSide(Role::LeftHand, side)]);
    }
    paths.legs.resize(rig ? rig->feet : 0);
    paths.arms.resize(rig ? rig->supports.size() - rig->feet : 0);
    pose::WorldPose world;
    for (int sample = from; sample <= to; ++sample) {
        evaluator.evaluateWorld(origin + sample * step, world, view);
        paths.hips.push_back(world.position(evaluator.stack().rig->body));
        for (size_t joint = 0; joint < bones.size(); ++joint) {
            paths.joints[joint].second.push_back(world.position(bones[joint]));
        }
        for (size_t foot = 0; foot < paths.legs.size(); ++foot) {
            const auto& [limb, ball, tip, instep] = rig->supports[foot];
            paths.legs[foot].knee.push_back(world.position(limb.lower));
            paths.legs[foot].ankle.push_back(world.position(limb.end));
            paths.legs[foot].ball.push_back(world.matrices[ball] * tip);
        }
        for (size_t arm = 0; arm < paths.arms.size(); ++arm) {
            const rig::Limb& limb = rig->supports[rig->feet + arm].limb;
            paths.arms[arm].shoulder.push_back(world.position(limb.upper));
            paths.arms[arm].elbow.push_back(world.position(limb.lower));
            paths.arms[arm].wrist.push_back(world.position(limb.end));
        }
    }
    return paths;
}

struct PersonsMost {
    double walking = 0;
    double running = 0;
};

/// The most in the real changes of gait of ACCAD's Open Motion Project. Hover, Glide and Swivel are chosen.
PersonsMost mostOfAPerson(Measure measure) {
    switch (measure) {
    case Measure::Skate:
    case Measure::Slide:
        return {0.042, 0.06};
    case Measure::Drag:
        return {0.04, 0.05};
    case Measure::Surge:
        return {3.1, 13.5};
    case Measure::Rush:
        return {3, 5.4};
    case Measure::Head:
        return {0.015, 0.046};
    case Measure::Knee:
        return {0.025, 0.077};
    case Measure::Ankle:
        return {0.048, 0.115};
    case Measure::Hand:
        return {0.022, 0.1};
    case Measure::Air:
        return {0, 0.2};
    case Measure::Hover:
        return {0.067, 0.067};
    case Measure::Sink:
        return {0.013, 0.056};
    case Measure::Glide:
        return {0.1, 0.25};
    case Measure::Clash:
        return {0.01, 0.01};
    case Measure::Swivel:
        return {0.07, 0.07};
    case Measure::Posture:
        break;
    }
    return {};
}

} // namespace

MotionMeasures measureMotion(const eval::Evaluator& evaluator, FrameRange frames, FrameRange playing, double fps,
                             const eval::StackView& view, const Treadmills& treadmills) {
    MeasuredPaths paths = samplePaths(evaluator, frames, playing, fps, view);
    paths.treadmills = treadmills;
    // The most that `of` makes of three samples that are `reach` apart.
    const auto largest = [&](const PointPath& path, int reach, const auto& of) {
        double most = 0;
        for (int at = std::max(paths.first - 1, reach); at <= std::min(paths.last + 1, paths.count - 1 - reach); ++at) {
            most = std::max(most, of(path[at - reach], path[at], path[at + reach]));
        }
        return most;
    };
    MotionMeasures measures;
    for (const auto& [measure, path] : paths.joints) {
        const auto jolt = [](const Vec3& a, const Vec3& b, const Vec3& c) { return length(a + c - b * 2); };
        measures[measure] = std::max(measures[measure], largest(path, 1, jolt));
    }
    for (const auto& [measure, apart] : {std::pair(Measure::Surge, 3), std::pair(Measure::Rush, 8)}) {
        const auto bend = [](const Vec3& a, const Vec3& b, const Vec3& c) { return length(onFloor(a + c - b * 2)); };
        measures[measure] = largest(paths.hips, apart, bend) * std::pow(measureRate / static_cast<double>(apart), 2);
    }
    const int reach = std::clamp(paths.count / 2 - 1, 1, measureRate / 4);
    measures.speed = largest(paths.hips, reach, [&](const Vec3& a, const Vec3&, const Vec3& c) {
        return length(onFloor(c - a)) * measureRate / (2 * reach);
    });
    if (!paths.legs.empty()) {
        measureFeet(paths, sizeOfFeet(evaluator), measures);
        measures[Measure::Glide] = longestGlide(paths, sizeOfFigure(evaluator));
        measures[Measure::Clash] = deepestClash(paths, sizeOfFigure(evaluator));
        measures[Measure::Swivel] = widestSwivel(paths, sizeOfFigure(evaluator));
    }
    return measures;
}

MotionMeasures naturalLimits(const eval::Evaluator& evaluator, const MotionMeasures& earlier,
                             const MotionMeasures& later) {
    constexpr double margin = 1.25;
    const double size = sizeOfFigure(evaluator);
    MotionMeasures limits{{}, std::max(earlier.speed, later.speed)};
    const double gait = std::clamp((limits.speed / size - 1.6) / 1.8, 0.0, 1.0);
    for (const Measure measure : allMeasures) {
        const auto [walking, running] = mostOfAPerson(measure);
        // Gravity and grip allow a small figure a person's change of speed. A far too large one is in the wrong unit.
        const double scale = isDuration(measure) ? 1 : measure == Measure::Rush ? std::max(size, 1.0) : size;
        const double person = std::lerp(walking, running, gait) * scale;
        limits[measure] = margin * std::max({person, earlier[measure], later[measure]}) +
                          (isDuration(measure) ? 1.0 / measureRate : 0);
    }
    // A body gets from a crouch or a chair to its feet in one move, but not from the floor.
    limits[Measure::Posture] = 0.55;
    limits[Measure::Sink] += 0.01 * size;
    limits[Measure::Clash] = limits[Measure::Clash] / margin + 0.025 * size;
    // What no body does is a stray key or a fault of the clip, and looks no better for being the strip's own.
    for (const Measure measure :
         {Measure::Slide, Measure::Drag, Measure::Head, Measure::Knee, Measure::Ankle, Measure::Hand}) {
        limits[measure] = std::min(limits[measure], 0.5 * std::max(size, 1.0));
    }
    return limits;
}

} // namespace clipweave::motion
