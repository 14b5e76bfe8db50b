#include "core/library/clip_summary.h"

#include "core/eval/timing.h"
#include "core/motion/cycles.h"
#include "core/motion/pose_features.h"
#include "core/path/figure_path.h"

namespace clipweave::library {
namespace {

constexpr double printRate = 10;
constexpr double entrySeconds = 1.2; ///< A whole stride, so that any exit finds its match.
constexpr double exitSeconds = 0.3;
constexpr double leastClearTurn = 25;

struct PrintedRole {
    Role role;
    double weight;
};

constexpr auto printedRoles = std::to_array<PrintedRole>({{Role::Hips, 0.6},
                                                          {Role::Head, 0.3},
                                                          {Role::LeftFoot, 0.5},
                                                          {Role::RightFoot, 0.5},
                                                          {Role::LeftHand, 0.15},
                                                          {Role::RightHand, 0.15}});
constexpr size_t printWidth = printedRoles.size() * 6;

MotionPrint printOf(const eval::Evaluator& player, FrameRange whole, FrameRange part, double fps) {
    const Skeleton& skeleton = player.skeleton();
    const path::BodyReader reader(skeleton);
    if (!reader.hasLegs() || skeleton.roles[Role::Hips] == noBone) {
        return {};
    }
    constexpr double lookAhead = 0.15; // Seconds: turns a speed into a length.
    const Frame step = fps / printRate;
    MotionPrint print;
    for (int sample = 0; sample * step <= part.length() + frameEpsilon; ++sample) {
        const Frame frame = part.first + sample * step;
        const FrameRange around{whole.clamp(frame - step / 2), whole.clamp(frame + step / 2)};
        const pose::Pose pose = player.poseAt(frame);
        const path::BodySample body = reader.read(pose);
        const pose::WorldPose now = player.kinematics().toWorld(pose);
        const pose::WorldPose before = player.worldAt(around.first);
        const pose::WorldPose after = player.worldAt(around.last);
        const Placement toBody{{}, -body.hips.turn};
        for (const auto& [role, weight] : printedRoles) {
            const int bone = skeleton.roles[role] != noBone ? skeleton.roles[role] : skeleton.roles[Role::Hips];
            const Vec3 moved = after.position(bone) - before.position(bone);
            const Vec3 place =
                role == Role::Hips ? Vec3{0, body.footing.crouch, 0} : now.position(bone) - body.footing.hips;
            for (const Vec3& value : {place, moved * (lookAhead * fps / std::max(around.length(), frameEpsilon))}) {
                const Vec3 seen = toBody * value * (weight / reader.stature());
                print.insert(print.end(),
                             {static_cast<float>(seen.x), static_cast<float>(seen.y), static_cast<float>(seen.z)});
            }
        }
    }
    return print;
}

/// Whether its end comes up early in it, and its start comes up late.
bool endsAsItBegins(const eval::Evaluator& player, FrameRange span, double fps) {
    constexpr double shortestCycle = 0.5;
    const Frame reach = std::min(entrySeconds * fps, span.length() - shortestCycle * fps);
    const auto comesUp = [&](Frame frame, FrameRange within) {
        return joinCost(printOf(player, span, {frame, frame}, fps), printOf(player, span, within, fps)) <=
               1.5 * goodJoinCost;
    };
    return reach >= 0 && comesUp(span.last, {span.first, span.first + reach}) &&
           comesUp(span.first, {span.last - reach, span.last});
}

/// Whether it goes at one pace from end to end, as no start, stop or change of gait does.
bool keepsItsPace(std::span<const Placement> path) {
    const size_t quarter = (path.size() - 1) / 4;
    const double whole = path::pathLength(path) / static_cast<double>(path.size() - 1);
    return std::ranges::all_of(std::array{path.first(quarter + 1), path.last(quarter + 1)}, [&](auto end) {
        return std::abs(path::pathLength(end) / static_cast<double>(quarter) - whole) < 0.2 * whole;
    });
}

/// Its best cycle's seam is small beside what it covers in a moment: a run has no two strides as alike as a walk's.
bool hasStride(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double speed, double fps) {
    constexpr double momentSeconds = 0.05;
    const std::vector<motion::LoopCandidate> found = motion::cyclesIn(skeleton, clip, clip->span(), fps);
    return !found.empty() && found.front().seam < momentSeconds * speed;
}

} // namespace

ClipSummary summariseClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps) {
    const FrameRange span = clip->span();
    const eval::Evaluator player(skeleton, clip);
    ClipSummary summary;
    summary.seconds = span.length() / fps;
    summary.entry = printOf(player, span, {span.first, span.clamp(span.first + entrySeconds * fps)}, fps);
    if (span.length() < frameEpsilon) {
        return summary;
    }
    const path::BodyReader reader(*skeleton);
    const int steps = static_cast<int>(std::clamp(std::ceil(summary.seconds * printRate), 4.0, 20'000.0));
    std::vector<path::BodySample> motion;
    for (int step = 0; step <= steps; ++step) {
        motion.push_back(reader.read(player.poseAt(span.first + span.length() * step / steps)));
    }
    const bool isCycle = motion::isClosedCycle(skeleton, clip, span);
    const double rate = steps / summary.seconds;
    const std::vector<Placement> path = isCycle
                                            ? path::cyclePath(reader, motion, rate, path::cycleTravel(reader, motion))
                                            : path::figurePath(reader, motion, rate);
    summary.speed = path::pathLength(path) / summary.seconds;
    summary.turn = toDegrees(path.back().turn - path.front().turn);
    const auto isSteadyGait = [&] {
        return isOfKind(summary, MotionKind::Travels) && keepsItsPace(path) &&
               hasStride(skeleton, clip, summary.speed, fps);
    };
    summary.loops =
        isCycle || (std::abs(summary.turn) < leastClearTurn && (endsAsItBegins(player, span, fps) || isSteadyGait()));
    return summary;
}

MotionPrint exitPrint(const eval::Evaluator& player, FrameRange frames, double fps) {
    return printOf(player, frames, {frames.clamp(frames.last - exitSeconds * fps), frames.last}, fps);
}

MotionPrint exitPrint(const Project& project, StripId strip) {
    const Strip* last = findStripAs<TimedStrip>(project, strip);
    while (last && last->type == StripType::Meta) {
        last = &last->get<Meta>().back();
    }
    const Result<motion::StripWithClip> found = motion::findClipStrip(project, last ? last->id : StripId{});
    return found ? exitPrint(motion::evaluatorOfStripAlone(project, *found), found->strip->span(), project.fps)
                 : MotionPrint();
}

double joinCost(const MotionPrint& exit, const MotionPrint& entry) {
    double least = HUGE_VAL;
    for (size_t from = 0; from + printWidth <= exit.size(); from += printWidth) {
        for (size_t to = 0; to + printWidth <= entry.size(); to += printWidth) {
            double sum = 0;
            for (size_t index = 0; index < printWidth; ++index) {
                sum += std::pow(exit[from + index] - entry[to + index], 2);
            }
            least = std::min(least, std::sqrt(sum));
        }
    }
    return least;
}

std::span<const std::string_view> wordsFor(MotionKind) {
    static constexpr auto words =
        std::to_array<std::string_view>({"loops", "stands", "travels", "turns_left", "turns_right"});
    return words;
}

std::span<const Text> labelsFor(MotionKind) {
    static constexpr std::array labels{"Loops"_tr, "Stays in place"_tr, "Travels"_tr, "Turns left"_tr,
                                       "Turns right"_tr};
    return labels;
}

bool isOfKind(const ClipSummary& summary, MotionKind kind) {
    constexpr double slowestTravel = 0.15;
    switch (kind) {
    case MotionKind::Loops:
        return summary.loops;
    case MotionKind::Stands:
        return summary.speed < slowestTravel;
    case MotionKind::Travels:
        return summary.speed >= slowestTravel;
    case MotionKind::TurnsLeft:
        return summary.turn >= leastClearTurn;
    default:
        return summary.turn <= -leastClearTurn;
    }
}

} // namespace clipweave::library
