#include "core/io/project/project_parts.h"
#include "core/model/travel_path.h"

namespace clipweave::io::project_file {
namespace {

void writePoint(JsonWriter& json, const TravelPath& path, size_t index) {
    const PathPoint& point = path.points[index];
    writeVector(json.beginObject(), "at", point.at);
    writeWord(json.fieldUnless("wait", point.wait, 0), "gait", point.gait, PathGait::Any);
    for (const auto& [key, value] : {std::pair{"time", point.time}, {"facing", point.facing}}) {
        if (value) {
            json.field(key, *value);
        }
    }
    if (index < path.marks.size()) {
        json.field("solved", std::array{path.marks[index].heading, path.marks[index].along, path.marks[index].arrival});
    }
}

void readPoint(JsonFields& fields, TravelPath& path) {
    const auto optional = [&](const char* key) {
        return fields.has(key) ? std::optional(fields.number(key)) : std::nullopt;
    };
    fields.require("at");
    path.points.push_back({readVector(fields, "at"), optional("time"), fields.word("gait", PathGait::Any),
                           optional("facing"), fields.number("wait", 0)});
    if (fields.has("solved")) {
        const std::vector<double> solved = fields.numbers("solved", 3);
        path.marks.push_back({solved[0], solved[1], solved[2]});
    }
}

BentSource readBent(JsonFields& fields, const Directory<ClipId>& clips) {
    const BentSource bent{clips.idOf(fields.text("clip", "")), readRange(fields, "seconds"), fields.number("scale", 1),
                          fields.flag("mirror"), fields.flag("cycle")};
    if (!(bent.seconds.length() > 0) || !(bent.scale > 0)) {
        fields.refuse(bent.scale > 0 ? "seconds" : "scale", message("a bent strip must last some time"));
    }
    return bent;
}

} // namespace

void writePath(JsonWriter& json, const TravelPath& path, const Directory<ClipId>& clips, const KeptFields& kept) {
    json.key("path").beginObject().fieldUnless("follow_floor", path.followsFloor, true);
    clips.write(json, "clips", path.clips);
    if (const std::optional<BentSource>& bent = path.bent) {
        clips.write(json.key("bent").beginObject(), "clip", bent->clip);
        writeRange(json, "seconds", bent->seconds);
        json.fieldUnless("scale", bent->scale, 1).fieldUnless("mirror", bent->mirror, false);
        kept.inside("bent").close(json.fieldUnless("cycle", bent->isCycle, false));
    }
    writeList(json, "points", path.points, [&](const PathPoint&, double index) {
        writePoint(json, path, static_cast<size_t>(index));
        kept.inside("points", index).close(json);
    });
    writeList(json, "steps", path.steps, [&](const PathStep& step, double index) {
        clips.write(json.beginObject(), "clip", step.clip);
        writeWord(json.fieldUnless("mirror", step.mirror, false), "kind", step.kind, StepKind::Stride);
        json.field("source", step.source).field("along", std::array{step.from, step.to});
        kept.inside("steps", index).close(json.field("seconds", step.seconds));
    });
    writeList(json, "pieces", path.pieces, [&](const PathPiece& piece, double index) {
        clips.write(json.beginObject(), "clip", piece.clip);
        kept.inside("pieces", index).close(json.field("start", piece.start).field("seconds", piece.seconds));
    });
    kept.close(json);
}

std::shared_ptr<const TravelPath> readPath(JsonFields& strip, const Directory<ClipId>& clips) {
    std::shared_ptr<TravelPath> path;
    strip.object("path", [&](JsonFields& fields) {
        path = std::make_shared<TravelPath>();
        path->followsFloor = fields.flag("follow_floor", true);
        path->clips = clips.idsOf(fields.texts("clips"));
        fields.object("bent", [&](JsonFields& bent) { path->bent = readBent(bent, clips); });
        fields.objects("points", [&](JsonFields& point) { readPoint(point, *path); });
        if (const Status valid = validatePathPoints(path->points); !valid) {
            fields.refuse("points", valid.error().message);
        }
        path->marks.resize(path->marks.size() == path->points.size() ? path->marks.size() : 0);
        fields.objects("steps", [&](JsonFields& step) {
            const FrameRange along = readRange(step, "along");
            path->steps.push_back({clips.idOf(step.text("clip", "")), step.flag("mirror"),
                                   step.word("kind", StepKind::Stride), step.number("source"), along.first, along.last,
                                   step.number("seconds")});
        });
        fields.objects("pieces", [&](JsonFields& piece) {
            const double seconds = std::clamp(piece.number("seconds"), 0.0, 2 * limits::pathSeconds);
            path->pieces.push_back({clips.idOf(piece.text("clip", "")), piece.number("start"), seconds});
        });
    });
    return path;
}

} // namespace clipweave::io::project_file
