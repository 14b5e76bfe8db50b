#include "core/motion/join/motion_measures.h"

#include "core/eval/bound_stack.h"
#include "core/eval/natural/supports.h"
#include "core/rig/roles.h"

namespace clipweave::motion {
namespace {

constexpr int measureRate = 30;

using PointPath = std::vector<Vec3>;

/// The paths of what is measured. The samples from `first` to `last` count, and the others give the floor.
struct MeasuredPaths {
    int first = 0;
    int last = 0;
    int count = 0;
    PointPath hips;
    std::vector<std::pair<Measure, PointPath>> joints;
    std::vector<std::array<PointPath, 2>> feet; ///< Ankle and ball.
};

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
    paths.feet.resize(rig ? rig->feet : 0);
    pose::WorldPose world;
    for (int sample = from; sample <= to; ++sample) {
        evaluator.evaluateWorld(origin + sample * step, world, view);
        paths.hips.push_back(world.position(evaluator.stack().rig->body));
        for (size_t joint = 0; joint < bones.size(); ++joint) {
            paths.joints[joint].second.push_back(world.position(bones[joint]));
        }
        for (size_t foot = 0; foot < paths.feet.size(); ++foot) {
            const auto& [limb, ball, tip, instep] = rig->supports[foot];
            paths.feet[foot][0].push_back(world.position(limb.end));
            paths.feet[foot][1].push_back(world.matrices[ball] * tip);
        }
    }
    return paths;
}

/// Over the height that the point is below for a tenth of the two seconds around.
std::vector<double> heightsOverFloor(const PointPath& path, int first, int last) {
    const int count = static_cast<int>(path.size());
    const int window = std::min(count, 2 * measureRate + 1);
    std::vector<double> heights(path.size());
    std::vector<double> near;
    for (int sample = std::max(first, 0), start = -1; sample <= std::min(last, count - 1); ++sample) {
        if (const int wanted = std::clamp(sample - measureRate, 0, count - window); wanted != start) {
            start = wanted;
            near.clear();
            for (const Vec3& point : std::span(path).subspan(start, window)) {
                near.push_back(point.y);
            }
            std::ranges::nth_element(near, near.begin() + window / 10);
        }
        heights[sample] = path[sample].y - near[window / 10];
    }
    return heights;
}

double largestSum(const std::vector<double>& values, size_t count) {
    double sum = 0;
    double largest = 0;
    for (size_t index = 0; index < values.size(); ++index) {
        sum += values[index] - (index >= count ? values[index - count] : 0);
        largest = std::max(largest, sum);
    }
    return largest;
}

void measureFeet(const MeasuredPaths& paths, double size, MotionMeasures& measures) {
    std::vector<std::array<std::vector<double>, 2>> heights;
    for (const auto& [ankle, ball] : paths.feet) {
        heights.push_back({heightsOverFloor(ankle, paths.first - 2, paths.last + 2),
                           heightsOverFloor(ball, paths.first - 2, paths.last + 2)});
    }
    // An animal's hind and front feet each have to hold, or one pair could skate behind the other.
    std::vector<std::vector<double>> skates(paths.feet.size() / 2);
    std::vector<std::vector<double>> drags(paths.feet.size());
    int aloft = 0;
    for (int sample = std::max(paths.first - 1, 1); sample <= std::min(paths.last, paths.count - 3); ++sample) {
        double lowest = HUGE_VAL;
        std::array stillest{HUGE_VAL, HUGE_VAL};
        for (size_t foot = 0; foot < paths.feet.size(); ++foot) {
            const auto& [ankle, ball] = heights[foot];
            double nearer = -HUGE_VAL;
            double further = -HUGE_VAL;
            for (int around = sample - 1; around <= sample + 2; ++around) {
                nearer = std::max(nearer, std::min(ankle[around], ball[around]));
                further = std::max({further, ankle[around], ball[around]});
            }
            const auto slideOf = [&](const PointPath& path) {
                return length(onFloor(path[sample + 1] - path[sample]));
            };
            const double slide = std::min(slideOf(paths.feet[foot][0]), slideOf(paths.feet[foot][1]));
            stillest[foot / 2] = nearer < 0.02 * size ? std::min(stillest[foot / 2], slide) : stillest[foot / 2];
            drags[foot].push_back(further < 0.01 * size ? slide : 0);
            lowest = std::min({lowest, ankle[sample], ball[sample]});
        }
        for (size_t pair = 0; pair < skates.size(); ++pair) {
            skates[pair].push_back(stillest[pair] < HUGE_VAL ? stillest[pair] : 0);
        }
        aloft = lowest > 0.04 * size ? aloft + 1 : 0;
        measures[Measure::Air] = std::max(measures[Measure::Air], aloft / static_cast<double>(measureRate));
        measures[Measure::Sink] = std::max(measures[Measure::Sink], -lowest);
    }
    for (size_t foot = 0; foot < paths.feet.size(); ++foot) {
        measures[Measure::Skate] = std::max(measures[Measure::Skate], largestSum(skates[foot / 2], measureRate / 3));
        measures[Measure::Drag] = std::max(measures[Measure::Drag], largestSum(drags[foot], measureRate / 3));
    }
}

double longestGlide(const MeasuredPaths& paths, double size) {
    constexpr double slowestGlide = 0.12; // Metres a second.
    int longest = 0;
    int gliding = 0;
    for (int sample = std::max(paths.first - 1, 0); sample <= std::min(paths.last, paths.count - 2); ++sample) {
        const auto stepOf = [&](const PointPath& path) { return length(onFloor(path[sample + 1] - path[sample])); };
        const double least = std::max(0.5 * stepOf(paths.hips), slowestGlide * size / measureRate);
        const auto movesAlong = [&](const std::array<PointPath, 2>& foot) {
            return std::min({stepOf(paths.hips), stepOf(foot[0]), stepOf(foot[1])}) > least;
        };
        gliding = std::ranges::all_of(paths.feet, movesAlong) ? gliding + 1 : 0;
        longest = std::max(longest, gliding);
    }
    return longest / static_cast<double>(measureRate);
}

} // namespace

