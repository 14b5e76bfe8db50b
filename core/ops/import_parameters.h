#pragma once

#include "core/io/formats.h"
#include "core/schema/arguments.h"

namespace clipweave::ops {

/// How motion files are read: clip, fps, raw, unit, up and so on.
const schema::Parameters& importParameters();
Result<io::ImportOptions> importOptions(const schema::Arguments& arguments);
/// Fails if one was given that none of these formats has a use for.
Status checkImportArguments(const schema::Arguments& arguments, std::span<const io::Format> inputs,
                            std::optional<io::Format> output = {});

/// Metres, from a unit's name or a number.
Result<std::optional<double>> unitArgument(const schema::Arguments& arguments, std::string_view name);

/// As openAsProject, but a project too is brought to the rate in the options.
Result<io::OpenedProject> openAtRate(const std::string& file, const io::ImportOptions& options,
                                     const Progress& progress = {});

} // namespace clipweave::ops
