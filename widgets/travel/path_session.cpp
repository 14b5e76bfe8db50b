#include "widgets/travel/path_session.h"

#include "core/edit/matching.h"
#include "core/path/body_reader.h"
#include "core/travel/route.h"
#include "widgets/document/editor.h"
#include "widgets/document/text.h"

namespace clipweave::widgets {
namespace {

constexpr auto pathWarnings = "path.warnings";

StripId metaWithPathAround(const Project& project, StripId strip) {
    for (std::optional<StripPath> path = findStrip(project, strip); path && !path->rows.empty();
         path->rows.pop_back()) {
        if (travel::pathOf(&stripAt(project, *path))) {
            return stripAt(project, *path).id;
        }
    }
    return {};
}

} // namespace

PathSession::PathSession(Editor& editor) : QObject(&editor), editor_(editor) {
    const auto forget = [this] {
        shown_.reset();
        emit changed();
    };
    connect(&editor.selection(), &Selection::stripsChanged, this, forget);
    connect(&editor.document(), &Document::changed, this, [this, forget](const Project&, Change change) {
        if (change == Change::Reset) {
            setDrawing(Drawing::Off);
        }
        if (change == Change::Reset || change == Change::History) {
            editor_.notices().dismiss(pathWarnings);
        }
        forget();
    });
}

const PathSession::Shown& PathSession::shown() const {
    if (shown_) {
        return *shown_;
    }
    const Project& project = editor_.project();
    Shown& made = shown_.emplace(Shown{meta()});
    const std::optional<StripPath> where = findStrip(project, made.meta);
    if (!where) {
        return made;
    }
    made.path = *travel::pathInScene(project, made.meta);
    const eval::Evaluator& player = *editor_.document().scene().find(characterAt(project, *where).id);
    const path::BodyReader reader(player.skeleton());
    const std::shared_ptr<const travel::Floor> floor = travel::Floor::of(project);
    const auto passAt = [&](Frame frame) {
        const path::BodySample body = reader.read(player.poseAt(frame, {trackAt(project, *where).id, made.meta}));
        const Vec3 knees = body.hips.move - Vec3{0, 0.5 * reader.stature(), 0};
        const double height = floor->isLevel() ? made.path->points.front().at.y : floor->heightUnder(knees);
        return PathPoint{.at = {knees.x, height, knees.z}, .facing = body.hips.turn};
    };
    const FrameRange span = stripAt(project, *where).span();
    const int steps = static_cast<int>(std::clamp(span.length() / project.fps * 6, 1.0, 1500.0));
    for (int step = 0; step <= steps; ++step) {
        made.trail.push_back(passAt(span.first + span.length() * step / steps).at);
    }
    std::ranges::transform(made.path->arrivals, std::back_inserter(made.passes), passAt);
    return made;
}

StripId PathSession::meta() const {
    return metaWithPathAround(editor_.project(), editor_.selection().activeStrip());
}

const travel::PathInScene* PathSession::path() const {
    const std::optional<travel::PathInScene>& path = shown().path;
    return path ? &*path : nullptr;
}

const std::vector<Vec3>& PathSession::trail() const {
    return shown().trail;
}

Vec3 PathSession::placeOf(size_t point) const {
    const Vec3& at = path()->points[point].at;
    return {at.x, point < shown().passes.size() ? shown().passes[point].at.y : at.y, at.z};
}

double PathSession::facingAt(size_t point) const {
    const std::optional<double> played = point < shown().passes.size() ? shown().passes[point].facing : std::nullopt;
    return path()->points[point].facing.value_or(played.value_or(0));
}

bool PathSession::isLate(size_t point) const {
    const std::optional<double> time = path()->points[point].time;
    const double fps = editor_.project().fps;
    return time && point < path()->arrivals.size() &&
           std::abs(path()->start + *time * fps - path()->arrivals[point]) > std::max(1.5, fps / 20);
}

size_t PathSession::point() const {
    return path() ? std::min(point_, path()->points.size() - 1) : 0;
}

void PathSession::setPoint(size_t point) {
    if (std::exchange(point_, point) != point) {
        emit changed();
    }
}

void PathSession::setDrawing(Drawing drawing) {
    if (std::exchange(drawing_, drawing) != drawing) {
        editor_.notices().hint(drawing == Drawing::Off
                                   ? QString()
                                   : tr("Click the floor to add a point, and drag one to move it. Enter or Esc ends."));
        editor_.actions().refresh();
        emit changed();
    }
}

Result<ops::Outcome> PathSession::run(std::string_view verb, schema::Values values) const {
    values["strip"] = meta();
    return ops::run(verb, editor_.document().committed(), std::move(values));
}

bool PathSession::perform(std::string_view verb, schema::Values values) {
    return commit(verb, run(verb, std::move(values)));
}

bool PathSession::commit(std::string_view verb, Result<ops::Outcome> outcome) {
    const Warnings warnings = outcome ? std::exchange(outcome->report.warnings, {}) : Warnings();
    const StripId edited = meta();
    if (outcome && !outcome->report.picks.strips && edited) {
        // A strip inside it that was selected may be gone.
        outcome->report.picks.strips = {edited};
    }
    const bool isDone = editor_.commit(translated(ops::findOperation(verb)->title), outcome);
    showWarnings(warnings);
    return isDone;
}

void PathSession::showWarnings(const Warnings& warnings) {
    if (warnings.empty()) {
        editor_.notices().dismiss(pathWarnings);
    } else {
        editor_.notices().show({NoticeLevel::Warning, translatedLines(warnings), {}, pathWarnings});
    }
}

std::optional<PathSession::Outset> PathSession::outset() const {
    const Project& project = editor_.document().committed();
    const Shared<Character>& character = findById(project.characters, editor_.selection().character());
    if (!character || character->tracks.empty()) {
        return std::nullopt;
    }
    Outset outset;
    Frame start = 0;
    if (drawing_ == Drawing::Bend) {
        const auto* strip = findStripAs<TimedStrip>(project, editor_.selection().activeStrip());
        start = strip ? strip->span().first : 0;
        outset.values = {{"strip", editor_.selection().activeStrip()}};
    } else {
        const Track* track = findById(character->tracks, editor_.selection().track()).get();
        const bool isLayer = track && !track->strips.empty() && !edit::carriesTravel(*track->strips.back());
        track = track && !isLayer ? track : character->tracks.front().get();
        outset.isImplied = !track->strips.empty();
        outset.values = {{"track", track->id}};
        if (outset.isImplied) {
            start = track->strips.back()->span().last;
        } else if (stripSpan(*character)) {
            start = std::round(editor_.frame());
            outset.values["start"] = start;
        }
    }
    outset.standpoint = travel::standpointOf(project, character, start).value_or(PathPoint{});
    return outset;
}

void PathSession::extendTo(const Vec3& place) {
    if (path()) {
        insertPoint(path()->points.size(), place);
    } else if (std::optional<Outset> from = outset()) {
        const bool bends = drawing_ == Drawing::Bend;
        // A bent strip sets off towards the next point, however its hips are turned.
        std::vector points{bends ? PathPoint{from->standpoint.at} : from->standpoint, PathPoint{place}};
        points.erase(points.begin(), points.begin() + (from->isImplied ? 1 : 0));
        from->values["points"] = schema::objectOf(std::move(points));
        const std::string_view verb = bends ? "bend" : "add-path";
        if (commit(verb, ops::run(verb, editor_.document().committed(), std::move(from->values)))) {
            setPoint(1);
        }
    }
}

void PathSession::insertPoint(size_t before, const Vec3& place) {
    schema::Values values{{"at", place}};
    if (before < path()->points.size()) {
        values["before"] = std::uint64_t{before + 1};
    }
    if (perform("add-path-point", std::move(values))) {
        setPoint(before);
    }
}

void PathSession::addPoint() {
    constexpr double metresAhead = 2;
    if (path() && point() + 1 < path()->points.size()) {
        insertPoint(point() + 1, lerp(placeOf(point()), placeOf(point() + 1), 0.5));
    } else if (path()) {
        extendTo(placeOf(point()) + travel::ahead(facingAt(point())) * metresAhead);
    } else if (const std::optional<Outset> from = outset()) {
        extendTo(from->standpoint.at + travel::ahead(from->standpoint.facing.value_or(0)) * metresAhead);
    }
}

void PathSession::deletePoint() {
    const size_t deleted = point();
    if (perform("delete-path-point", {{"point", std::uint64_t{deleted + 1}}})) {
        setPoint(deleted - (deleted > 0 ? 1 : 0));
    }
}

} // namespace clipweave::widgets
