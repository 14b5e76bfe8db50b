#pragma once

#include "core/edit/strips.h"

namespace clipweave::game {

/// Rows under the names of their strips or clips, which loop if they play closed cycles. Transitions are left out.
std::vector<ExportRow> rowsOfStrips(const Project& project, const edit::StripIds& strips);
std::vector<ExportRow> rowsOfClips(const Project& project, CharacterId character, const std::vector<ClipId>& clips);
ExportRow rowOfRange(CharacterId character, std::string name, FrameRange frames);

/// The strips that are a character's motion, by track and time: no layers, and none that is muted.
edit::StripIds stripsToExport(const Character& character);
/// The clips that can play on a character: each take once, and no layers.
std::vector<ClipId> clipsToExport(const Project& project, const Character& character);

/// Appends rows to the project's list, under names that are not taken. Fails if they are for another skeleton.
Result<Project> addExportRows(const Project& project, std::vector<ExportRow> rows);

/// Changes the project's list, and checks it.
Result<Project> changeExportList(const Project& project, const std::function<Status(ExportList&)>& change);

/// The error lists the names that there are.
Result<size_t> findExportRow(const ExportList& list, std::string_view name);

} // namespace clipweave::game