MotionMeasures measureMotion(const eval::Evaluator& evaluator, FrameRange frames, FrameRange playing, double fps,
                             const eval::StackView& view) {
    const MeasuredPaths paths = samplePaths(evaluator, frames, playing, fps, view);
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
    measures[Measure::Surge] = largest(paths.hips, measureRate / 10, [](const Vec3& a, const Vec3& b, const Vec3& c) {
        return 100 * length(onFloor(a + c - b * 2));
    });
    const int reach = std::clamp(paths.count / 2 - 1, 1, measureRate / 4);
    measures.speed = largest(paths.hips, reach, [&](const Vec3& a, const Vec3&, const Vec3& c) {
        return length(onFloor(c - a)) * measureRate / (2 * reach);
    });
    if (!paths.feet.empty()) {
        measureFeet(paths, sizeOfFeet(evaluator), measures);
        measures[Measure::Glide] = longestGlide(paths, sizeOfFigure(evaluator));
    }
    return measures;
}

MotionMeasures naturalLimits(const eval::Evaluator& evaluator, const MotionMeasures& earlier,
                             const MotionMeasures& later) {
    // The most in the real changes of gait of ACCAD's Open Motion Project, without and with running.
    constexpr std::array walking{0.042, 0.04, 3.1, 0.015, 0.025, 0.048, 0.022, 0.0, 0.013, 0.1, 0.0};
    constexpr std::array running{0.06, 0.05, 13.5, 0.046, 0.077, 0.115, 0.1, 0.2, 0.056, 0.25, 0.0};
    constexpr double margin = 1.25;
    const double size = sizeOfFigure(evaluator);
    MotionMeasures limits{{}, std::max(earlier.speed, later.speed)};
    const double gait = std::clamp((limits.speed / size - 1.6) / 1.8, 0.0, 1.0);
    for (const Measure measure : allMeasures) {
        const auto index = static_cast<size_t>(measure);
        const double person = std::lerp(walking[index], running[index], gait) * (isDuration(measure) ? 1 : size);
        limits[measure] = margin * std::max({person, earlier[measure], later[measure]});
    }
    limits[Measure::Air] += 1.0 / measureRate;
    limits[Measure::Glide] += 1.0 / measureRate;
    // A body gets from a crouch or a chair to its feet in one move, but not from the floor.
    limits[Measure::Posture] = 0.55;
    limits[Measure::Sink] += 0.01 * size;
    return limits;
}

} // namespace clipweave::motion
