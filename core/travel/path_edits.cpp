#include "core/travel/path_edits.h"

#include "core/edit/layering.h"
#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/scene.h"

#include "core/travel/bent_source.h"
#include "core/travel/clip_choice.h"
#include "core/travel/neighbours.h"
#include "core/travel/path_strips.h"

namespace clipweave::travel {
namespace {

/// Seconds of a stand that lie clear of its join with a strip beside the path.
constexpr double clearOfJoin = 0.3;

/// Metres. A first point that is this near to where the figure is means that place.
constexpr double sameSpot = 0.1;

std::vector<PathPoint> placedPoints(const Placement& placement, std::vector<PathPoint> points) {
    for (PathPoint& point : points) {
        point.at = placement * point.at;
        point.facing = point.facing ? std::optional(wrapAngle(*point.facing + placement.turn)) : std::nullopt;
    }
    return points;
}

Result<Walker> walkerOf(const Project& project, const Character& character) {
    const std::optional<Walker> walker = Walker::of(skeletonOf(project, character), project.fps);
    if (!walker) {
        return badInput("\"%1\" cannot follow a path: it needs hips and two legs. Give its bones their roles first.",
                        character.name);
    }
    return *walker;
}

Placement spaceOf(const Project& project, const StripPath& path) {
    return eval::Evaluator(project, project.characters[path.character]).placementOf(stripAt(project, path).id);
}

/// A match would move the marks whenever the first step changed.
void pinMeta(Project& project, const StripPath& path, const Placement& space) {
    Meta& meta = editStripAt(project, path).get<Meta>();
    meta.join.match = {};
    const StripId id = meta.id;
    const Shared<Character>& character = project.characters[path.character];
    const Placement field = eval::Evaluator(project, character).placementFieldFor(id, space);
    const bool isNone = length(field.move) < 1e-9 && std::abs(field.turn) < 1e-9;
    editStripAt(project, path).get<Meta>().placement = isNone ? Placement{} : field;
}

Result<Solution> solutionFor(const Project& project, const StripPath& path, const Walker& walker,
                             const TravelPath& wanted, TravelOptions options) {
    if (wanted.bent) {
        return bendSource(project, walker, *wanted.bent, wanted.points, options.terrain);
    }
    const StripRow& row = rowAt(project, path);
    const auto standFor = [&](size_t later, double least) {
        const bool fades = later < row.size() && row[later]->type != StripType::Transition &&
                           joinInRow(row, later).value_or(RowJoin{}).kind == JoinKind::Fade;
        return fades ? std::max(least, joinInRow(row, later).value().frames.length() / project.fps + clearOfJoin)
                     : least;
    };
    options.lead = standFor(path.rows.back(), options.lead);
    options.tail = standFor(path.rows.back() + 1, options.tail);
    return solvePath(*repertoireOf(project, walker, wanted.clips), wanted.points, options);
}

void warnOfTimes(const Solution& solution, const TravelPath& wanted, Frame start, double fps, Warnings& warnings) {
    for (const size_t point : solution.late) {
        warnings.push_back(
            message("The clips cannot reach point %1 on frame %2. The nearest that they can is frame %3.", point + 1,
                    std::round(start + wanted.points[point].time.value_or(0) * fps),
                    std::round(start + solution.marks[point].arrival * fps)));
    }
    std::ranges::copy(solution.warnings, std::back_inserter(warnings));
}

/// Puts the first point where the strip before leaves the figure. Unset unless the figure carries straight on.
std::optional<LeadIn> anchorPath(const Project& project, const StripPath& path, const Repertoire& repertoire,
                                 const Placement& space, std::vector<PathPoint>& points) {
    const std::optional<MovingStart> moving = points.size() > 1 && points.front().wait == 0
                                                  ? movingStartOf(project, path, repertoire, space * points[1].at)
                                                  : std::nullopt;
    const PathPoint anchor =
        placedPoints(inverse(space), {moving ? moving->anchor : anchorOf(project, path, repertoire)}).front();
    points.front().at = anchor.at;
    points.front().facing = anchor.facing;
    return moving ? std::optional(moving->leadIn) : std::nullopt;
}

/// Gives the meta at `path` of `edited` the strips for `wanted`, whose points are in `space`.
Result<Project> solveMeta(const Project& before, Project edited, const StripPath& path, TravelPath wanted,
                          const Placement& space, const TravelPath* earlier, Warnings* warnings) {
    CLIPWEAVE_TRY(validatePathPoints(wanted.points));
    const Result<Walker> walker = walkerOf(edited, characterAt(edited, path));
    CLIPWEAVE_TRY(walker);
    const auto isPlain = [](const PathPoint& point) {
        return !point.time && point.wait == 0 && point.gait == PathGait::Any;
    };
    if (wanted.bent && !std::ranges::all_of(wanted.points, isPlain)) {
        return badInput("A bent strip keeps its own pace, so its points take no time, wait or gait.");
    }
    if (wanted.points.front().time.value_or(0) > 0) {
        return badInput("The first point is reached as the path starts. To set off later, give it a wait.");
    }
    TravelOptions options{.terrain = {wanted.followsFloor ? Floor::of(edited) : nullptr, space}, .earlier = earlier};
    if (!wanted.bent && followsAnother(edited, path)) {
        options.leadIn = anchorPath(edited, path, *repertoireOf(edited, *walker, wanted.clips), space, wanted.points);
    }
    Result<Solution> solution = solutionFor(edited, path, *walker, wanted, options);
    CLIPWEAVE_TRY(solution);
    const FrameRange was = stripAt(edited, path).span();
    const Frame end = was.first + solution->clips.back().start + solution->clips.back().clip.span().last;
    CLIPWEAVE_TRY(edit::checkFrame(end));
    if (warnings) {
        warnOfTimes(*solution, wanted, was.first, edited.fps, *warnings);
    }
    const size_t next = path.rows.back() + 1;
    const StripRow& row = rowAt(edited, path);
    const bool pushesOn = next < row.size() && spanInRow(row, next).first < std::max(was.last, end) + frameEpsilon;
    wanted.marks = std::move(solution->marks);
    wanted.steps = std::move(solution->steps);
    wanted.pieces = fillMeta(edited, path, was.first, std::move(solution->clips), warnings);
    editStripAt(edited, path).get<Meta>().path = std::make_shared<const TravelPath>(std::move(wanted));
    edit::shiftRow(editRowAt(edited, path), pushesOn ? end - was.last : 0, next);
    edit::growRange(edited, {was.first, end});
    Result<Project> settled = edit::settle(before, std::move(edited), {}, edit::AutoMatch::Off);
    if (settled) {
        pinMeta(*settled, path, space);
    }
    return settled;
}

void leadFrom(const PathPoint& start, std::vector<PathPoint>& points) {
    if (distance(onFloor(start.at), onFloor(points.front().at)) > sameSpot) {
        points.insert(points.begin(), start);
    }
    points.front().at = start.at;
    points.front().facing = start.facing;
}

} // namespace

const TravelPath* pathOf(const Strip* strip) {
    return strip && strip->as<Meta>() ? strip->get<Meta>().path.get() : nullptr;
}

std::unordered_set<ClipId> clipsOfPaths(const Project& project) {
    std::unordered_set<ClipId> bent;
    std::unordered_set<ClipId> played;
    for (const Shared<Clip>& clip : project.clips) {
        if (isBent(*clip)) {
            bent.insert(clip->id);
        }
    }
    for (size_t index = 0; index < project.characters.size() && !bent.empty(); ++index) {
        forEachStrip(*project.characters[index], [&](const Strip& strip) {
            for (const Shared<Strip>& inner : strip.inner()) {
                if (const auto* piece = inner->as<ClipStrip>(); piece && pathOf(&strip) && bent.contains(piece->clip)) {
                    played.insert(piece->clip);
                }
            }
        });
    }
    return played;
}

Result<PathInScene> pathInScene(const Project& project, StripId meta) {
    const std::optional<StripPath> path = findStrip(project, meta);
    if (!path) {
        return badInput("That strip is no longer in the project.");
    }
    const Strip& strip = stripAt(project, *path);
    const TravelPath* own = pathOf(&strip);
    if (!own) {
        return badInput("\"%1\" has no path.", strip.name);
    }
    PathInScene seen{placedPoints(spaceOf(project, *path), own->points),
                     {},
                     strip.span().first,
                     own->bent.has_value(),
                     !own->bent && followsAnother(project, *path)};
    for (const PathMark& mark : own->marks) {
        seen.arrivals.push_back(seen.start + mark.arrival * project.fps);
    }
    return seen;
}

Result<double> timeOfArrival(Frame frame, Frame start, double fps) {
    if (frame < start - frameEpsilon) {
        return badInput("A point cannot be reached on frame %1: the path starts on frame %2.", frame, start);
    }
    return std::max(0.0, frame - start) / fps;
}

Result<Project> addPath(const Project& project, NewPath wanted, StripId* meta, Warnings* warnings) {
    const Result<edit::TrackPath> track = edit::findEditableTrack(project, wanted.track);
    CLIPWEAVE_TRY(track);
    CLIPWEAVE_TRY(validatePathPoints(wanted.points));
    CLIPWEAVE_TRY(edit::checkFrame(wanted.start.value_or(0)));
    const Character& character = *project.characters[track->character];
    const Result<Walker> walker = walkerOf(project, character);
    CLIPWEAVE_TRY(walker);
    Project edited = project;
    const Result<std::vector<ClipId>> clips = clipsForTravel(edited, *walker, wanted.clips, warnings);
    CLIPWEAVE_TRY(clips);

    const std::shared_ptr<const Repertoire> repertoire = repertoireOf(edited, *walker, *clips);
    const StripRow& row = edit::trackAt(project, *track).strips;
    const Frame start = wanted.start ? *wanted.start : startAfter(edited, row, *repertoire);
    for (PathPoint& point : wanted.points) {
        if (point.time) {
            const Result<double> time = timeOfArrival(*point.time * project.fps, start, project.fps);
            CLIPWEAVE_TRY(time);
            point.time = *time;
        }
    }

    // Until it is solved, the meta holds a stand-in that only reaches past the strip before it.
    const auto later = std::ranges::find_if(row, [&](const Shared<Strip>& strip) {
        return strip->type != StripType::Transition && strip->span().first >= start - frameEpsilon;
    });
    const auto index = static_cast<size_t>(later - row.begin());
    const Frame earlierEnd = index > 0 ? spanInRow(row, index - 1).last : start;
    if (earlierEnd - start > 3 * project.fps || (index > 0 && row[index - 1]->type == StripType::Transition)) {
        return badInput("There is no room for a path on frame %1: \"%2\" plays until frame %3.", start,
                        row[index - 1]->name, earlierEnd);
    }
    ClipStrip standIn;

    standIn.start = start;
    standIn.clipRange = {0, std::max(earlierEnd - start, 0.0) + frameEpsilon * 10};
    Meta made;
    made.name = stripNamesOf(character).claim("Path");
    made.join.fade = FadeShape::Natural;
    made.strips = {standIn};
    edit::stopHoldingOverLowerTracks(character, track->track, made);
    if (meta) {
        *meta = made.id;
    }
    const StripPath path{track->character, track->track, {index}};
    StripRow& own = edit::editTrackAt(edited, *track).strips;
    own.emplace(own.begin() + static_cast<std::ptrdiff_t>(index), std::move(made));
    if (followsAnother(edited, path)) {
        // The end of the strip before, and the place where the figure would come to rest, both mean "from there".
        const PathPoint end =
            standpointIn(eval::Evaluator(project, project.characters[path.character]), earlierEnd, {wanted.track});
        const bool isAtEnd = distance(onFloor(end.at), onFloor(wanted.points.front().at)) <= sameSpot;
        leadFrom(isAtEnd ? end : anchorOf(edited, path, *repertoire), wanted.points);
    }
    return solveMeta(project, std::move(edited), path, {placedPoints(inverse(character.place), wanted.points), *clips},
                     character.place, nullptr, warnings);
}

Result<Project> changePath(const Project& project, StripId meta, const PathChange& change, Warnings* warnings) {
    const Result<StripPath> path = findEditableStrip(project, meta);
    CLIPWEAVE_TRY(path);
    const TravelPath* earlier = pathOf(&stripAt(project, *path));
    if (!earlier) {
        return badInput("\"%1\" has no path.", stripAt(project, *path).name);
    }
    if (earlier->bent && change.clips) {
        return badInput("\"%1\" plays a bent strip, so it searches no clips.", stripAt(project, *path).name);
    }
    const Placement space = spaceOf(project, *path);
    TravelPath wanted = *earlier;
    wanted.points = change.points ? placedPoints(inverse(space), *change.points) : wanted.points;
    wanted.followsFloor = change.followsFloor.value_or(wanted.followsFloor);
    Project edited = project;
    if (!wanted.bent) {
        const Result<Walker> walker = walkerOf(project, characterAt(project, *path));
        CLIPWEAVE_TRY(walker);
        std::erase_if(wanted.clips, [&](ClipId clip) { return !findById(project.clips, clip); });
        const Result<std::vector<ClipId>> clips =
            clipsForTravel(edited, *walker, change.clips.value_or(wanted.clips), warnings);
        CLIPWEAVE_TRY(clips);
        wanted.clips = *clips;
    }
    const bool keepsSteps = !change.isAfresh && wanted.clips == earlier->clips;
    return solveMeta(project, std::move(edited), *path, std::move(wanted), space, keepsSteps ? earlier : nullptr,
                     warnings);
}

Result<Project> bendStrip(const Project& project, StripId strip, std::vector<PathPoint> points, StripId* meta,
                          Warnings* warnings) {
    const Result<StripPath> path = findEditableStrip(project, strip);
    CLIPWEAVE_TRY(path);
    CLIPWEAVE_TRY(validatePathPoints(points));
    const Strip& old = stripAt(project, *path);
    if (old.type == StripType::Transition || !edit::carriesTravel(old)) {
        return badInput("\"%1\" does not say where the figure goes. Choose a Replace strip.", old.name);
    }
    const Shared<Character>& character = project.characters[path->character];
    const Result<Walker> walker = walkerOf(project, *character);
    CLIPWEAVE_TRY(walker);
    Project edited = project;
    const BentSource source = sourceOfStrip(edited, *walker, old.get<TimedStrip>());
    if (followsAnother(project, *path)) {
        const eval::Evaluator player(project, character);
        const auto at = [&](Frame frame) { return standpointIn(player, frame, {trackAt(project, *path).id, strip}); };
        PathPoint start = at(old.span().first);
        // Over a whole stride, in which the sway cancels.
        start.facing = headingAlong(at(old.span().clamp(old.span().first + 1.1 * project.fps)).at - start.at);
        leadFrom(start, points);
    }
    Meta made;
    const StripId id = made.id;
    const TimedStrip& timed = old.get<TimedStrip>();
    made.name = timed.name;
    made.mute = timed.mute;
    made.influence = timed.influence;
    made.influenceCurve = timed.influenceCurve;
    made.blendIn = timed.blendIn;
    made.blendOut = timed.blendOut;
    made.extend = timed.extend;
    made.mask = timed.mask;
    made.join.fade = timed.join.fade;
    ClipStrip standIn;

    standIn.start = old.span().first;
    standIn.clipRange = {0, old.span().length()};
    made.strips = {standIn};
    editRowAt(edited, *path)[path->rows.back()] = std::move(made);
    if (meta) {
        *meta = id;
    }
    return solveMeta(project, std::move(edited), *path, {placedPoints(inverse(character->place), points), {}, source},
                     character->place, nullptr, warnings);
}

std::optional<PathPoint> standpointOf(const Project& project, const Shared<Character>& character, Frame frame) {
    return Walker::of(skeletonOf(project, *character), project.fps)
               ? std::optional(standpointIn(eval::Evaluator(project, character), frame, {}))
               : std::nullopt;
}

} // namespace clipweave::travel
