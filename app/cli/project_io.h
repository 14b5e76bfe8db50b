#pragma once

#include "app/cli/command.h"
#include "core/io/formats.h"

namespace clipweave::cli {

/// A flag that takes a unit's name, or its length in metres.
Flag unitFlag(std::string name, const std::string& help);
Result<std::optional<double>> unitArgument(const Arguments& arguments, const std::string& name);

/// How motion files are read: --clip, --fps, --raw, --unit, --up and so on.
Flags importFlags();
Result<ImportOptions> importOptions(const Arguments& arguments);

/// Fails if an import flag was given that none of these formats has a use for.
Status checkImportFlags(const Arguments& arguments, std::span<const Format> inputs, std::optional<Format> output = {});
/// Fails if one of `flags` was given; `what` completes "does not apply to".
Status refuseFlags(const Arguments& arguments, std::initializer_list<const char*> flags, std::string_view what);
/// As openAsProject, but a project too is brought to the rate in the options.
Result<OpenedProject> openAtRate(const std::string& file, const ImportOptions& options);

/// The positional INPUT, and importFlags.
Flags inputFlags();
/// Opens INPUT, a project or a motion file, and prints its warnings.
Result<Project> openInput(const Arguments& arguments);
/// The same, with the report, and nothing printed.
Result<OpenedProject> openInputWithReport(const Arguments& arguments, std::optional<Format> output = {});

/// Fails unless the file's extension is one of these.
Status checkExtension(const std::string& file, std::span<const std::string_view> extensions);
std::vector<std::string_view> exportExtensions();
/// -o, which is required.
Flag outputFlag();
/// Saves to -o, or exports with default options if that has a motion file's extension.
Status writeOutput(const Project& project, const Arguments& arguments);
/// Warnings and notes go to standard error.
void printExportReport(const ExportReport& report);

/// --character.
Flag characterFlag();
/// The one that --character names, or the first.
Result<Shared<Character>> pickCharacter(const Project& project, const Arguments& arguments);

/// The bones that --bones lists.
std::vector<std::string> listedBones(const Arguments& arguments, const Skeleton& skeleton);

/// Each error lists the names that there are.
Result<Shared<Character>> characterNamed(const Project& project, std::string_view name);
Result<Shared<Clip>> clipNamed(const Project& project, std::string_view name);
Result<TrackId> trackNamed(const Character& character, std::string_view name);
Result<StripId> stripNamed(const Character& character, std::string_view name);

} // namespace clipweave::cli
