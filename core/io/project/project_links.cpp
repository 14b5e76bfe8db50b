#include "core/io/project/project_parts.h"
#include "core/model/lookup.h"
#include "core/system/files.h"

namespace clipweave::io::project_file {
namespace {

/// With forward slashes. On another drive there is no relative path.
void writePath(JsonWriter& json, const std::string& path, const Directories& names) {
    const std::filesystem::path whole = system::pathFromText(path);
    const std::filesystem::path relative = names.folder.empty() ? whole : whole.lexically_relative(names.folder);
    const std::u8string text = (relative.empty() ? whole : relative).generic_u8string();
    json.fieldUnless("path", std::string(text.begin(), text.end()), "");
}

std::string readPath(JsonFields& fields, const Directories& names) {
    const std::string path = fields.text("path", "");
    return path.empty() ? path : system::pathText((names.folder / system::pathFromText(path)).lexically_normal());
}

template <class T>
void writeIfSet(JsonWriter& json, std::string_view key, const std::optional<T>& value) {
    if constexpr (std::is_enum_v<T>) {
        writeIfSet(json, key, value ? std::optional(toWord(*value)) : std::nullopt);
    } else if (value) {
        json.field(key, *value);
    }
}

std::optional<double> readIfSet(JsonFields& fields, std::string_view key) {
    return fields.has(key) ? std::optional(fields.number(key)) : std::nullopt;
}

void writeSource(JsonWriter& json, const SourceFile& source, const Directories& names, const KeptFields& kept) {
    writePath(json.key("source").beginObject(), source.path, names);
    json.fieldUnless("take", source.take, "").field("fingerprint", source.fingerprint);
    writeIfSet(json.fieldUnless("raw", source.raw, false), "unit", source.metresPerUnit);
    writeIfSet(json, "up", source.up);
    writeIfSet(json, "rate", source.rate);
    writeIfSet(json, "drop_first_frame", source.dropFirstFrame);
    json.fieldUnless("keep_height", source.keepHeight, false).fieldUnless("second_life", source.secondLife, false);
    json.fieldUnless("absolute_angles", source.absoluteAngles, false);
    if (!source.boneNames.empty()) {
        json.key("bone_names").beginObject();
        for (const auto& [ours, theirs] : source.boneNames) {
            json.field(ours, theirs);
        }
        json.end();
    }
    kept.close(json);
}

SourceFile readSource(JsonFields& fields, const Directories& names) {
    SourceFile source;
    fields.require("path");
    source.path = readPath(fields, names);
    source.take = fields.text("take", "");
    source.fingerprint = fields.text("fingerprint", "");
    source.raw = fields.flag("raw");
    source.metresPerUnit = readIfSet(fields, "unit");
    source.up = fields.has("up") ? std::optional(fields.word<UpAxis>("up")) : std::nullopt;
    source.rate = readIfSet(fields, "rate");
    source.dropFirstFrame =
        fields.has("drop_first_frame") ? std::optional(fields.flag("drop_first_frame")) : std::nullopt;
    source.keepHeight = fields.flag("keep_height");
    source.secondLife = fields.flag("second_life");
    source.absoluteAngles = fields.flag("absolute_angles");
    fields.object("bone_names", [&](JsonFields& pairs) {
        for (const std::string_view ours : pairs.keys()) {
            source.boneNames.emplace(ours, pairs.text(ours));
        }
    });
    return source;
}

void writeExportRow(JsonWriter& json, const ExportRow& row, const Project& project, const Directories& names) {
    json.beginObject().field("name", row.name).field("kind", toWord(row.kind));
    names.characters.write(json, "character", row.character);
    names.clips.write(json, "clip", row.clip);
    if (const auto* strip = findStripAs<TimedStrip>(project, row.strip)) {
        json.field("strip", strip->name);
    }
    if (row.kind == ExportRowKind::Range || row.frames != FrameRange{}) {
        writeRange(json, "frames", row.frames);
    }
    writeWord(json, "root", row.root.mode, RootMode::AsItIs);
    json.fieldUnless("travel", row.root.travel, true).fieldUnless("turn", row.root.turn, true);
    json.fieldUnless("height", row.root.height, false).fieldUnless("loop", row.loops, false);
    KeptFields(row.unknown).close(json);
}

/// What it names may be missing: the row then waits for the user, as it does when that is deleted.
ExportRow readExportRow(JsonFields& fields, const Project& project, const Directories& names) {
    ExportRow row;
    row.name = fields.text("name");
    row.kind = fields.word<ExportRowKind>("kind");
    row.character = names.characters.idOf(fields.text("character", ""));
    row.clip = names.clips.idOf(fields.text("clip", ""));
    const std::string stripName = fields.text("strip", "");
    const Shared<Character>& character = findById(project.characters, row.character);
    if (const Strip* strip = character ? findStripByName(*character, stripName) : nullptr) {
        row.strip = strip->id;
    }
    if (row.kind == ExportRowKind::Range || (row.kind == ExportRowKind::Clip && fields.has("frames"))) {
        row.frames = readRange(fields, "frames");
    }
    row.root = {fields.word("root", RootMode::AsItIs), fields.flag("travel", true), fields.flag("turn", true),
                fields.flag("height")};
    row.loops = fields.flag("loop");
    row.unknown = fields.takeUnknown();
    return row;
}

} // namespace

void writeClipLinks(JsonWriter& json, const Clip& clip, const Directories& names, const KeptFields& kept) {
    if (clip.source) {
        writeSource(json, *clip.source, names, kept.inside("source"));
    }
    if (clip.looping) {
        names.clips.write(json.key("looping").beginObject(), "source", clip.looping->source);
        writeRange(json, "frames", clip.looping->frames);
        kept.inside("looping").close(json.fieldUnless("straight", clip.looping->straight, false));
    }
    if (!clip.events.empty()) {
        writeList(json, "events", clip.events, [&](const ClipEvent& event, double) {
            json.beginObject().field("name", event.name).field("frame", event.frame);
            kept.inside("events", event.frame).close(json);
        });
    }
    json.fieldUnless("tags", clip.tags, {});
}

void readClipLinks(JsonFields& fields, Clip& clip, const Directories& names) {
    fields.object("source", [&](JsonFields& source) { clip.source = readSource(source, names); });
    fields.object("looping", [&](JsonFields& cycle) {
        clip.looping =
            Looping{names.clips.idOf(cycle.text("source", "")), readRange(cycle, "frames"), cycle.flag("straight")};
    });
    fields.objects("events", [&](JsonFields& event) {
        event.labelWith(clip.events.emplace_back(ClipEvent{event.text("name"), event.number("frame")}).frame);
    });
    std::ranges::stable_sort(clip.events, {}, &ClipEvent::frame);
    clip.tags = fields.texts("tags");
}

void writeExportList(JsonWriter& json, const Project& project, const Directories& names) {
    const ExportList& list = *project.exportList;
    if (list == ExportList{}) {
        return;
    }
    writePath(json.key("export_list").beginObject(), list.path, names);
    json.fieldUnless("each", list.filePerRow, false).fieldUnless("mesh", list.withMesh, true);
    writeIfSet(json, "start_foot", list.startFoot);
    writeIfSet(json, "rate", list.rate);
    writeIfSet(json, "preset", list.preset);
    writeList(json, "rows", list.rows,
              [&](const ExportRow& row, double) { writeExportRow(json, row, project, names); });
    KeptFields(list.unknown).close(json);
}

void readExportList(JsonFields& root, Project& project, const Directories& names) {
    root.object("export_list", [&](JsonFields& fields) {
        ExportList list;
        list.path = readPath(fields, names);
        list.filePerRow = fields.flag("each");
        list.withMesh = fields.flag("mesh", true);
        list.startFoot = fields.has("start_foot") ? std::optional(fields.word<Side>("start_foot")) : std::nullopt;
        list.rate = readIfSet(fields, "rate");
        list.preset = fields.has("preset") ? std::optional(fields.word<FbxPreset>("preset")) : std::nullopt;
        fields.objects("rows", [&](JsonFields& row) { list.rows.push_back(readExportRow(row, project, names)); });
        list.unknown = fields.takeUnknown();
        project.exportList = std::move(list);
    });
}

} // namespace clipweave::io::project_file
