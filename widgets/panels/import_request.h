#pragma once

#include "core/io/formats.h"
#include "widgets/document/clip_drag.h"

#include <vector>

namespace clipweave::widgets {

enum class ImportUse : std::uint8_t {
    /// A file becomes a character if there is none, if it has no clips, or if it brings a mesh of its own and was not
    /// aimed at a track. Else it plays on the target.
    Automatic,
    OnTarget,
    NewCharacter,
    LibraryOnly,
};

struct ImportRequest {
    std::vector<ClipSource> sources;
    DropTarget target{};
    io::ImportOptions options{};
    ImportUse use = ImportUse::Automatic;
};

struct ImportedFile {
    std::string name;
    io::Format format = io::Format::Bvh;
    io::ImportReport report;
    size_t clipCount = 0;
};

struct ImportOutcome {
    Project project;
    CharacterId character; ///< The last one that was made or given a strip.
    std::vector<StripId> strips;
    std::vector<ImportedFile> files;
    Warnings warnings; ///< Of retargeting.
};

/// Reads the files and places the clips, all or nothing. Of a file with many clips the first is placed, and the rest
/// join the library. A clip that the project already has is used again. Safe to call from any thread.
Result<ImportOutcome> runImport(const Project& project, const ImportRequest& request, const Progress& progress = {});

/// Motion files as a project of their own: one at its own rate, or several in a row.
Result<ImportOutcome> openMotionFiles(const ImportRequest& request, const Progress& progress = {});

} // namespace clipweave::widgets
