#include "core/motion/join/join_grade.h"

#include "core/eval/bound_stack.h"
#include "core/eval/natural/stride_fit.h"
#include "core/eval/root_motion.h"
#include "core/eval/timing.h"
#include "core/motion/join/bridges.h"
#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {
namespace {

JoinRemedy remedyFor(const Project& project, const TimedStrip& earlier, const TimedStrip& later, JoinKind kind) {
    if (matchOf(later).to != MatchTo::Previous && matchOf(earlier).to != MatchTo::Next) {
        return JoinRemedy::Match;
    }
    const Placement offset = eval::offsetOf(matchOf(later).to == MatchTo::Previous ? later : earlier);
    if (length(offset.move) > 0.03 || std::abs(offset.turn) > toRadians(10)) {
        return JoinRemedy::CloseOffset;
    }
    if (areFarApart(project, later.id)) {
        return JoinRemedy::Bridge;
    }
    if (kind != JoinKind::Fade || later.join.fade != FadeShape::Natural) {
        return JoinRemedy::MakeNatural;
    }
    return earlier.mask || later.mask ? JoinRemedy::Unmask : JoinRemedy::CutAgain;
}

/// Whether the two are the parts of a strip that was split, and play on as it did.
bool playsOn(const TimedStrip& earlier, const TimedStrip& later) {
    const auto* first = earlier.as<ClipStrip>();
    const auto* second = later.as<ClipStrip>();
    const auto playing = [](const ClipStrip& strip) {
        return std::tuple(strip.clip, strip.scale, strip.reverse, strip.mirror, strip.influence, strip.blend,
                          strip.loop, strip.mask.get(), strip.cleanUp.get());
    };
    return first && second && first->blendOut + second->blendIn == 0 && !first->mute && !second->mute &&
           playing(*first) == playing(*second) && second->placement == Placement{} &&
           second->join.match.to == MatchTo::Previous && std::abs(first->span().last - second->start) < frameEpsilon &&
           std::abs(eval::clipTimeAt(*first, second->start).frame - eval::clipTimeAt(*second, second->start).frame) <
               frameEpsilon;
}

struct OwnMotion {
    MotionMeasures measures;
    Vec3 treadmill;
};

OwnMotion ownMotion(const eval::Evaluator& evaluator, const eval::StackView& view, FrameRange span, FrameRange join,
                    double fps) {
    // A jump at its very end, where the other strip takes over at a cut, is no part of its own motion.
    span.last -= 1e-3;
    const auto within = [&](double seconds) {
        return FrameRange{span.clamp(join.first - seconds * fps), span.clamp(join.last + seconds * fps)};
    };
    // That takes in a step. A kick that lies further off is no excuse for a rough join.
    const FrameRange near = within(0.6);
    const FrameRange seen = within(1.5);
    OwnMotion own{measureMotion(evaluator, near, seen, fps, view)};
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(evaluator.stack().rig->skeleton);
    if (rig && own.measures.speed < 0.5 * rig->size && seen.length() > 0.2 * fps) {
        const eval::StepTrack steps = stepsOver(*rig, evaluator, seen, fps, view);
        own.treadmill = eval::treadmillUnder(*rig, steps.marks, steps.step);
    }
    if (length(own.treadmill) > 0) {
        own.measures = measureMotion(evaluator, near, seen, fps, view, {own.treadmill, own.treadmill});
    }
    return own;
}

struct GradedSide {
    StripId strip;
    FrameRange span; ///< In the scene.
};

/// Of what `track` and those below play over `join`, against what each of the two strips would play there alone.
JoinGrading gradeMotion(const eval::Evaluator& evaluator, TrackId track, const std::array<GradedSide, 2>& sides,
                        FrameRange join, double fps) {
    const OwnMotion earlier = ownMotion(evaluator, {track, sides[0].strip}, sides[0].span, join, fps);
    const OwnMotion later = ownMotion(evaluator, {track, sides[1].strip}, sides[1].span, join, fps);
    return {measureMotion(evaluator, join, sides[0].span.united(sides[1].span), fps, {track},
                          {earlier.treadmill, later.treadmill}),
            naturalLimits(evaluator, earlier.measures, later.measures)};
}

} // namespace

double JoinGrading::worstShare() const {
    return share(std::ranges::max(allMeasures, {}, [&](Measure measure) { return share(measure); }));
}

std::vector<Measure> JoinGrading::faults() const {
    std::vector<Measure> found;
    std::ranges::copy_if(allMeasures, std::back_inserter(found), [&](Measure measure) { return share(measure) > 1; });
    std::ranges::stable_sort(found, std::greater(), [&](Measure measure) { return share(measure); });
    // The two say the same, and the worse one stands for both.
    if (share(Measure::Skate) > 1 && share(Measure::Slide) > 1) {
        std::erase(found, share(Measure::Slide) > share(Measure::Skate) ? Measure::Skate : Measure::Slide);
    }
    return found;
}

JoinGrade JoinGrading::grade() const {
    const double worst = worstShare();
    return worst <= 1 ? JoinGrade::Good : worst <= fairShare ? JoinGrade::Fair : JoinGrade::Poor;
}

