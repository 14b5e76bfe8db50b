#include "app/cli/edit_verb.h"
#include "core/sound/sound_track.h"
#include "core/system/files.h"

namespace clipweave::cli {
namespace {

Result<Project> editSound(const EditInput& input) {
    const Arguments& arguments = input.arguments;
    const bool changesIt = arguments.has("--file") || arguments.has("--start") || arguments.has("--mute");
    if (changesIt == arguments.has("--remove")) {
        return badInput("Give --remove alone, or any of --file, --start and --mute.");
    }
    if (!changesIt) {
        return removeSound(input.project);
    }
    Result<Project> project = input.project;
    if (arguments.has("--file")) {
        auto sound = loadSound(pathFromText(arguments.text("--file")));
        CLIPWEAVE_TRY(sound);
        sound->start = input.project.range.first;
        project = setSound(input.project, std::move(*sound));
    }
    if (const auto start = arguments.number("--start")) {
        project = moveSound(*project, *start);
    }
    if (const auto mute = input.isOn("--mute"); mute && project) {
        project = muteSound(*project, *mute);
    }
    return project;
}

const Registration soundRegistration{[] {
    return editVerb("sound", "Add, offset, mute or remove the sound track", EditScope::Project,
                    {textFlag("--file", "A WAV file or, with ffmpeg, MP3, Ogg, FLAC, AIFF or M4A"),
                     numberFlag("--start", "The scene frame at which it begins"),
                     onOffFlag("--mute", "Keep it, but silent"),
                     Flag{"--remove", Flag::Kind::Switch, "Take it out of the project", false, {}}},
                    editSound);
}};

} // namespace
} // namespace clipweave::cli
