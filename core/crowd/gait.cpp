#include "core/crowd/gait.h"

#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"
#include "core/mannequin/pose_clip.h"
#include "core/rig/roles.h"

namespace clipweave::crowd {
namespace {

constexpr int stridesInClip = 7;

/// Poses from the start of a span to its end, about 30 a second.
struct GaitSamples {
    std::vector<pose::Pose> poses;
    Frame step = 1;
    bool inPlace = false;
};

/// Turned to travel along +Z, and centred on that line.
GaitSamples sampleGait(const eval::Evaluator& clip, FrameRange span, double fps) {
    const Skeleton& skeleton = clip.skeleton();
    const int steps = std::max(8, static_cast<int>(std::lround(span.length() * 30 / fps)));
    GaitSamples samples{{}, span.length() / steps};
    for (int index = 0; index <= steps; ++index) {
        samples.poses.push_back(clip.poseAt(span.first + samples.step * index));
    }
    const auto hipsOf = [&](const pose::Pose& pose) {
        return onFloor(mannequin::jointPosition(skeleton, pose, Role::Hips));
    };
    const Vec3 travel = hipsOf(samples.poses.back()) - hipsOf(samples.poses.front());
    samples.inPlace = length(travel) < 0.2 * rig::legLength(skeleton);
    Placement onLine{{}, samples.inPlace ? -rig::restHeading(skeleton) : -std::atan2(travel.x, travel.z)};
    Vec3 middle;
    for (int index = 0; index < steps; ++index) {
        middle += onLine * hipsOf(samples.poses[index]) / steps;
    }
    onLine.move = {-middle.x, 0, -(onLine * hipsOf(samples.poses.front())).z};
    for (pose::Pose& pose : samples.poses) {
        mannequin::placePose(skeleton, onLine, pose);
    }
    return samples;
}

/// The times from the first sample at which the other foot overtakes `planted`.
std::vector<Frame> passingTimes(const Skeleton& skeleton, const GaitSamples& samples, Side planted) {
    const auto lead = [&](size_t index) {
        const pose::Pose& pose = samples.poses[index];
        const double right = mannequin::jointPosition(skeleton, pose, Role::RightFoot).z -
                             mannequin::jointPosition(skeleton, pose, Role::LeftFoot).z;
        return planted == Side::Left ? right : -right;
    };
    std::vector<Frame> times;
    for (size_t index = 0; index + 1 < samples.poses.size(); ++index) {
        const double before = lead(index);
        const double after = lead(index + 1);
        if (before <= 0 && after > 0) {
            times.push_back(samples.step * (static_cast<double>(index) + before / (before - after)));
        }
    }
    return times;
}

/// Spreads any difference between the last pose and the first over the cycle, all but the travel.
void closeCycle(const Skeleton& skeleton, std::vector<pose::Pose>& poses) {
    pose::Pose goal = poses.front();
    const double stride = mannequin::jointPosition(skeleton, poses.back(), Role::Hips).z -
                          mannequin::jointPosition(skeleton, goal, Role::Hips).z;
    mannequin::placePose(skeleton, {{0, 0, stride}, 0}, goal);
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Quat turn = inverse(poses.back().rotation(skeleton, bone)) * goal.rotation(skeleton, bone);
        const Vec3 move = goal.location(bone) - poses.back().location(bone);
        for (size_t index = 1; index < poses.size(); ++index) {
            const double share = static_cast<double>(index) / static_cast<double>(poses.size() - 1);
            poses[index].setRotation(skeleton, bone, poses[index].rotation(skeleton, bone) * power(turn, share));
            poses[index].setLocation(bone, poses[index].location(bone) + move * share);
        }
    }
}

/// How far the floor slides back under an in-place cycle between samples; unset while no foot bears on it.
std::vector<std::optional<double>> floorSlides(const Skeleton& skeleton, const std::vector<pose::Pose>& poses) {
    std::vector<std::optional<double>> slides(poses.size() - 1);
    std::vector<double> lowest(slides.size(), 0.08 * rig::legLength(skeleton));
    for (const Role role : {Role::LeftFoot, Role::RightFoot, Role::LeftToe, Role::RightToe}) {
        if (skeleton.roles[role] == noBone) {
            continue;
        }
        std::vector<Vec3> path;
        path.reserve(poses.size());
        for (const pose::Pose& pose : poses) {
            path.push_back(mannequin::jointPosition(skeleton, pose, role));
        }
        const double floor = std::ranges::min(path, {}, &Vec3::y).y;
        for (size_t index = 0; index < slides.size(); ++index) {
            const double height = std::max(path[index].y, path[index + 1].y) - floor;
            if (height < lowest[index] && path[index + 1].z < path[index].z) {
                lowest[index] = height;
                slides[index] = path[index].z - path[index + 1].z;
            }
        }
    }
    return slides;
}

bool addTravel(const Skeleton& skeleton, std::vector<pose::Pose>& poses) {
    const auto slides = floorSlides(skeleton, poses);
    std::vector<double> known;
    for (const auto& slide : slides) {
        if (slide) {
            known.push_back(*slide);
        }
    }
    if (known.empty()) {
        return false;
    }
    std::ranges::sort(known);
    const double usual = known[known.size() / 2];
    double travelled = 0;
    for (size_t index = 0; index < slides.size(); ++index) {
        travelled += std::clamp(slides[index].value_or(usual), 0.6 * usual, 1.5 * usual);
        mannequin::placePose(skeleton, {{0, 0, travelled}, 0}, poses[index + 1]);
    }
    return true;
}

} // namespace

std::optional<Strides> makeStrides(const Shared<Skeleton>& skeleton, const Shared<Clip>& source, double fps) {
    const eval::Evaluator clip(skeleton, source);
    const FrameRange span = source->span();
    GaitSamples cycle = sampleGait(clip, span, fps);
    if (const auto times = passingTimes(*skeleton, cycle, Side::Left); times.size() > 1) {
        // A little before the passing, so that it falls inside the cycle.
        const size_t middle = times.size() / 2;
        const Frame start = span.first - std::min(times[middle - 1], (times[middle] - times[middle - 1]) / 4);
        cycle = sampleGait(clip, {start + times[middle - 1], start + times[middle]}, fps);
    }
    closeCycle(*skeleton, cycle.poses);
    const auto lefts = passingTimes(*skeleton, cycle, Side::Left);
    const auto rights = passingTimes(*skeleton, cycle, Side::Right);
    if (lefts.empty() || rights.empty() || (cycle.inPlace && !addTravel(*skeleton, cycle.poses))) {
        return std::nullopt;
    }
    const double stride = mannequin::jointPosition(*skeleton, cycle.poses.back(), Role::Hips).z -
                          mannequin::jointPosition(*skeleton, cycle.poses.front(), Role::Hips).z;
    if (stride < 0.2 * rig::legLength(*skeleton)) {
        return std::nullopt;
    }
    cycle.poses.pop_back();
    std::vector<pose::Pose> poses;
    for (int count = 0; count < stridesInClip; ++count) {
        for (const pose::Pose& pose : cycle.poses) {
            mannequin::placePose(*skeleton, {{0, 0, stride * count}, 0}, poses.emplace_back(pose));
        }
    }
    const Frame period = cycle.step * static_cast<double>(cycle.poses.size());
    return Strides{mannequin::clipFromPoses(*skeleton, poses, 0, cycle.step), period, period + lefts.front(),
                   period + rights.front() + (rights.front() < lefts.front() ? period : 0)};
}

} // namespace clipweave::crowd
