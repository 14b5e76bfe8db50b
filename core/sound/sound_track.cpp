#include "core/sound/sound_track.h"

#include "core/base/limits.h"
#include "core/sound/audio.h"
#include "core/system/ffmpeg.h"
#include "core/system/files.h"
#include "core/system/scratch_folder.h"

#include <cmath>

namespace clipweave {
namespace {

/// The project file holds the sound as text, and must stay under its own limit.
constexpr size_t mostSoundMegabytes = 256;

Error noSoundTrack() {
    return badInput("The project has no sound track.");
}

Result<std::string> convertToWav(const std::filesystem::path& file) {
    std::error_code ignored;
    const ScratchFolder scratch(std::filesystem::temp_directory_path(ignored));
    if (scratch.path().empty()) {
        return fileError("%1 could not be converted: %2.", pathText(file), scratch.failure());
    }
    // The two lists keep ffmpeg from following a playlist to other files, or to the network.
    const auto wav = scratch.path() / "sound.wav";
    const Status status = runFfmpeg({"-protocol_whitelist", "file", "-format_whitelist",
                                     "wav,mp3,ogg,flac,aiff,mov,aac", "-i", ffmpegFileArgument(file), "-vn", "-ac", "2",
                                     "-fs", std::to_string((mostSoundMegabytes + 1) << 20), ffmpegFileArgument(wav)},
                                    scratch.path());
    if (!status) {
        return badInput("%1 is not a WAV, MP3, Ogg, FLAC, AIFF or M4A sound file.", pathText(file));
    }
    return readFile(wav);
}

Result<Sound> soundOfWav(const std::string& bytes, const std::filesystem::path& file) {
    if (bytes.size() > mostSoundMegabytes << 20) {
        return badInput("%1 is too long: a sound track may be at most %2 MB as WAV.", pathText(file),
                        mostSoundMegabytes);
    }
    Sound sound;
    sound.name = pathText(file.stem());
    sound.wav = std::vector<std::uint8_t>(bytes.begin(), bytes.end());
    CLIPWEAVE_TRY(decodeWav(*sound.wav, pathText(file)));
    return sound;
}

} // namespace

Result<Sound> loadSound(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    CLIPWEAVE_TRY(bytes);
    auto sound = soundOfWav(*bytes, file);
    if (sound || extensionOf(file) == ".wav") {
        return sound;
    }
    if (!isFfmpegInstalled()) {
        return badInput("%1 is not a WAV file. Other kinds of sound need ffmpeg, which is not installed.",
                        pathText(file));
    }
    const auto wav = convertToWav(file);
    CLIPWEAVE_TRY(wav);
    return soundOfWav(*wav, file);
}

Project setSound(Project project, Sound sound) {
    project.sound = std::move(sound);
    return project;
}

Result<Project> removeSound(Project project) {
    if (!project.sound) {
        return noSoundTrack();
    }
    project.sound.reset();
    return project;
}

Result<Project> moveSound(Project project, Frame start) {
    if (!project.sound) {
        return noSoundTrack();
    }
    if (!std::isfinite(start) || std::abs(start) > limits::frames) {
        return badInput("The sound must start within %1 frames of frame 0.", limits::frames);
    }
    project.sound->start = start;
    return project;
}

Result<Project> muteSound(Project project, bool mute) {
    if (!project.sound) {
        return noSoundTrack();
    }
    project.sound->mute = mute;
    return project;
}

} // namespace clipweave
