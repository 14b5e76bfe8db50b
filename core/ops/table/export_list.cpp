#include "core/base/limits.h"
#include "core/game/export_rows.h"
#include "core/game/row_footsteps.h"
#include "core/game/row_scene.h"
#include "core/io/source_link.h"
#include "core/ops/operation.h"

namespace clipweave::ops::export_list_operations {
namespace {

Parameters rowSettings() {
    return {choice<RootMode>("root", "What becomes of the figure's path"_tr),
            onOff("travel", "Whether that means its travel over the floor"_tr),
            onOff("turn", "Whether that means its turn"_tr),
            onOff("height", "Whether that means its height on stairs and in jumps"_tr),
            onOff("loop", "Whether it is a cycle, whose ends meet"_tr)};
}

Status applySettings(const Call& call, ExportRow& row) {
    row.name = call.find<std::string>("name").value_or(row.name);
    row.root = {call.word<RootMode>("root").value_or(row.root.mode),
                call.find<bool>("travel").value_or(row.root.travel), call.find<bool>("turn").value_or(row.root.turn),
                call.find<bool>("height").value_or(row.root.height)};
    row.loops = call.find<bool>("loop").value_or(row.loops);
    if (!call.has("frames")) {
        return {};
    }
    if (row.kind == ExportRowKind::Strip) {
        return badInput("\"%1\" plays a strip. Trim that to change its frames.", row.name);
    }
    row.frames = call.get<FrameRange>("frames");
    CLIPWEAVE_TRY(game::checkRow(call.project, row));
    // All of a clip stays all of it when a longer take is delivered.
    if (row.kind == ExportRowKind::Clip &&
        game::partOfClip(call.project, row) == findById(call.project.clips, row.clip)->span()) {
        row.frames = {};
    }
    return {};
}

Result<std::vector<ExportRow>> newRows(const Call& call) {
    if (call.has("strips") == (call.has("clips") || call.has("frames"))) {
        return badInput("Give --strips, --clips or --frames; or the last two, for a part of each clip.");
    }
    if (call.has("strips")) {
        return game::rowsOfStrips(call.project, call.strips());
    }
    if (!call.has("clips")) {
        return std::vector{game::rowOfRange(call.character()->id, "Take", call.get<FrameRange>("frames"))};
    }
    std::vector<ClipId> clips;
    const auto isClip = [&](const std::string& name) {
        return static_cast<bool>(findByName(call.project.clips, name));
    };
    for (const std::string& name : splitNames(call.texts("clips"), isClip)) {
        const Result<Shared<Clip>> clip = clipNamed(call.project, name);
        CLIPWEAVE_TRY(clip);
        clips.push_back((*clip)->id);
    }
    return game::rowsOfClips(call.project, call.character()->id, clips);
}

Result<Project> addRows(Call& call) {
    Result<std::vector<ExportRow>> rows = newRows(call);
    CLIPWEAVE_TRY(rows);
    const std::vector<ExportRow>& earlier = call.project.exportList->rows;
    for (ExportRow& row : *rows) {
        row.root.mode = earlier.empty() ? RootMode::RootBone : earlier.back().root.mode;
        CLIPWEAVE_TRY(applySettings(call, row));
    }
    return game::addExportRows(call.project, *std::move(rows));
}

Result<std::vector<ExportRow>> namedRows(const Call& call) {
    const ExportList& list = *call.project.exportList;
    const auto isRow = [&](const std::string& name) { return static_cast<bool>(game::findExportRow(list, name)); };
    std::vector<ExportRow> rows;
    for (const std::string& name : splitNames(call.texts("rows"), isRow)) {
        const Result<size_t> index = game::findExportRow(list, name);
        CLIPWEAVE_TRY(index);
        rows.push_back(list.rows[*index]);
    }
    return rows;
}

Result<Project> addFootsteps(Call& call) {
    const Result<std::vector<ExportRow>> rows = call.has("rows") ? namedRows(call) : call.project.exportList->rows;
    CLIPWEAVE_TRY(rows);
    return game::makeRowFootsteps(call.project, *rows);
}

Result<Project> setRows(Call& call) {
    const Result<std::vector<ExportRow>> named = namedRows(call);
    CLIPWEAVE_TRY(named);
    return game::changeExportList(call.project, [&](ExportList& list) -> Status {
        const auto isNamed = [&](const ExportRow& row) {
            return std::ranges::count(*named, row.id, &ExportRow::id) > 0;
        };
        if (call.isOn("remove")) {
            std::erase_if(list.rows, isNamed);
            return {};
        }
        std::vector<ExportRow> changed;
        for (ExportRow& row : list.rows) {
            if (isNamed(row)) {
                CLIPWEAVE_TRY(applySettings(call, row));
                changed.push_back(row);
            }
        }
        if (const std::optional<std::uint64_t> place = call.find<std::uint64_t>("place")) {
            std::erase_if(list.rows, isNamed);
            const auto index = static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(*place - 1, list.rows.size()));
            list.rows.insert(list.rows.begin() + index, changed.begin(), changed.end());
        }
        return {};
    });
}

Result<Project> setList(Call& call) {
    return game::changeExportList(call.project, [&](ExportList& list) -> Status {
        if (call.has("file")) {
            const std::filesystem::path path = system::pathFromText(call.text("file"));
            if (const std::optional<io::Format> format = io::formatOf(path);
                !format || !io::formatInfo(*format).canExport()) {
                return badInput("%1: the name must end in one of %2.", call.text("file"), ".glb, .gltf, .fbx, .bvh");
            }
            list.path = system::pathText(io::anchoredPath(path));
        }
        list.filePerRow = call.find<bool>("each").value_or(list.filePerRow);
        list.withMesh = call.find<bool>("mesh").value_or(list.withMesh);
        list.startFoot = call.has("start-foot") ? call.word<Side>("start-foot") : list.startFoot;
        list.preset = call.has("preset") ? call.word<FbxPreset>("preset") : list.preset;
        if (call.has("rate")) {
            list.rate = call.number("rate") > 0 ? std::optional(call.number("rate")) : std::nullopt;
        }
        return {};
    });
}

Status selectedStrips(const Context& context, Values& values) {
    edit::StripIds ids(context.strips.begin(), context.strips.end());
    if (ids.empty()) {
        return missing(strips());
    }
    values["strips"] = std::move(ids);
    return {};
}

Status playbackRange(const Context& context, Values& values) {
    values["frames"] = context.project.range;
    values["name"] = context.translate("Take"_tr);
    return {};
}

} // namespace

