#pragma once

#include "core/motion/join/motion_measures.h"
#include "core/travel/route.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/travel_scenes.h"

namespace clipweave::scenes {

/// Metres over the floor by which the hips miss a place, on the frame that they are nearest.
inline double missOf(const Project& project, const Vec3& place) {
    const eval::Evaluator player = playerOf(project);
    double least = HUGE_VAL;
    for (int frame = 0; frame <= stripSpan(project).value().last; ++frame) {
        least = std::min(least, length(onFloor(jointAt(player, Role::Hips, frame) - place)));
    }
    return least;
}

inline double degreesFacing(const eval::Evaluator& player, Frame frame) {
    const Vec3 left = jointAt(player, Role::LeftThigh, frame) - jointAt(player, Role::RightThigh, frame);
    return toDegrees(std::atan2(-left.z, left.x));
}

/// Empty if the figure stands on the first and last points of a meta's path, as they face, and passes the others.
inline std::string faultInMarks(const Project& project, const Meta& meta) {
    const travel::PathInScene path = valueOf(travel::pathInScene(project, meta.id));
    const eval::Evaluator player = playerOf(project);
    for (size_t index = 0; index < path.points.size(); ++index) {
        const PathPoint& point = path.points[index];
        const bool isEnd = index == 0 || index + 1 == path.points.size();
        const Frame frame = index == 0 ? meta.span().first : isEnd ? meta.span().last : path.arrivals[index];
        const Vec3 hips = jointAt(player, Role::Hips, frame);
        const double miss = isEnd ? length(onFloor(hips - point.at)) : missOf(project, point.at);
        const double turned =
            point.facing && isEnd ? wrapAngle(toRadians(degreesFacing(player, frame)) - *point.facing) : 0;
        const double moved = isEnd ? distance(hips, jointAt(player, Role::Hips, frame + (index == 0 ? 3 : -3))) : 0;
        if (miss > (isEnd ? 0.03 : 0.1) || std::abs(turned) > toRadians(2) || moved > 0.02) {
            return message("point %1 is missed by %2 m and %3 degrees, moving %4 m", index + 1, miss, toDegrees(turned),
                           moved)
                .text;
        }
    }
    return {};
}

/// Empty if the frames are within the limits of a natural join of the clips.
inline std::string faultInGait(const Project& project, FrameRange frames, std::span<const ClipId> clips) {
    const eval::Evaluator player = playerOf(project);
    motion::MotionMeasures own;
    for (const ClipId id : clips) {
        const Shared<Clip>& clip = findById(project.clips, id);
        const motion::MotionMeasures seen =
            motion::measureMotion(eval::Evaluator(skeletonOf(project, *project.characters[0]), clip), clip->span(),
                                  clip->span(), project.fps);
        std::ranges::transform(own.values, seen.values, own.values.begin(), std::ranges::max);
        own.speed = std::max(own.speed, seen.speed);
    }
    const motion::MotionMeasures limits = motion::naturalLimits(player, own, own);
    const motion::MotionMeasures made = motion::measureMotion(player, frames, frames, project.fps);
    for (const motion::Measure measure : motion::allMeasures) {
        if (made[measure] > limits[measure]) {
            return message("measure %1 is %2, over %3", static_cast<int>(measure), made[measure], limits[measure]).text;
        }
    }
    return {};
}

/// The same for a path, against the clips whose steps it took.
inline std::string faultInGait(const Project& project, const Meta& meta) {
    std::vector<ClipId> clips;
    for (const PathStep& step : meta.path->steps) {
        if (std::ranges::count(clips, step.clip) == 0) {
            clips.push_back(step.clip);
        }
    }
    return faultInGait(project, meta.span(), clips);
}

/// The furthest that a joint differs between two projects over some frames, which in the second are `later`.
inline double largestMove(const Project& a, const Project& b, FrameRange frames, Frame later = 0) {
    const eval::Evaluator one = playerOf(a);
    const eval::Evaluator other = playerOf(b);
    double most = 0;
    for (int step = 0; step <= frames.length(); ++step) {
        const pose::WorldPose was = one.worldAt(frames.first + step);
        const pose::WorldPose now = other.worldAt(frames.first + step + later);
        for (int bone = 0; bone < was.boneCount(); ++bone) {
            most = std::max(most, distance(was.position(bone), now.position(bone)));
        }
    }
    return most;
}

} // namespace clipweave::scenes

#define CLIPWEAVE_VERIFY_NO_FAULT(fault) QCOMPARE(QString::fromStdString(fault), QString())
