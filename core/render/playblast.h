#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"
#include "core/render/camera_path.h"

#include <filesystem>

namespace clipweave::render {

constexpr int smallestPlayblastSide = 16;
constexpr int largestPlayblastSide = 8192;

struct PlayblastOptions {
    /// Unset for the project's range or, if the output is a plain PNG name, its first frame.
    std::optional<FrameRange> frames;
    int width = 1280;
    int height = 720;
    ShotOptions shot;             ///< Its aspect is taken from the size.
    std::optional<Camera> camera; ///< If set, it stands in for `shot`.
    bool followsShots = true;     ///< If the project has shots, they stand in for `shot`.
    CharacterId subject;          ///< Whom the camera frames; unset for everyone.
    StageColours colours;
    bool showsGrid = true;
    bool showsSkeleton = false; ///< Over the body or mesh.
    bool withSound = true;
    bool fillsNumberField = true; ///< Whether # or %d in the name of a single picture stands for its frame.
};

/// Such as ".mp4".
std::span<const std::string_view> videoExtensions();

/// The file for one frame of a sequence. A run of # or a field such as %04d takes the number; a name with neither
/// gets _0000 before its extension.
std::filesystem::path sequenceFile(const std::filesystem::path& pattern, long long number);

/// What `writePlayblast` would write, or why it would refuse.
Result<std::vector<std::filesystem::path>> playblastFiles(const Project& project, const std::filesystem::path& output,
                                                          const PlayblastOptions& options);

/// Renders a PNG, a numbered PNG for each frame, or a video, as the extension says, and returns the files.
/// Nothing is replaced until all of it is rendered.
Result<std::vector<std::filesystem::path>> writePlayblast(const Project& project, const std::filesystem::path& output,
                                                          const PlayblastOptions& options,
                                                          const Progress& progress = {});

} // namespace clipweave::render