Message JoinGrading::fault(Measure measure) const {
    const double unit = isAcceleration(measure) ? 1 : isDuration(measure) ? 10 : 100;
    const auto shown = [&](double value) { return std::round(value * unit * 10) / (isDuration(measure) ? 100 : 10); };
    const double got = shown(measures[measure]);
    const double most = shown(limits[measure]);
    switch (measure) {
    case Measure::Skate:
    case Measure::Slide:
        return message("The feet skate %1 cm, where %2 would pass for real.", got, most);
    case Measure::Drag:
        return message("A foot is dragged %1 cm, where %2 would pass for real.", got, most);
    case Measure::Surge:
        return message("The hips surge at %1 m/s², where %2 would pass for real.", got, most);
    case Measure::Rush:
        return message("The figure changes speed or course at %1 m/s², where %2 would pass for real.", got, most);
    case Measure::Swivel:
        return message("The body swivels on the floor by %1 cm, where %2 would pass for real.", got, most);
    case Measure::Clash:
        return message("One leg passes through the other, or an arm through the body.");
    case Measure::Head:
        return message("The head jolts by %1 cm a frame, where %2 would pass for real.", got, most);
    case Measure::Knee:
        return message("A knee jolts by %1 cm a frame, where %2 would pass for real.", got, most);
    case Measure::Ankle:
        return message("An ankle jolts by %1 cm a frame, where %2 would pass for real.", got, most);
    case Measure::Hand:
        return message("A hand jolts by %1 cm a frame, where %2 would pass for real.", got, most);
    case Measure::Air:
        return message("The figure floats for %1 s, where %2 would pass for real.", got, most);
    case Measure::Hover:
        return message("The figure hangs in the air for %1 s, where %2 would pass for real.", got, most);
    case Measure::Glide:
        return message("The figure glides for %1 s with no foot planted, where %2 would pass for real.", got, most);
    case Measure::Posture:
        return message("The figure gets from one posture to the other as no body could.");
    case Measure::Sink:
        break;
    }
    return message("A foot sinks %1 cm into the floor, where %2 would pass for real.", got, most);
}

Message JoinGrading::shortFault(Measure measure) {
    switch (measure) {
    case Measure::Skate:
    case Measure::Slide:
    case Measure::Drag:
    case Measure::Swivel:
        return message("skates");
    case Measure::Surge:
    case Measure::Rush:
        return message("surges");
    case Measure::Glide:
        return message("glides");
    case Measure::Air:
    case Measure::Hover:
    case Measure::Posture:
        return message("floats");
    case Measure::Sink:
        return message("sinks");
    case Measure::Clash:
        return message("limbs clash");
    default:
        return message("jolts");
    }
}

Message JoinGrading::advice() const {
    switch (remedy) {
    case JoinRemedy::Match:
        return message("Match the strip to the one before it.");
    case JoinRemedy::CloseOffset:
        return message(
            "The strip is moved or turned from its match. Set its offsets nearer to 0, or make the join longer.");
    case JoinRemedy::MakeNatural:
        return message("Blend Overlapping makes it a natural join.");
    case JoinRemedy::Unmask:
        return message("Masked strips only fade. Take the masks off for a natural join.");
    case JoinRemedy::Bridge:
        return message("The two motions are far apart. Put a clip between them: Bridge looks for one in the library.");
    case JoinRemedy::CutAgain:
        break;
    }
    return message("Best Join looks for a better cut and length. If none is good, put a clip between the two that "
                   "leads from the one to the other.");
}

std::vector<Message> JoinGrading::explanation() const {
    constexpr size_t mostFaults = 3;
    std::vector<Message> lines;
    for (const Measure measure : faults()) {
        if (lines.size() < mostFaults) {
            lines.push_back(fault(measure));
        }
    }
    if (!lines.empty()) {
        lines.push_back(advice());
    }
    return lines;
}

JoinGrading gradeTwo(const eval::Evaluator& player, double fps) {
    const Track& track = *player.character().tracks.front();
    const Strip& earlier = *track.strips.front();
    const Strip& later = *track.strips.back();
    return gradeMotion(player, track.id, {GradedSide{earlier.id, earlier.span()}, GradedSide{later.id, later.span()}},
                       {later.span().first, earlier.span().last}, fps);
}

std::optional<JoinGrading> gradeJoin(const Project& project, const eval::Evaluator& evaluator, StripId later) {
    const std::optional<StripPath> path = findStrip(project, later);
    const auto* second = path ? stripAt(project, *path).as<TimedStrip>() : nullptr;
    const std::optional<RowJoin> join = second ? joinInRow(rowAt(project, *path), path->rows.back()) : std::nullopt;
    if (!join || join->kind == JoinKind::Gap) {
        return std::nullopt;
    }
    const auto& first = rowAt(project, *path)[join->earlier]->get<TimedStrip>();
    const eval::RowTime time = eval::rowTimeAt(project, *path);
    JoinGrading grading =
        gradeMotion(evaluator, trackAt(project, *path).id,
                    {GradedSide{first.id, time.toScene(first.span())}, GradedSide{later, time.toScene(second->span())}},
                    time.toScene(join->frames), project.fps);
    grading.measures[Measure::Posture] = postureGap(project, later);
    if (playsOn(first, *second)) {
        // All that happens there is the clip's own, though neither part shows it whole.
        std::ranges::transform(grading.limits.values, grading.measures.values, grading.limits.values.begin(),
                               std::ranges::max);
    }
    if (grading.grade() != JoinGrade::Good) {
        grading.remedy = remedyFor(project, first, *second, join->kind);
    }
    return grading;
}

} // namespace clipweave::motion
