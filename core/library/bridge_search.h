#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

#include <filesystem>
#include <span>

namespace clipweave::library {

/// A clip that leads from the posture in which one strip ends to that in which the next begins.
struct Bridge {
    std::string name;
    ClipId clip;                ///< Set if the project has it.
    std::filesystem::path file; ///< Else the file that has.
};

/// Among the project's clips and the files in and below `folders`, best first. Empty unless `later` and the strip
/// before it are far apart; only then are files read, and none again until it changes. A folder or file that cannot be
/// read is left out, with a warning.
Result<std::vector<Bridge>> findBridges(const Project& project, StripId later,
                                        std::span<const std::filesystem::path> folders = {},
                                        const Progress& progress = {}, Warnings* warnings = nullptr);

/// Puts it before `later`. One from a file is added to the project, without that file's other clips.
Result<Project> takeBridge(const Project& project, StripId later, const Bridge& bridge, StripId* added = nullptr,
                           Warnings* warnings = nullptr);

} // namespace clipweave::library
