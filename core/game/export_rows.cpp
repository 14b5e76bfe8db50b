#include "core/game/export_rows.h"

#include "core/edit/rows.h"
#include "core/game/row_scene.h"
#include "core/io/takes.h"
#include "core/model/validate.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::game {

std::vector<ExportRow> rowsOfStrips(const Project& project, const edit::StripIds& strips) {
    std::vector<ExportRow> rows;
    for (const StripId id : strips) {
        const std::optional<StripPath> path = findStrip(project, id);
        if (path && stripAt(project, *path).as<TimedStrip>()) {
            ExportRow& row = rows.emplace_back();
            row.name = stripAt(project, *path).name;
            row.character = characterAt(project, *path).id;
            row.strip = id;
            row.loops = playsClosedCycles(project, row);
        }
    }
    return rows;
}

std::vector<ExportRow> rowsOfClips(const Project& project, CharacterId character, const std::vector<ClipId>& clips) {
    std::vector<ExportRow> rows;
    for (const ClipId id : clips) {
        ExportRow& row = rows.emplace_back();
        row.name = findById(project.clips, id)->name;
        row.kind = ExportRowKind::Clip;
        row.character = character;
        row.clip = id;
        row.loops = playsClosedCycles(project, row);
    }
    return rows;
}

ExportRow rowOfRange(CharacterId character, std::string name, FrameRange frames) {
    ExportRow row;
    row.name = std::move(name);
    row.kind = ExportRowKind::Range;
    row.character = character;
    row.frames = frames;
    return row;
}

edit::StripIds stripsToExport(const Character& character) {
    edit::StripIds strips;
    for (const Shared<Track>& track : character.tracks) {
        for (const Shared<Strip>& strip : track->strips) {
            const auto* timed = strip->as<TimedStrip>();
            if (timed && !timed->mute && !timed->mask && isPlaying(character, *track) &&
                firstClipStrip(*timed).blend == BlendMode::Replace) {
                strips.push_back(strip->id);
            }
        }
    }
    return strips;
}

std::vector<ClipId> clipsToExport(const Project& project, const Character& character) {
    std::set<ClipId> own;
    for (const Shared<Clip>& clip : io::clipsToConvert(project, character)) {
        own.insert(clip->id);
    }
    std::vector<ClipId> clips;
    for (const Shared<Clip>& clip : project.clips) {
        const bool isRetargeted =
            clip->retargeting && !clip->copyOf && findById(project.clips, clip->retargeting->source);
        if (!isRetargeted && !clip->curves.empty() &&
            (own.contains(clip->id) || clip->skeleton != character.skeleton)) {
            clips.push_back(clip->id);
        }
    }
    return clips;
}

Result<Project> addExportRows(const Project& project, std::vector<ExportRow> rows) {
    if (rows.empty()) {
        return badInput("There is nothing to add to the export list.");
    }
    return changeExportList(project, [&](ExportList& list) -> Status {
        UniqueNames names(UniqueNames::Style::CountingOn);
        const ExportRow* model = nullptr;
        for (const ExportRow& row : list.rows) {
            names.claim(row.name);
            model = findById(project.characters, row.character) ? &row : model;
        }
        const ExportRow first = model ? *model : rows.front();
        for (ExportRow& row : rows) {
            CLIPWEAVE_TRY(checkRow(project, row));
            if (findById(project.characters, row.character)->skeleton !=
                findById(project.characters, first.character)->skeleton) {
                return badInput("\"%1\" and \"%2\" play on different skeletons, and a set of clips has one.",
                                first.name, row.name);
            }
            row.name = names.claim(row.name);
            list.rows.push_back(std::move(row));
        }
        return {};
    });
}

Result<Project> changeExportList(const Project& project, const std::function<Status(ExportList&)>& change) {
    Project edited = project;
    CLIPWEAVE_TRY(change(edited.exportList.edit()));
    CLIPWEAVE_TRY(validateExportList(*edited.exportList));
    return edited;
}

Result<size_t> findExportRow(const ExportList& list, std::string_view name) {
    std::vector<std::string_view> names;
    for (const ExportRow& row : list.rows) {
        if (row.name == name) {
            return names.size();
        }
        names.emplace_back(row.name);
    }
    return badInput("The export list has no row \"%1\". There are: %2.", name, system::nameList(names));
}

} // namespace clipweave::game
