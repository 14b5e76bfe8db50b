#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <filesystem>

namespace clipweave {

/// Reads a WAV file or, through ffmpeg, MP3, Ogg, FLAC, AIFF or M4A. It starts at frame 0.
Result<Sound> loadSound(const std::filesystem::path& file);

/// A project has one sound track, which this replaces.
Project setSound(Project project, Sound sound);
Result<Project> removeSound(Project project);
/// `start` is the scene frame at which the sound begins.
Result<Project> moveSound(Project project, Frame start);
Result<Project> muteSound(Project project, bool mute);

} // namespace clipweave
