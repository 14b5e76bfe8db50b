#include "core/game/best_cycle.h"

#include "core/motion/cycles.h"
#include "core/motion/pose_features.h"
#include "core/path/figure_path.h"
#include "core/rig/roles.h"

namespace clipweave::game {
namespace {

// Seams, in lengths of the legs.
constexpr double closingSeam = 0.04;
constexpr double unseenSeam = 0.02;

size_t samplesIn(FrameRange frames, Frame step) {
    return static_cast<size_t>(frames.length() / step + frameEpsilon) + 1;
}

/// The longest stretch in which the figure neither travels nor turns.
FrameRange longestStand(const eval::Evaluator& player, FrameRange frames, double fps) {
    constexpr double slowestTravel = 0.1; // Statures a second.
    const double slowestTurn = toRadians(15);
    const Frame step = motion::comparisonStep(fps);
    const path::BodyReader reader(player.skeleton());
    std::vector<path::BodySample> body;
    for (size_t at = 0; at < samplesIn(frames, step); ++at) {
        body.push_back(reader.read(player.poseAt(frames.first + step * static_cast<double>(at))));
    }
    const double rate = fps / step;
    const std::vector<Placement> path = path::figurePath(reader, body, rate);
    FrameRange longest{frames.first, frames.first};
    FrameRange stand = longest;
    for (size_t at = 1; at < path.size(); ++at) {
        stand.last = frames.first + step * static_cast<double>(at);
        if (length(onFloor(path[at].move - path[at - 1].move)) * rate > slowestTravel * reader.stature() ||
            std::abs(path[at].turn - path[at - 1].turn) * rate > slowestTurn) {
            stand.first = stand.last;
        }
        longest = stand.length() > longest.length() ? stand : longest;
    }
    return longest;
}

/// The longest part of `frames` around `middle` whose seam is at most `seam`.
FrameRange longestAround(const eval::Evaluator& player, FrameRange frames, Frame middle, double seam, double fps) {
    constexpr double furthestSeconds = 10; // To each side. The work grows with its square.
    const Frame step = motion::comparisonStep(fps);
    const Frame reach = step * std::floor(std::min(middle - frames.first, furthestSeconds * fps) / step);
    const FrameRange near{frames.first + step * std::floor((middle - reach - frames.first) / step),
                          frames.clamp(middle + furthestSeconds * fps)};
    const motion::PoseFeatures poses(player, frames, near.first, step, samplesIn(near, step), fps, {});
    const auto frameOf = [&](size_t sample) { return near.first + step * static_cast<double>(sample); };
    FrameRange longest{middle, middle};
    for (size_t from = 0; from < poses.count() && frameOf(from) <= middle; ++from) {
        for (size_t to = poses.count() - 1; frameOf(to) > std::max(middle, frameOf(from) + longest.length()); --to) {
            if (poses.difference(from, poses, to) <= seam) {
                longest = {frameOf(from), frameOf(to)};
                break;
            }
        }
    }
    return longest;
}

} // namespace

FrameRange bestCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps) {
    const double leg = rig::legLength(*skeleton);
    if (motion::seamOf(skeleton, clip, frames, fps) < closingSeam * leg ||
        frames.length() < 2 * motion::comparisonStep(fps)) {
        return frames;
    }
    // A performer steps onto the mark or off it, and that is no part of the idle.
    const eval::Evaluator player(skeleton, clip);
    const FrameRange stand = longestStand(player, frames, fps);
    const bool isIdle = stand.length() > 0.6 * frames.length();
    const FrameRange searched = isIdle ? stand : frames;
    const std::vector<motion::LoopCandidate> found = motion::cyclesIn(skeleton, clip, searched, fps);
    if (found.empty() || motion::seamOf(skeleton, clip, searched, fps) < 1.5 * found.front().seam) {
        return searched;
    }
    const motion::LoopCandidate& best = found.front();
    if (!isIdle) {
        return best.frames;
    }
    // A short idle is seen to repeat.
    const FrameRange wide = longestAround(player, stand, (best.frames.first + best.frames.last) / 2,
                                          std::max(best.seam, unseenSeam * leg), fps);
    return wide.length() > best.frames.length() ? wide : best.frames;
}

} // namespace clipweave::game
