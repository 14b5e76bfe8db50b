#include "core/edit/characters.h"
#include "core/edit/scene.h"
#include "core/mannequin/mannequin.h"
#include "core/motion/place_clip.h"
#include "core/ops/held_projects.h"
#include "core/ops/import_parameters.h"
#include "core/ops/operation.h"
#include "core/ops/path_parameters.h"
#include "core/travel/path_edits.h"

namespace clipweave::ops::paths_operations {
namespace {

/// A character with no strips yet, and the clips of the files.
Result<Project> castFromFiles(Call& call, std::vector<ClipId>& clips) {
    Result<io::ImportOptions> reading = importOptions(call);
    CLIPWEAVE_TRY(reading);
    Project project;
    project.fps = call.number("fps", 30);
    reading->fps = project.fps;
    if (call.has("onto")) {
        const Result<Shared<Skeleton>> onto = skeletonToPlayOn(call, project.fps);
        CLIPWEAVE_TRY(onto);
        motion::addClips(project, *onto, {});
        reading->skeleton = reading->skeleton ? reading->skeleton : *onto;
    }
    std::vector<io::Format> formats;
    for (const std::string& name : call.texts("FILE")) {
        const Result<io::ImportedMotion> motion = motionNamed(call, name, *reading);
        CLIPWEAVE_TRY(motion);
        std::ranges::copy(motion->report.warnings, std::back_inserter(call.report.warnings));
        formats.push_back(motion->format);
        std::ranges::copy(motion::addClips(project, motion->skeleton, motion->clips).clips, std::back_inserter(clips));
    }
    CLIPWEAVE_TRY(checkImportArguments(call, formats));
    if (project.skeletons.empty()) {
        return mannequin::mannequinProject(project.fps);
    }
    Character character;
    character.skeleton = project.skeletons.front()->id;
    return edit::addCharacter(project, character);
}

Result<std::vector<ClipId>> chosenClips(const Call& call, const Project& project) {
    const auto isClip = [&](const std::string& name) { return static_cast<bool>(findByName(project.clips, name)); };
    std::vector<ClipId> clips;
    for (const std::string& name : splitNames(call.texts("clips"), isClip)) {
        const Result<Shared<Clip>> clip = clipNamed(project, name);
        CLIPWEAVE_TRY(clip);
        clips.push_back((*clip)->id);
    }
    return clips;
}

Result<Project> addPathTo(Call& call, const Project& project, TrackId track, std::optional<Frame> start,
                          const std::vector<ClipId>& clips) {
    Result<std::vector<PathPoint>> points = pathArgument(call, project.fps);
    CLIPWEAVE_TRY(points);
    const Result<std::vector<ClipId>> chosen = chosenClips(call, project);
    CLIPWEAVE_TRY(chosen);
    StripId meta;
    Result<Project> added = travel::addPath(
        project, {track, start, *std::move(points), chosen->empty() ? clips : *chosen}, &meta, &call.report.warnings);
    call.report.picks.strips = {meta};
    return added;
}

Result<Project> travelFromFiles(Call& call) {
    std::vector<ClipId> clips;
    Result<Project> project = castFromFiles(call, clips);
    CLIPWEAVE_TRY(project);
    project = addPathTo(call, *project, project->characters.front()->tracks.front()->id, 0, clips);
    then(project, edit::fitRangeToStrips);
    return project;
}

Result<Project> addPath(Call& call) {
    if (!call.character() || call.character()->tracks.empty()) {
        return missing(call.character() ? track() : character());
    }
    const TrackId track = call.has("track") ? call.track() : call.character()->tracks.front()->id;
    return addPathTo(call, call.project, track, call.find<double>("start"), {});
}

Result<Project> bend(Call& call) {
    Result<std::vector<PathPoint>> points = pathArgument(call, call.project.fps);
    CLIPWEAVE_TRY(points);
    StripId meta;
    Result<Project> bent =
        travel::bendStrip(call.project, call.strip(), *std::move(points), &meta, &call.report.warnings);
    call.report.picks.strips = {meta};
    return bent;
}

Status hasPath(const Call& call) {
    const auto* strip = findStripAs<TimedStrip>(call.project, call.strip());
    return !strip || travel::pathOf(strip) ? Status() : badInput("\"%1\" has no path.", strip->name);
}

/// Solves again with what `Change` makes of the points.
template <Status (*Change)(const Call&, travel::PathInScene&)>
Result<Project> editPoints(Call& call) {
    Result<travel::PathInScene> path = travel::pathInScene(call.project, call.strip());
    CLIPWEAVE_TRY(path);
    CLIPWEAVE_TRY(Change(call, *path));
    return travel::changePath(call.project, call.strip(), {std::move(path->points)}, &call.report.warnings);
}

Result<size_t> pointIndex(const Call& call, std::string_view name, size_t count) {
    const auto number = call.get<std::uint64_t>(name);
    if (number < 1 || number > count) {
        return badInput("There is no point %1. They count from 1 to %2.", number, count);
    }
    return static_cast<size_t>(number - 1);
}

Error anchored() {
    return badInput("This path starts where the strip before it ends. Change that strip to move its first point.");
}

Status setPoint(const Call& call, travel::PathInScene& path) {
    const Result<size_t> index = pointIndex(call, "point", path.points.size());
    CLIPWEAVE_TRY(index);
    if (*index == 0 && path.isAnchored && (call.has("at") || call.has("face"))) {
        return anchored();
    }
    PathPoint& point = path.points[*index];
    point.at = call.find<Vec3>("at").value_or(point.at);
    point.gait = call.word<PathGait>("gait").value_or(point.gait);
    point.wait = call.has("wait") ? call.number("wait") / call.project.fps : point.wait;
    if (call.has("face") || call.isOn("any-facing")) {
        point.facing = call.has("face") ? std::optional(toRadians(call.number("face"))) : std::nullopt;
    }
    if (call.has("time")) {
        const Result<double> time = travel::timeOfArrival(call.number("time"), path.start, call.project.fps);
        CLIPWEAVE_TRY(time);
        point.time = *time;
    } else if (call.isOn("any-time")) {
        point.time.reset();
    }
    return {};
}

Status addPoint(const Call& call, travel::PathInScene& path) {
    const Result<size_t> index =
        call.has("before") ? pointIndex(call, "before", path.points.size()) : path.points.size();
    CLIPWEAVE_TRY(index);
    if (*index == 0 && path.isAnchored) {
        return anchored();
    }
    const PathGait gait = path.points[std::min(*index, path.points.size() - 1)].gait;
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(*index), {call.get<Vec3>("at"), {}, gait});
    return {};
}

Status deletePoint(const Call& call, travel::PathInScene& path) {
    const Result<size_t> index = pointIndex(call, "point", path.points.size());
    CLIPWEAVE_TRY(index);
    if (*index == 0 && path.isAnchored) {
        return anchored();
    }
    if (path.points.size() == 1) {
        return badInput("A path keeps at least one point. Delete its strip instead.");
    }
    path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(*index));
    path.points.front().time.reset();
    return {};
}

