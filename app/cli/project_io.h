#pragma once

#include "app/cli/command.h"
#include "core/ops/import_parameters.h"
#include "core/ops/output_arguments.h"

namespace clipweave::cli {

/// The positional INPUT, then `own`, then how motion files are read.
Parameters withInput(const Parameters& own);
/// Opens INPUT, a project or a motion file, and prints its warnings. `output` is the format that will be exported.
Result<io::OpenedProject> openInputWithReport(const Arguments& arguments, std::optional<io::Format> output = {});
Result<Project> openInput(const Arguments& arguments);
/// The one that --character names, or the first.
Result<Shared<Character>> pickCharacter(const Project& project, const Arguments& arguments);
/// A command's function that opens INPUT, and calls `run` with that character.
std::function<Status(const Arguments&)> onCharacter(Status (*run)(const Arguments&, const Project&,
                                                                  const Shared<Character>&));

/// Saves to -o, or exports with default options if that has a motion file's extension, and writes `others` too.
Status writeOutput(const Project& project, const Arguments& arguments, std::vector<system::OutputFile> others = {});

/// These two go to standard error.
void printWarnings(const Warnings& warnings);
void printExportReport(const io::ExportReport& report);
/// Shows a percentage if standard error is a terminal.
Progress terminalProgress(std::string label);

} // namespace clipweave::cli
