#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <filesystem>
#include <span>

namespace clipweave {

/// Of the files that dialogs offer and drops take as sounds, such as ".flac".
std::span<const std::string_view> soundExtensions();
bool isSoundFile(const std::filesystem::path& file);

/// It starts at frame 0. M4A and the sound of a video need ffmpeg.
Result<Sound> loadSound(const std::filesystem::path& file);

/// Adds the file's sound after the others, under a name that none of them has. `start` is the scene frame at which it
/// begins.
Result<Project> addSound(Project project, const std::filesystem::path& file, Frame start);
Result<Project> removeSound(Project project, SoundId sound);
Result<Project> moveSound(Project project, SoundId sound, Frame start);
Result<Project> muteSound(Project project, SoundId sound, bool mute);

} // namespace clipweave
