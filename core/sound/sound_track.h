#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <filesystem>
#include <span>

namespace clipweave::sound {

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
/// Of the whole recording.
double secondsOf(const Sound& sound);
/// The frames in which it is heard.
FrameRange spanOf(const Sound& sound, double fps);
/// Leaves out that many seconds at each end of the recording. What is left plays when it did.
Result<Project> trimSound(Project project, SoundId sound, double start, double end);
Result<Project> muteSound(Project project, SoundId sound, bool mute);

} // namespace clipweave::sound
