#pragma once

#include "app/cli/project_io.h"

namespace clipweave::cli {

/// The flags of `export` that make a set of clips for a game.
Parameters setParameters();
/// Whether any of them was given.
bool asksForSet(const Arguments& arguments);
/// `options` are those that the other flags gave.
Result<io::ExportReport> exportAskedSet(const Project& project, const Arguments& arguments,
                                        const io::ExportOptions& options);

} // namespace clipweave::cli
