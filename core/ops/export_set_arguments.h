#pragma once

#include "core/io/formats.h"
#include "core/schema/arguments.h"

namespace clipweave::ops {

/// The flags of `export` that make a set of clips for a game.
schema::Parameters setParameters();
/// Whether any of them was given.
bool asksForSet(const schema::Arguments& arguments);
/// `options` are those that the other flags gave.
Result<io::ExportReport> exportAskedSet(const Project& project, const schema::Arguments& arguments,
                                        const io::ExportOptions& options, const Progress& progress);

} // namespace clipweave::ops