Result<Project> solveAgain(Call& call) {
    travel::PathChange change{.followsFloor = call.find<bool>("follow-floor"), .isAfresh = true};
    if (call.has("clips") || call.isOn("any-clips")) {
        const Result<std::vector<ClipId>> clips = chosenClips(call, call.project);
        CLIPWEAVE_TRY(clips);
        change.clips = *clips;
    }
    return travel::changePath(call.project, call.strip(), change, &call.report.warnings);
}

} // namespace

void declare(Table& define) {
    const Parameters path = pathParameters();
    const Parameter clips("clips", Type::List,
                          "The names of the clips to search; by default all that walk, run or stand"_tr);
    const Parameter point = integer("point", "Which point, from 1"_tr).required();
    const Parameter at("at", Type::Point, "Where it is. Its height only picks the storey of a set"_tr);

    define("travel", "Travel"_tr, "Go from a stand through points on the floor to a stand, with the files' steps"_tr,
           Parameters{{"FILE", Type::Files, "Motion files to take the steps from; with none, the mannequin's"_tr}} +
               path +
               Parameters{file("onto", "A file whose skeleton plays the clips; by default the first FILE"_tr), clips,
                          object("projects")} +
               importParameters(),
           travelFromFiles)
        .asCommand(2)
        .withoutInput()
        .slow()
        .inPanel("path.draw");
    define("add-path", "Draw Path"_tr, "Add a meta that goes through points on the floor, with the clips' steps"_tr,
           path + Parameters{track().required(false), clips,
                             number("start", Unit::Frames,
                                    "Its first frame; by default it joins the track's last strip"_tr)},
           addPath)
        .inPanel("path.draw");
    define("bend", "Bend Along Path"_tr, "Lay the motion of a travelling strip along points on the floor"_tr,
           Parameters{strip()} + path, bend)
        .inPanel("path.bend");
    define("set-path-point", "Change Path Point"_tr, "Change a point of a path, and solve the steps near it again"_tr,
           {strip(), point, at, number("time", Unit::Frames, "The frame on which it is reached"_tr),
            flag("any-time", "Take its time away"_tr), choice<PathGait>("gait", "How to get to it"_tr),
            number("face", Unit::Degrees, "The way to face on it, from +Z towards +X"_tr),
            flag("any-facing", "Take its facing away"_tr),
            number("wait", Unit::Frames, "How long to stand on it"_tr).within(0)},
           editPoints<setPoint>)
        .when(hasPath)
        .inPanel("path.draw");
    define("add-path-point", "Add Path Point"_tr, "Add a point to a path"_tr,
           {strip(), Parameter(at).required(),
            integer("before", "The point that it comes before; by default it is the last"_tr)},
           editPoints<addPoint>)
        .when(hasPath)
        .inPanel("path.draw");
    define("delete-path-point", "Delete Path Point"_tr, "Take a point out of a path"_tr, {strip(), point},
           editPoints<deletePoint>)
        .when(hasPath)
        .inPanel("path.draw");
    define("solve-path", "Solve Path Again"_tr,
           "Search the whole of a path again, as after a change to the clips or the set"_tr,
           {strip(), clips, flag("any-clips", "Search all that walk, run or stand"_tr),
            onOff("follow-floor", "Whether feet and hips follow the height of the props that stand still"_tr)},
           solveAgain)
        .when(hasPath)
        .item("path.solve", {Menu::Motion, 5, {}, Panel::Anywhere});
}

} // namespace clipweave::ops::paths_operations
