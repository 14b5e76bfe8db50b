#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

namespace clipweave::sources {

/// The clip whose file a clip goes back to, through cycles and retargeting; itself if it has one. Null for none.
Shared<Clip> linkedOriginOf(const Project& project, ClipId clip);

/// The files of a project's clips that are no longer as they were read, each once.
struct SourceChanges {
    std::vector<std::string> changed;
    std::vector<std::string> missing;
};

/// It reads every source, so it is slow.
SourceChanges findSourceChanges(const Project& project, const Progress& progress = {});

struct ReloadOptions {
    std::vector<ClipId> clips; ///< Or clips made from them. Empty for all whose files have changed.
    std::string file;          ///< If set, `clips` are read from this file from now on.
    bool allowOutsideFiles = false;
};

struct Reloaded {
    Project project;
    std::vector<std::string> files; ///< Those that were read.
    Warnings warnings;
};

/// Reads clips from their files again, and makes again what was retargeted or looped from them. Strips, layers, keys
/// and events stay. A file that is gone fails only if its clip was named.
Result<Reloaded> reloadClips(const Project& project, const ReloadOptions& options = {}, const Progress& progress = {});

} // namespace clipweave::sources