void declare(Table& define) {
    const Place menu{Menu::File, 31, "Export List"_tr, Panel::Anywhere};
    Operation& add =
        define("add-export-row", "Add to Export List"_tr,
               "Add strips, clips or a range to the set of clips that a game gets"_tr,
               Parameters{Parameter("strips", Type::Strips, "Names of strips, joined by commas"_tr),
                          Parameter("clips", Type::List, "Names of clips, joined by commas"_tr),
                          range("frames", "A range of the scene, or of each clip"_tr), string("name", "Its name"_tr)} +
                   rowSettings(),
               addRows);
    add.item("exportList.addStrips", menu, "Ctrl+Alt+E", "Add Strips to Export List"_tr).with(selectedStrips);
    add.item("exportList.addRange", menu, {}, "Add Range to Export List"_tr)
        .with(playbackRange)
        .asking({"name", "frames"});
    define("set-export-row", "Edit Export Row"_tr, "Change, move or remove rows of the export list"_tr,
           Parameters{Parameter("rows", Type::List, "Names of rows, joined by commas"_tr).required(),
                      string("name", "A new name"_tr), range("frames", "A range of the scene, or of each clip"_tr)} +
               rowSettings() +
               Parameters{integer("place", "Where in the list they go; 1 is the top"_tr).within(1),
                          flag("remove", "Take them off the list"_tr)},
           setRows)
        .inPanel("exportList.show");
    define("row-footsteps", "Add Footsteps to Every Row"_tr,
           "Give the clips that rows of the export list play an event wherever a foot lands"_tr,
           {Parameter("rows", Type::List, "Names of rows, joined by commas; all by default"_tr)}, addFootsteps)
        .slow()
        .when([](const Call& call) {
            return call.project.exportList->rows.empty() ? Status(badInput("The export list has no rows.")) : Status();
        })
        .item("exportList.footsteps", menu);
    define("set-export-list", "Set Up Export List"_tr, "Say where and how the export list is written"_tr,
           {file("file", "The file to write; its extension picks the format"_tr),
            onOff("each", "Whether each row gets a file of its own"_tr),
            onOff("mesh", "Whether the mesh is written"_tr),
            choice("start-foot", {"any", "left", "right"}, "The foot on whose landing every cycle starts"_tr),
            choice("preset", {"any", "unity", "unreal", "blender"}, "The program that an FBX is for"_tr),
            number("rate", Unit::FramesASecond, "Samples a second; 0 for the project's rate"_tr)
                .within(0, limits::maxRate)},
           setList)
        .inPanel("exportList.show");
}

} // namespace clipweave::ops::export_list_operations
