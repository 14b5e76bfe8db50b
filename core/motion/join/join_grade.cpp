#include "core/motion/join/join_grade.h"

#include "core/eval/timing.h"
#include "core/motion/join/bridges.h"

namespace clipweave::motion {
namespace {

JoinRemedy remedyFor(const Project& project, const TimedStrip& earlier, const TimedStrip& later, JoinKind kind) {
    if (matchOf(later).to != MatchTo::Previous && matchOf(earlier).to != MatchTo::Next) {
        return JoinRemedy::Match;
    }
    if (areFarApart(project, later.id)) {
        return JoinRemedy::Bridge;
    }
    if (kind != JoinKind::Fade || later.join.fade != FadeShape::Natural) {
        return JoinRemedy::MakeNatural;
    }
    return earlier.mask || later.mask ? JoinRemedy::Unmask : JoinRemedy::CutAgain;
}

} // namespace

std::vector<Measure> JoinGrading::faults() const {
    std::vector<Measure> found;
    std::ranges::copy_if(allMeasures, std::back_inserter(found), [&](Measure measure) { return share(measure) > 1; });
    std::ranges::stable_sort(found, std::greater(), [&](Measure measure) { return share(measure); });
    return found;
}

JoinGrade JoinGrading::grade() const {
    const std::vector<Measure> found = faults();
    return found.empty() ? JoinGrade::Good : share(found.front()) <= 1.5 ? JoinGrade::Fair : JoinGrade::Poor;
}

Message JoinGrading::fault(Measure measure) const {
    const double unit = measure == Measure::Surge ? 1 : isDuration(measure) ? 10 : 100;
    const auto shown = [&](double value) { return std::round(value * unit * 10) / (isDuration(measure) ? 100 : 10); };
    const double got = shown(measures[measure]);
    const double most = shown(limits[measure]);
    switch (measure) {
    case Measure::Skate:
        return message("The feet skate %1 cm, where %2 would pass for real.", got, most);
    case Measure::Drag:
        return message("A foot is dragged %1 cm, where %2 would pass for real.", got, most);
    case Measure::Surge:
        return message("The hips surge at %1 m/s², where %2 would pass for real.", got, most);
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
    return measure == Measure::Skate || measure == Measure::Drag    ? message("skates")
           : measure == Measure::Surge                              ? message("surges")
           : measure == Measure::Glide                              ? message("glides")
           : measure == Measure::Air || measure == Measure::Posture ? message("floats")
           : measure == Measure::Sink                               ? message("sinks")
                                                                    : message("jolts");
}

Message JoinGrading::advice() const {
    switch (remedy) {
    case JoinRemedy::Match:
        return message("Match the strip to the one before it.");
    case JoinRemedy::MakeNatural:
        return message("Blend Overlapping makes it a natural join.");
    case JoinRemedy::Unmask:
        return message("Masked strips only fade. Take the masks off for a natural join.");
    case JoinRemedy::Bridge:
        return message("The two motions are far apart. Put a clip between them: Bridge looks for one in the library.");
    case JoinRemedy::CutAgain:
        break;
    }
    return message("Best Join finds a better cut and length. A short clip may need more repeats.");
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

std::optional<JoinGrading> gradeJoin(const Project& project, const eval::Evaluator& evaluator, StripId later) {
    const std::optional<StripPath> path = findStrip(project, later);
    const auto* second = path ? stripAt(project, *path).as<TimedStrip>() : nullptr;
    const std::optional<RowJoin> join = second ? joinInRow(rowAt(project, *path), path->rows.back()) : std::nullopt;
    if (!join || join->kind == JoinKind::Gap) {
        return std::nullopt;
    }
    const auto& first = rowAt(project, *path)[join->earlier]->get<TimedStrip>();
    const eval::RowTime time = eval::rowTimeAt(project, *path);
    const TrackId track = trackAt(project, *path).id;
    const auto ownOf = [&](const TimedStrip& strip) {
        // A jump at its very end, where the other strip takes over at a cut, is no part of its own motion.
        const FrameRange span{strip.span().first, strip.span().last - 1e-3};
        const FrameRange near = time.toScene(
            {span.clamp(join->frames.first - 1.5 * project.fps), span.clamp(join->frames.last + 1.5 * project.fps)});
        return measureMotion(evaluator, near, near, project.fps, {track, strip.id});
    };
    const FrameRange both = time.toScene(first.span().united(second->span()));
    JoinGrading grading{measureMotion(evaluator, time.toScene(join->frames), both, project.fps, {track}),
                        naturalLimits(evaluator, ownOf(first), ownOf(*second))};
    grading.measures[Measure::Posture] = postureGap(project, later);
    if (grading.grade() != JoinGrade::Good) {
        grading.remedy = remedyFor(project, first, *second, join->kind);
    }
    return grading;
}

} // namespace clipweave::motion
