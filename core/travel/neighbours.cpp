#include "core/travel/neighbours.h"

#include "core/edit/matching.h"
#include "core/motion/join/motion_measures.h"
#include "core/motion/join/strip_pair.h"
#include "core/path/body_reader.h"

namespace clipweave::travel {
namespace {

/// One pose of the idle, matched to the strip before.
ClipStrip matchedStand(const Repertoire& repertoire, FrameRange frames, FadeShape fade) {
    const Stand& idle = repertoire.idle();
    ClipStrip stand;
    stand.clip = idle.take->clip->id;
    stand.mirror = idle.take->mirror;
    stand.start = frames.first;
    const Frame still = idle.take->clip->span().first + idle.first * repertoire.walker().step;
    stand.clipRange = {still, still + 1};
    stand.scale = frames.length();
    stand.join = {fade, {MatchTo::Previous}};
    return stand;
}

} // namespace

PathPoint standpointIn(const eval::Evaluator& evaluator, Frame frame, const eval::StackView& view) {
    pose::Pose pose;
    evaluator.evaluateStack(frame, pose, view);
    const path::BodySample body = evaluator.character().place * path::BodyReader(evaluator.skeleton()).read(pose);
    const double sole = body.footing.sole();
    // Capture has the soles of a figure on the ground a little above it or below.
    return {.at = {body.hips.move.x, std::abs(sole) < 0.02 ? 0 : sole, body.hips.move.z}, .facing = body.hips.turn};
}

bool followsAnother(const Project& project, const StripPath& path) {
    const StripRow& row = rowAt(project, path);
    const std::optional<RowJoin> join = joinInRow(row, path.rows.back());
    return join && join->kind != JoinKind::Gap && edit::carriesTravel(*row[join->earlier]);
}

PathPoint anchorOf(const Project& project, const StripPath& path, const Repertoire& repertoire) {
    const TimedStrip& own = stripAt(project, path).get<TimedStrip>();
    const Frame joined = joinInRow(rowAt(project, path), path.rows.back()).value().frames.last + 1;
    Project trial = project;
    editRowAt(trial, path).resize(path.rows.back());
    editRowAt(trial, path)
        .emplace_back(matchedStand(repertoire, {own.span().first, joined + project.fps}, own.join.fade));
    return standpointIn(eval::Evaluator(trial, trial.characters[path.character]), joined, {trackAt(project, path).id});
}

Frame startAfter(const Project& project, const StripRow& row, const Repertoire& repertoire) {
    if (row.empty()) {
        return 0;
    }
    const FrameRange last = row.back()->span();
    const Frame alone = row.size() > 1 ? spanInRow(row, row.size() - 2).last : last.first;
    const Frame earliest = std::ceil(std::max(alone, last.first + last.length() / 2) - frameEpsilon);
    const double fps = project.fps;
    double least = HUGE_VAL;
    Frame best = last.last;
    // A walk comes to rest better from some points of its stride than from others.
    for (const double seconds : {0.5, 0.65, 0.8, 0.95, 1.1, 1.25, 1.4}) {
        const Frame start = std::max(earliest, std::round(last.last - seconds * fps));
        if (start >= last.last || !edit::carriesTravel(*row.back())) {
            break;
        }
        const FrameRange playing{last.first, last.last + fps};
        const eval::Evaluator player =
            motion::evaluatorOfRow(project, repertoire.walker().skeleton()->id,
                                   {row.back(), matchedStand(repertoire, {start, playing.last}, FadeShape::Natural)});
        const motion::MotionMeasures before =
            motion::measureMotion(player, {std::max(last.first, start - 1.5 * fps), start - 1}, playing, fps);
        const motion::MotionMeasures limits = motion::naturalLimits(player, before, before);
        const motion::MotionMeasures joined = motion::measureMotion(player, {start, last.last}, playing, fps);
        double cost = 0.3 * seconds;
        for (const motion::Measure measure : motion::allMeasures) {
            cost += std::pow(joined[measure] / limits[measure], 6);
        }
        if (cost < least) {
            least = cost;
            best = start;
        }
    }
    return best;
}

} // namespace clipweave::travel
