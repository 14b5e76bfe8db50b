#include "core/travel/take.h"

#include "core/edit/strips.h"
#include "core/eval/bound_stack.h"
#include "core/eval/natural/signals.h"
#include "core/motion/cycles.h"
#include "core/motion/join/strip_pair.h"
#include "core/path/figure_path.h"

namespace clipweave::travel {
namespace {

/// Seconds of a clip that are searched for steps.
constexpr double longestTake = 120;
constexpr double longestCycle = 5;

TakeSample sampleOf(const Walker& walker, const pose::Pose& pose, const Placement& path, rig::FigurePose& figure) {
    const eval::BoundSkeleton& bound = *walker.supports->rig;
    const Skeleton& skeleton = *bound.skeleton;
    figure.assign([&](int bone) { return pose.local(skeleton, bone); });
    figure.transform(bound.root, toTransform(inverse(path)));
    TakeSample sample{path, {figure[bound.body].translation, {}}, {}};
    for (size_t leg = 0; leg < 2; ++leg) {
        const auto& support = walker.supports->supports[leg];
        const Vec3 hip = figure[support.limb.upper].translation;
        const Transform& foot = figure[support.limb.end];
        sample.pose.legs[leg] = {hip, foot.translation, figure[support.ball] * support.tip, foot.rotation,
                                 distance(hip, foot.translation)};
        sample.others[leg] = figure[support.limb.lower].translation;
    }
    size_t index = 2;
    for (const Role role : {Role::LeftHand, Role::RightHand, Role::Head}) {
        sample.others[index++] = figure.has(role) ? figure.at(role) : sample.pose.body;
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        sample.bones.push_back(figure.relativeTo(bone == bound.root ? noBone : figure.tree().carriers[bone], bone));
    }
    for (const pose::Slot slot : bound.layout.scalars()) {
        sample.scalars.push_back(pose.at(slot, 0));
    }
    return sample;
}

void measureFeet(const Walker& walker, Take& take) {
    for (int index = 0; index <= take.last(); ++index) {
        const int from = std::min(index, take.last() - 1);
        const BodyPose before = take.at(from).pose;
        const BodyPose after = take.at(from + 1).pose.placed(take.advance(from, from + 1));
        for (size_t leg = 0; leg < 2; ++leg) {
            take.samples[static_cast<size_t>(index)].speeds[leg] =
                std::min(distance(before.legs[leg].ankle, after.legs[leg].ankle),
                         distance(before.legs[leg].ball, after.legs[leg].ball)) *
                walker.rate() / walker.size();
        }
    }
}

/// The height of the floor under one foot: level while it stands, and changing while it swings.
std::vector<double> floorUnderFoot(const Walker& walker, const Take& take, size_t leg) {
    const auto isSlow = [&](int sample) {
        const double pace = length(take.advance(sample, sample + 1).move) * walker.rate() / walker.size();
        return take.at(sample).speeds[leg] < 0.25 + 0.12 * pace;
    };
    std::vector<double> all;
    std::ranges::transform(take.samples, std::back_inserter(all), [&](const auto& each) { return each.soles[leg]; });
    const double usual = quantileOf(all, 0.2);
    std::vector<double> floor(all.size(), usual);
    std::optional<std::pair<int, double>> before;
    for (const auto& [first, last] : runsWhere(take.last() + 1, isSlow)) {
        const double height = quantileOf({all.begin() + first, all.begin() + last + 1});
        if (last - first + 1 < walker.samplesIn(0.06) || std::abs(height - usual) > 0.15 * walker.size()) {
            continue;
        }
        for (int sample = before ? before->first : 0; sample <= take.last(); ++sample) {
            const double share = before ? smoothStep((sample - before->first) / (first - before->first + 0.0)) : 1;
            floor[static_cast<size_t>(sample)] = std::lerp(before ? before->second : height, height, share);
        }
        before = {last, height};
    }
    return floor;
}

/// The floors of capture stages slope, and one foot is often recorded higher than the other.
void levelFloor(const Walker& walker, Take& take) {
    const std::array floors{floorUnderFoot(walker, take, 0), floorUnderFoot(walker, take, 1)};
    std::vector<double> middle;
    std::ranges::transform(floors[0], floors[1], std::back_inserter(middle),
                           [](double left, double right) { return (left + right) / 2; });
    middle = eval::smoothedSignal(middle, 0.25 * walker.rate());
    for (size_t index = 0; index < take.samples.size(); ++index) {
        TakeSample& sample = take.samples[index];
        sample.pose.body.y -= middle[index];
        for (Vec3& point : sample.others) {
            point.y -= middle[index];
        }
        for (size_t leg = 0; leg < 2; ++leg) {
            sample.pose.legs[leg].hip.y -= middle[index];
            sample.pose.legs[leg].ankle.y -= floors[leg][index];
            sample.pose.legs[leg].ball.y -= floors[leg][index];
            sample.soles[leg] -= floors[leg][index];
        }
    }
}

} // namespace

std::optional<Walker> Walker::of(const Shared<Skeleton>& skeleton, double fps) {
    const std::shared_ptr<const eval::SupportRig> supports = eval::SupportRig::of(skeleton);
    const Frame step = fps < 23 ? 1 / std::ceil(24 / fps) : std::max(1.0, std::floor(fps / 48));
    return supports ? std::optional(Walker{supports, fps, step}) : std::nullopt;
}

BodyPose BodyPose::placed(const Placement& placement) const {
    const Transform by = toTransform(placement);
    BodyPose moved{by * body, legs};
    for (LegPose& leg : moved.legs) {
        leg = {by * leg.hip, by * leg.ankle, by * leg.ball, by.rotation * leg.turn, leg.reach};
    }
    return moved;
}

double BodyPose::facing() const {
    const Vec3 left = legs[0].hip - legs[1].hip;
    return std::atan2(-left.z, left.x);
}

double quantileOf(std::vector<double> values, double share) {
    const auto nth = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

Shared<Clip> asCycle(const Walker& walker, const Shared<Clip>& clip) {
    const FrameRange span = clip->span();
    if (span.length() > longestCycle * walker.fps || span.length() < 0.3 * walker.fps) {
        return {};
    }
    if (motion::isClosedCycle(walker.skeleton(), clip, span)) {
        return clip;
    }
    const eval::Evaluator player(walker.skeleton(), clip);
    const eval::SupportRig& rig = *walker.supports;
    const bool nearlyCloses =
        span.length() < 1.6 * walker.fps && motion::poseDistance(rig, rig.landmarks(player.poseAt(span.first)),
                                                                 rig.landmarks(player.poseAt(span.last))) < 0.05;
    return nearlyCloses ? motion::cutCycle(walker.skeleton(), clip, span, std::nullopt, walker.fps) : Shared<Clip>();
}

void changePathOf(const Walker& walker, TakeSample& sample, const Placement& path) {
    const Placement change = inverse(path) * sample.path;
    sample.path = path;
    sample.pose = sample.pose.placed(change);
    for (Vec3& point : sample.others) {
        point = change * point;
    }
    Transform& root = sample.bones[static_cast<size_t>(walker.supports->rig->root)];
    root = toTransform(change) * root;
}

Take takeOfPoses(const Walker& walker, std::span<const pose::Pose> poses) {
    const path::BodyReader reader(*walker.skeleton());
    const size_t count = poses.size();
    std::vector<path::BodySample> bodies;
    std::vector<double> lowest;
    for (const pose::Pose& pose : poses) {
        lowest.push_back(bodies.emplace_back(reader.read(pose)).footing.sole());
    }
    const std::vector<Placement> path = path::figurePath(reader, bodies, walker.rate());
    Take take;
    const auto third = static_cast<std::ptrdiff_t>(count / 3 + 1);
    const double rise = quantileOf({lowest.end() - third, lowest.end()}, 0.1) -
                        quantileOf({lowest.begin(), lowest.begin() + third}, 0.1);
    take.climbs = std::abs(rise) > 0.1 * walker.size() + rig::leastRealSlope * path::pathLength(path);
    rig::FigurePose figure = walker.supports->figure;
    for (size_t index = 0; index < count; ++index) {
        take.samples.push_back(sampleOf(walker, poses[index], {onFloor(path[index].move), path[index].turn}, figure));
        take.samples.back().soles = bodies[index].footing.soles;
    }
    measureFeet(walker, take);
    return take;
}

Take takeOfStrip(const Walker& walker, const Shared<Clip>& clip, const ClipStrip& strip) {
    Project alone;
    alone.fps = walker.fps;
    alone.skeletons = {walker.skeleton()};
    alone.clips = {clip};
    const eval::Evaluator player = motion::evaluatorOfRow(alone, walker.skeleton()->id, {motion::bareStrip(strip)});
    const auto count = static_cast<size_t>(std::max(2.0, strip.span().length() / walker.step + 1 + frameEpsilon));
    std::vector<pose::Pose> poses;
    for (size_t index = 0; index < count; ++index) {
        poses.push_back(player.poseAt(strip.start + walker.step * static_cast<double>(index)));
    }
    Take take = takeOfPoses(walker, poses);
    take.clip = clip;
    take.mirror = strip.mirror;
    const eval::Coverage& played = player.stack().tracks.front().row->strips.front().source->wholeCoverage();
    std::ranges::copy_if(player.layout().all(), std::back_inserter(take.animated),
                         [&](pose::Slot slot) { return played.weights.get(slot) != ChannelValue{}; });
    for (const ClipEvent& event : clip->events) {
        for (const Frame frame : eval::framesOfClipTime(strip, event.frame)) {
            take.events.push_back({event.name, (frame - strip.start) / walker.step});
        }
    }
    return take;
}

Take takeOfClip(const Walker& walker, const Shared<Clip>& clip, bool mirror) {
    const Shared<Clip> cycle = asCycle(walker, clip);
    const Shared<Clip>& played = cycle ? cycle : clip;
    ClipStrip strip = edit::stripOfClip(*played, 0, walker.fps);
    strip.mirror = mirror;
    strip.loop = LoopMode::Travel;
    strip.clipRange.last = std::min(strip.clipRange.last, strip.clipRange.first + longestTake * walker.fps);
    if (cycle) {
        strip.repeat = std::ceil(longestCycle * walker.fps / strip.clipRange.length());
    }
    Take take = takeOfStrip(walker, played, strip);
    take.clip = clip;
    take.isCycle = static_cast<bool>(cycle);
    levelFloor(walker, take);
    return take;
}

} // namespace clipweave::travel
