#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <filesystem>

namespace clipweave::io::otio {

constexpr std::string_view cutListExtension = ".otio";

/// Writes an OpenTimelineIO timeline of those frames: a video track with the shots as `render` cuts them, and an audio
/// track for each sound. The shots refer to a video of the same frames, called as the file but with ".mp4".
Status exportCutList(const Project& project, FrameRange frames, const std::filesystem::path& path);

} // namespace clipweave::io::otio
