#include "core/travel/neighbours.h"

#include "core/edit/matching.h"
#include "core/motion/join/motion_measures.h"
#include "core/motion/join/strip_pair.h"
#include "core/path/body_reader.h"

namespace clipweave::travel {
namespace {

/// Capture has the soles of a figure on the ground a little above it or below.
double floorUnderSole(double sole) {
    return std::abs(sole) < 0.02 ? 0 : sole;
}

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

/// What the strips before the one at `path` play up to their end, in the scene.
Take takeUpTo(const Project& project, const StripPath& path, const Walker& walker, FrameRange join) {
    Project trial = project;
    editRowAt(trial, path).resize(path.rows.back());
    const eval::Evaluator player(trial, trial.characters[path.character]);
    const Frame first = std::max(rowAt(trial, path).front()->span().first, join.first - 1.5 * project.fps);
    std::vector<pose::Pose> poses(static_cast<size_t>((join.last - first) / walker.step) + 1);
    for (size_t index = 0; index < poses.size(); ++index) {
        const Frame frame = join.last - walker.step * static_cast<double>(poses.size() - 1 - index);
        player.evaluateStack(frame, poses[index], {trackAt(project, path).id});
        walker.supports->rig->place(player.character().place, poses[index]);
    }
    return takeOfPoses(walker, poses);
}

/// The strides that are most like the last `overlap` samples of `earlier`, and so in step with them.
std::optional<LeadIn> closestStrides(const Repertoire& repertoire, const Take& earlier, int overlap) {
    const Walker& walker = repertoire.walker();
    // The join with the next step must lie clear of this one.
    const int clear = walker.samplesIn(0.3);
    std::optional<LeadIn> best;
    double least = HUGE_VAL;
    for (size_t index = 0; index < repertoire.steps().size(); ++index) {
        const Step& step = repertoire.steps()[index];
        for (int after = clear; step.isStraight(walker.size()) && after < clear + step.last - step.first; ++after) {
            const int passing = step.last - after;
            const Placement way = step.take->advance(passing - overlap, step.last);
            if (passing < overlap || std::abs(way.turn) > 0.25 ||
                length(way.move) < 0.85 * step.speed() * (overlap + after) / walker.rate()) {
                continue;
            }
            const double cost =
                differenceBetween(walker, earlier, earlier.last() - overlap / 2, *step.take, passing - overlap / 2) +
                0.02 * repertoire.roughness(index);
            if (cost < least) {
                least = cost;
                best = {index, overlap, after};
            }
        }
    }
    return best;
}

} // namespace

PathPoint standpointIn(const eval::Evaluator& evaluator, Frame frame, const eval::StackView& view) {
    pose::Pose pose;
    evaluator.evaluateStack(frame, pose, view);
    const path::BodySample body = evaluator.character().place * path::BodyReader(evaluator.skeleton()).read(pose);
    return {.at = {body.hips.move.x, floorUnderSole(body.footing.sole()), body.hips.move.z}, .facing = body.hips.turn};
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

std::optional<MovingStart> movingStartOf(const Project& project, const StripPath& path, const Repertoire& repertoire,
                                         const Vec3& next) {
    const Walker& walker = repertoire.walker();
    const RowJoin join = joinInRow(rowAt(project, path), path.rows.back()).value();
    const int overlap = walker.samplesIn(join.frames.length() / project.fps);
    if (join.kind != JoinKind::Fade || overlap < walker.samplesIn(0.2)) {
        return std::nullopt;
    }
    const Take earlier = takeUpTo(project, path, walker, join.frames);
    const int last = earlier.last();
    const int lately = std::min(walker.samplesIn(0.3), last);
    const Vec3 velocity = earlier.advance(last - lately, last).move * (walker.rate() / lately);
    const bool goesAhead = velocity.z > std::max(0.6 * walker.size(), 2 * std::abs(velocity.x));
    const std::optional<LeadIn> lead = goesAhead ? closestStrides(repertoire, earlier, overlap) : std::nullopt;
    if (!lead) {
        return std::nullopt;
    }
    // A natural join covers the mean of the two ways.
    const Step& step = repertoire.steps()[lead->step];
    const int passing = step.last - lead->after;
    const double gained = length(step.take->advance(passing - overlap, passing).move) -
                          length(earlier.advance(last - overlap, last).move);
    const Placement end = earlier.at(last).path * Placement{{0, 0, gained / 2}, 0};
    const Vec3 way = inverse(end) * onFloor(next);
    const double speed = step.speed() / walker.size();
    const double room = length(step.take->advance(passing, step.last).move) + 0.3 * speed * speed * walker.size();
    if (length(way) < room + 0.3 * walker.size() || std::abs(headingAlong(way)) > toRadians(step.isRun ? 50 : 80)) {
        return std::nullopt;
    }
    double sole = HUGE_VAL;
    for (int sample = last - 2 * lately; sample <= last; ++sample) {
        sole = std::min(sole, std::ranges::min(earlier.at(sample).soles));
    }
    return MovingStart{{.at = {end.move.x, floorUnderSole(sole), end.move.z}, .facing = wrapAngle(end.turn)}, *lead};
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
