#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"
#include "core/system/files.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace clipweave::io::project_file {

/// The version that is written. Older files are upgraded as they are read, and newer ones are refused.
constexpr int projectFileVersion = 2;

/// Equal projects give equal bytes, whatever their ids. Paths are relative to the folder of `file`, if that is given.
std::string projectToText(const Project& project, const std::filesystem::path& file = {});
/// The result is valid, and has fresh ids. `fileName` is for messages, and for relative paths.
Result<Project> projectFromText(std::string bytes, std::string_view fileName);

Result<Project> loadProject(const std::filesystem::path& path);
/// What to write for a project. One that could not be opened again is refused. The old file is read, so that a damaged
/// one cannot replace a good backup, unless it is `knownSound`.
Result<system::OutputFile> projectFile(const Project& project, const std::filesystem::path& path,
                                       system::Backup backup = system::Backup::Keep, bool knownSound = false);
/// Writes that, atomically and flushed.
Status saveProject(const Project& project, const std::filesystem::path& path,
                   system::Backup backup = system::Backup::Keep, bool knownSound = false);

} // namespace clipweave::io::project_file
