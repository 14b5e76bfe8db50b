#pragma once

#include "core/game/game_clip.h"

namespace clipweave::game {

/// What all rows of a list are baked with. Fails if there are none, one is gone, or they are of several skeletons.
Result<BakeOptions> bakeOptionsOf(const Project& project, const ExportList& list);

/// The list's path or, with a file for each row, "STEM-NAME.EXT" beside it.
std::vector<std::filesystem::path> filesOf(const ExportList& list);

/// Bakes every row and writes all of the files, or none. The list's rate and mesh go before those of `options`,
/// and its preset after.
Result<io::ExportReport> exportSet(const Project& project, const ExportList& list, io::ExportOptions options = {},
                                   const Progress& progress = {}, bool staysInScene = false);

} // namespace clipweave::game
