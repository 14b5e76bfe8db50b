#include "core/motion/join/limb_measures.h"

namespace clipweave::motion {
namespace {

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

/// In metres a second squared.
Vec3 accelerationAt(const PointPath& path, int sample) {
    const int reach = std::min(sample, 2);
    return (path[sample - reach] + path[sample + reach] - path[sample] * 2) *
           std::pow(measureRate / static_cast<double>(reach), 2);
}

/// Between two line segments, to within a sixteenth of the first one's length.
double gapBetween(const std::array<Vec3, 2>& first, const std::array<Vec3, 2>& second) {
    constexpr int parts = 8;
    double least = HUGE_VAL;
    for (int part = 0; part <= parts; ++part) {
        least =
            std::min(least, distanceToSegment(lerp(first[0], first[1], part / double{parts}), second[0], second[1]));
    }
    return least;
}

} // namespace

void measureFeet(const MeasuredPaths& paths, double size, MotionMeasures& measures) {
    constexpr double slowestWalk = 0.3; // Metres a second.
    // Metres a second squared. Legs that tuck and stretch bend the path of the hips, so a part of gravity is enough.
    constexpr double leastFall = 4;
    constexpr double leastSwerve = 2.5;
    std::vector<std::array<std::vector<double>, 2>> heights;
    for (const LegPaths& leg : paths.legs) {
        heights.push_back({heightsOverFloor(leg.ankle, paths.first - 2, paths.last + 2),
                           heightsOverFloor(leg.ball, paths.first - 2, paths.last + 2)});
    }
    const int from = std::max(paths.first - 1, 1);
    const auto count = static_cast<size_t>(std::max(0, std::min(paths.last, paths.count - 3) - from + 1));
    // An animal's hind and front feet each have to hold, or one pair could skate behind the other.
    std::vector skates(paths.legs.size() / 2, std::vector(count, HUGE_VAL));
    std::vector slides = skates;
    std::vector drags(paths.legs.size(), std::vector(count, 0.0));
    int aloft = 0;
    int hovering = 0;
    int swerving = 0;
    for (size_t index = 0; index < count; ++index) {
        const int sample = from + static_cast<int>(index);
        const double carried = paths.stepOf(paths.hips, sample);
        double lowest = HUGE_VAL;
        for (size_t foot = 0; foot < paths.legs.size(); ++foot) {
            const auto& [ankle, ball] = heights[foot];
            double nearer = -HUGE_VAL;
            double further = -HUGE_VAL;
            for (int around = sample - 1; around <= sample + 2; ++around) {
                nearer = std::max(nearer, std::min(ankle[around], ball[around]));
                further = std::max({further, ankle[around], ball[around]});
            }
            const double step =
                std::min(paths.stepOf(paths.legs[foot].ankle, sample), paths.stepOf(paths.legs[foot].ball, sample));
            const bool swings = carried > slowestWalk * size / measureRate && step > 0.8 * carried;
            if (nearer < 0.02 * size) {
                skates[foot / 2][index] = std::min(skates[foot / 2][index], step);
                slides[foot / 2][index] = std::min(slides[foot / 2][index], swings ? HUGE_VAL : step);
            }
            drags[foot][index] = further < 0.01 * size ? step : 0;
            lowest = std::min({lowest, ankle[sample], ball[sample]});
        }
        aloft = lowest > 0.04 * size ? aloft + 1 : 0;
        measures[Measure::Air] = std::max(measures[Measure::Air], aloft / static_cast<double>(measureRate));
        const Vec3 acceleration = accelerationAt(paths.hips, sample);
        hovering = aloft == 0 ? 0 : hovering + (-acceleration.y > leastFall * std::min(size, 1.0) ? 0 : 1);
        swerving = aloft == 0 ? 0 : swerving + (length(onFloor(acceleration)) > leastSwerve * size ? 1 : 0);
        // In the flight of a stride there is no time to see a swerve.
        const int unreal = std::max(hovering, 3 * aloft > measureRate ? swerving : 0);
        measures[Measure::Hover] = std::max(measures[Measure::Hover], unreal / static_cast<double>(measureRate));
        measures[Measure::Sink] = std::max(measures[Measure::Sink], -lowest);
    }
    const auto keepWorst = [&](Measure measure, std::vector<std::vector<double>>& allSteps) {
        for (std::vector<double>& steps : allSteps) {
            std::ranges::replace(steps, HUGE_VAL, 0.0);
            measures[measure] = std::max(measures[measure], largestSum(steps, measureRate / 3));
        }
    };
    keepWorst(Measure::Skate, skates);
    keepWorst(Measure::Slide, slides);
    keepWorst(Measure::Drag, drags);
}

double longestGlide(const MeasuredPaths& paths, double size) {
    constexpr double slowestGlide = 0.12; // Metres a second.
    int longest = 0;
    int gliding = 0;
    for (int sample = std::max(paths.first - 1, 0); sample <= std::min(paths.last, paths.count - 2); ++sample) {
        const double carried = paths.stepOf(paths.hips, sample);
        const double least = std::max(0.5 * carried, slowestGlide * size / measureRate);
        const auto movesAlong = [&](const LegPaths& leg) {
            return std::min({carried, paths.stepOf(leg.ankle, sample), paths.stepOf(leg.ball, sample)}) > least;
        };
        gliding = std::ranges::all_of(paths.legs, movesAlong) ? gliding + 1 : 0;
        longest = std::max(longest, gliding);
    }
    return longest / static_cast<double>(measureRate);
}

double deepestClash(const MeasuredPaths& paths, double size) {
    // Metres between the axes of a person's parts where they touch.
    constexpr double shinToShin = 0.1;
    constexpr double forearmToTrunk = 0.12;
    const LegPaths& left = paths.legs[0];
    const LegPaths& right = paths.legs[1];
    double deepest = 0;
    for (int at = std::max(paths.first, 0); at <= std::min(paths.last, paths.count - 1); ++at) {
        deepest = std::max(deepest, shinToShin * size -
                                        gapBetween({left.knee[at], left.ankle[at]}, {right.knee[at], right.ankle[at]}));
        for (const ArmPaths& arm : paths.arms) {
            deepest = std::max(deepest, forearmToTrunk * size - gapBetween({arm.elbow[at], arm.wrist[at]},
                                                                           {paths.hips[at], paths.chestAt(at)}));
        }
    }
    return deepest;
}

double widestSwivel(const MeasuredPaths& paths, double size) {
    std::vector<double> steps;
    for (int at = std::max(paths.first, 0); at < std::min(paths.last, paths.count - 1) && !paths.arms.empty(); ++at) {
        const auto trunkAt = [&](int sample) { return paths.chestAt(sample) - paths.hips[sample]; };
        const double feet = std::min(paths.legs[0].ankle[at].y, paths.legs[1].ankle[at].y);
        const bool lies = paths.hips[at].y < feet + 0.2 * size && std::abs(normalised(trunkAt(at)).y) < 0.5;
        steps.push_back(lies ? std::abs(cross(normalised(trunkAt(at)), trunkAt(at + 1)).y) : 0);
    }
    return largestSum(steps, measureRate / 3);
}

} // namespace clipweave::motion
