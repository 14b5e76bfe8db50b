#include "app/cli/edit_verb.h"
#include "core/sound/sound_track.h"
#include "core/system/files.h"
#include "core/system/text.h"

namespace clipweave::cli {
namespace {

Result<SoundId> chosenSound(const Project& project, const Arguments& arguments) {
    if (project.sounds.empty()) {
        return badInput("The project has no sound track.");
    }
    if (!arguments.has("--sound") && project.sounds.size() == 1) {
        return project.sounds.front()->id;
    }
    std::vector<std::string_view> names;
    for (const Shared<Sound>& sound : project.sounds) {
        if (arguments.has("--sound") && sound->name == arguments.text("--sound")) {
            return sound->id;
        }
        names.emplace_back(sound->name);
    }
    return badInput("Name one of the project's sounds with --sound: %1.", nameList(names));
}

Result<Project> editSound(const EditInput& input) {
    const Arguments& arguments = input.arguments;
    const bool changesIt = arguments.has("--file") || arguments.has("--start") || arguments.has("--mute");
    if (changesIt == arguments.has("--remove")) {
        return badInput("Give --remove alone, or any of --file, --start and --mute.");
    }
    if (arguments.has("--file") && arguments.has("--sound")) {
        return badInput("--file adds a sound, and --sound names one that is there. Give one of them.");
    }
    Result<Project> project = input.project;
    if (arguments.has("--file")) {
        project = addSound(input.project, pathFromText(arguments.text("--file")), input.project.range.first);
        CLIPWEAVE_TRY(project);
    }
    const Result<SoundId> sound =
        arguments.has("--file") ? project->sounds.back()->id : chosenSound(*project, arguments);
    CLIPWEAVE_TRY(sound);
    if (!changesIt) {
        return removeSound(input.project, *sound);
    }
    if (const auto start = arguments.number("--start")) {
        project = moveSound(*project, *sound, *start);
    }
    if (const auto mute = input.isOn("--mute"); mute && project) {
        project = muteSound(*project, *sound, *mute);
    }
    return project;
}

const Registration soundRegistration{[] {
    return editVerb("sound", "Add, offset, mute or remove a sound", EditScope::Project,
                    {textFlag("--file", "Add this WAV, FLAC, Ogg, MP3, AIFF or, with ffmpeg, M4A file"),
                     textFlag("--sound", "The name of the sound to change, if the project has several"),
                     numberFlag("--start", "The scene frame at which it begins"),
                     onOffFlag("--mute", "Keep it, but silent"),
                     Flag{"--remove", Flag::Kind::Switch, "Take it out of the project", false, {}}},
                    editSound);
}};

} // namespace
} // namespace clipweave::cli
