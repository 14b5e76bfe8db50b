#pragma once

#include "core/io/formats.h"

namespace clipweave::io {

struct TakeEvent {
    std::string name;
    double seconds = 0; ///< From the take's start.
};

/// What a blend tree needs to know of a take.
struct TakeFigures {
    double speed = 0;    ///< Metres a second.
    double turnRate = 0; ///< Degrees a second, from +Z towards +X.
    bool loops = false;
};

/// What a file says of a take besides its motion.
struct TakeExtras {
    std::vector<TakeEvent> events; ///< By rising time.
    std::optional<TakeFigures> figures;
};

/// A take that is worked out already: `clip` plays alone, and need not be in any project.
struct ReadyTake {
    std::string name;
    Shared<Clip> clip;
    FrameRange frames; ///< In clip time. The first is the take's time 0.
    TakeExtras extras;
};

struct FileOfTakes {
    std::filesystem::path path;
    std::vector<ReadyTake> takes; ///< At least one.
};

/// Bakes the takes on `skeleton` and writes all of the files, or none. Their frames are at `fps`. Of the options,
/// those that choose the motion do not count: `characters`, `frames`, `takes`, `everyClip` and `inPlace`.
Result<ExportReport> exportTakes(const Shared<Skeleton>& skeleton, double fps, const std::vector<FileOfTakes>& files,
                                 const ExportOptions& options = {}, const Progress& progress = {});

/// What `ExportOptions::everyClip` writes: the clips made for the character's skeleton, but not the layers keyed on it.
std::vector<Shared<Clip>> clipsToConvert(const Project& project, const Character& character);

} // namespace clipweave::io
