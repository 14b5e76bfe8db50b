#include "core/motion/join/short_gaits.h"

#include "core/edit/events.h"
#include "core/edit/rows.h"
#include "core/edit/strips.h"
#include "core/motion/clip_grid.h"
#include "core/motion/cycles.h"
#include "core/motion/join/join_grade.h"
#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {
namespace {

/// Seconds. A longer take has the strides for its joins.
constexpr double longestTake = 3;

/// Whether the user has done nothing to the strip or its clip that a loop would repeat, drop or part from.
bool isPlainTake(const StripWithClip& found) {
    const ClipStrip& strip = *found.strip;
    return !edit::playsCycles(strip) && !strip.merge && !strip.link && !strip.pair && !found.clip->isEdited() &&
           (strip.loop == LoopMode::Restart || strip.loop == LoopMode::Continue) &&
           std::ranges::all_of(found.clip->events, edit::isFootstep);
}

/// Whether all of a motion is like its `stride`: in its poses, its speed and its course.
bool keepsToStride(const eval::SupportRig& rig, const eval::StepTrack& take, eval::Seconds stride) {
    const double seconds = take.step * static_cast<double>(take.marks.size() - 1);
    const Vec3 first = take.velocityOver({0, stride.length()});
    const Vec3 last = take.velocityOver({std::max(0.0, seconds - stride.length()), seconds});
    if (!take.leaps.empty() || length(first) < 0.4 * rig.size || distance(first, last) > 0.25 * length(first)) {
        return false;
    }
    const double alike = 0.06 + 0.025 * length(first) / rig.size; // Metres. A run's strides differ more than a walk's.
    const std::span within(&take.at(stride.first), &take.at(stride.last) + 1);
    return std::ranges::all_of(take.marks, [&](const eval::Landmarks& marks) {
        return std::ranges::any_of(
            within, [&](const eval::Landmarks& other) { return poseDistance(rig, marks, other) < alike; });
    });
}

/// The cycles to try, each with the distance between the poses at its ends as its seam.
std::vector<LoopCandidate> stridesOf(const eval::SupportRig& rig, const StripWithClip& take, double fps) {
    const FrameRange reach = loopableFrames(*take.clip);
    const eval::Evaluator player(take.skeleton, carriedOnTo(*take.clip, reach.last));
    const auto measured = [&](FrameRange frames) {
        return LoopCandidate{frames, poseDistance(rig, rig.landmarks(player.poseAt(frames.first)),
                                                  rig.landmarks(player.poseAt(frames.last)))};
    };
    std::vector<LoopCandidate> cycles = cyclesIn(take.skeleton, take.clip, take.clip->span(), fps);
    std::ranges::transform(cycles, cycles.begin(), measured, &LoopCandidate::frames);
    // The whole take may be a little short of one stride.
    const ClipGrid grid = gridOf(*take.clip);
    LoopCandidate closed = measured(take.clip->span());
    for (size_t sample = grid.count; reach.contains(grid.frameOf(sample)); ++sample) {
        closed = std::ranges::min(closed, measured({reach.first, grid.frameOf(sample)}), {}, &LoopCandidate::seam);
    }
    if (!cycles.empty() && closed.seam < cycles.front().seam &&
        closed.frames.length() < 1.5 * cycles.front().frames.length()) {
        cycles.push_back(closed);
    }
    return cycles;
}

/// How near the seams of a strip's loop come to the limits of a join.
double shareOfSeam(const Project& project, const StripWithClip& looped, const MotionMeasures& own) {
    ClipStrip strip = bareStrip(*looped.strip);
    strip.repeat = 4;
    strip.scale = 1;
    const eval::Evaluator player = evaluatorOfRow(project, looped.skeleton->id, {strip});
    const Frame cycle = strip.clipRange.length();
    return JoinGrading{measureMotion(player, {strip.start + cycle, strip.start + 3 * cycle}, strip.span(), project.fps),
                       naturalLimits(player, own, own)}
        .worstShare();
}

/// Has the loop begin on the spot where the take did.
Result<Project> begunAsBefore(const Project& looped, const eval::SupportRig& rig, const StripWithClip& take) {
    const auto startOf = [&](const ClipStrip& strip) {
        return onFloor(rig.landmarks(evaluatorOfRow(looped, take.skeleton->id, {strip}).poseAt(strip.start)).body);
    };
    return edit::changeStripsOf<ClipStrip>(looped, {take.strip->id}, [&](ClipStrip& strip) {
        if (strip.join.match.to == MatchTo::Nothing) {
            strip.placement.move +=
                Placement{{}, strip.placement.turn} * (startOf(bareStrip(*take.strip)) - startOf(bareStrip(strip)));
        }
    });
}

} // namespace

std::optional<Project> loopShortGait(const Project& project, StripId strip, double roughestSeam) {
    const Result<StripWithClip> take = findEditableClipStrip(project, strip);
    const std::shared_ptr<const eval::SupportRig> rig = take ? eval::SupportRig::of(take->skeleton) : nullptr;
    if (!rig || !isPlainTake(*take) || take->clip->span().length() > longestTake * project.fps) {
        return std::nullopt;
    }
    const FrameRange span = take->clip->span();
    if (isClosedCycle(take->skeleton, take->clip, span)) {
        return std::nullopt;
    }
    const eval::Evaluator player(take->skeleton, take->clip);
    const eval::StepTrack steps = stepsOver(*rig, player, span, project.fps);
    const MotionMeasures own = measureMotion(player, span, span, project.fps);
    std::optional<Project> best;
    double least = HUGE_VAL;
    for (const auto& [frames, seam] : stridesOf(*rig, *take, project.fps)) {
        if (!keepsToStride(*rig, steps,
                           {(frames.first - span.first) / project.fps, (frames.last - span.first) / project.fps})) {
            continue;
        }
        const double repeat = take->strip->span().length() / (frames.length() * take->strip->scale);
        Result<Project> looped =
            makeLoop(project, strip, frames, {.repeat = repeat, .straight = true, .keepsPhase = true});
        looped = looped ? begunAsBefore(*looped, *rig, *take) : looped;
        const Result<StripWithClip> found = looped ? findClipStrip(*looped, strip) : looped.error();
        const double share = found ? shareOfSeam(*looped, *found, own) : HUGE_VAL;
        // A wide gap bends the whole stride, however smoothly it is closed.
        if (const double cost = share + 5 * seam; share < roughestSeam && cost < least) {
            least = cost;
            best = *std::move(looped);
        }
    }
    return best;
}

} // namespace clipweave::motion
