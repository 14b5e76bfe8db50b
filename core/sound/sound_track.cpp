#include "core/sound/sound_track.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"
#include "core/sound/audio.h"
#include "core/system/ffmpeg.h"
#include "core/system/files.h"
#include "core/system/scratch_folder.h"
#include "core/system/text.h"

#include <cmath>

namespace clipweave::sound {
namespace {

Error soundIsGone() {
    return badInput("The sound is no longer in the project.");
}

/// The MPEG-4 family, which libsndfile does not read.
bool needsFfmpeg(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 7> extensions{".m4a", ".m4b", ".m4v", ".aac", ".mp4", ".mov", ".3gp"};
    return std::ranges::count(extensions, system::extensionOf(file)) > 0;
}

Result<std::string> convertToWav(const std::filesystem::path& file) {
    std::error_code ignored;
    const system::ScratchFolder scratch(std::filesystem::temp_directory_path(ignored));
    if (scratch.path().empty()) {
        return fileError("%1 could not be converted: %2.", system::pathText(file), scratch.failure());
    }
    // The two lists keep ffmpeg from following a playlist to other files, or to the network.
    const auto wav = scratch.path() / "sound.wav";
    const Status status = system::runFfmpeg(
        {"-protocol_whitelist", "file", "-format_whitelist", "mov,aac", "-i", system::ffmpegFileArgument(file), "-vn",
         "-ac", "2", "-fs", std::to_string((mostSoundMegabytes + 1) << 20), system::ffmpegFileArgument(wav)},
        scratch.path());
    if (!status) {
        return badInput("%1 could not be converted: %2", system::pathText(file), status.error().message);
    }
    return system::readFile(wav);
}

} // namespace

std::span<const std::string_view> soundExtensions() {
    static constexpr std::array<std::string_view, 9> extensions{".wav", ".flac", ".ogg", ".oga", ".opus",
                                                                ".mp3", ".aiff", ".aif", ".m4a"};
    return extensions;
}

bool isSoundFile(const std::filesystem::path& file) {
    return std::ranges::count(soundExtensions(), system::extensionOf(file)) > 0;
}

Result<Sound> loadSound(const std::filesystem::path& file) {
    const auto bytes = needsFfmpeg(file) ? convertToWav(file) : system::readFile(file);
    CLIPWEAVE_TRY(bytes);
    const auto audio =
        decodeAudio({reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size()}, system::pathText(file));
    CLIPWEAVE_TRY(audio);
    return Sound{.name = system::decodeText(system::pathText(file.stem())), .wav = encodeWav(*audio)};
}

Result<Project> addSound(Project project, const std::filesystem::path& file, Frame start) {
    auto sound = loadSound(file);
    CLIPWEAVE_TRY(sound);
    sound->name = uniqueNameAmong(project.sounds, sound->name);
    const SoundId added = project.sounds.emplace_back(std::move(*sound))->id;
    return moveSound(std::move(project), added, start);
}

Result<Project> removeSound(Project project, SoundId sound) {
    if (std::erase(project.sounds, Shared(findById(project.sounds, sound))) == 0) {
        return soundIsGone();
    }
    return project;
}

Result<Project> moveSound(Project project, SoundId sound, Frame start) {
    if (!findById(project.sounds, sound)) {
        return soundIsGone();
    }
    if (!std::isfinite(start) || std::abs(start) > limits::frames) {
        return badInput("The sound must start within %1 frames of frame 0.", limits::frames);
    }
    if (findById(project.sounds, sound)->start != start) {
        editById(project.sounds, sound)->start = start;
    }
    return project;
}

double secondsOf(const Sound& sound) {
    return sound.wav ? audioSeconds(*sound.wav) : 0;
}

FrameRange spanOf(const Sound& sound, double fps) {
    return {sound.start, sound.start + std::max(0.0, secondsOf(sound) - sound.trimStart - sound.trimEnd) * fps};
}

Result<Project> trimSound(Project project, SoundId sound, double start, double end) {
    Sound* edited = editById(project.sounds, sound);
    if (!edited) {
        return soundIsGone();
    }
    if (!(std::min(start, end) >= 0 && start + end < secondsOf(*edited))) {
        return badInput("The sound is %1 seconds long, and some of it must be left.", secondsOf(*edited));
    }
    const Frame first = edited->start + (start - edited->trimStart) * project.fps;
    edited->trimStart = start;
    edited->trimEnd = end;
    return moveSound(std::move(project), sound, first);
}

Result<Project> muteSound(Project project, SoundId sound, bool mute) {
    Sound* edited = editById(project.sounds, sound);
    if (!edited) {
        return soundIsGone();
    }
    edited->mute = mute;
    return project;
}

} // namespace clipweave::sound
