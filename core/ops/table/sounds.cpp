#include "core/model/staging.h"
#include "core/ops/operation.h"
#include "core/sound/sound_track.h"
#include "core/system/text.h"

namespace clipweave::ops::sounds_operations {
namespace {

Result<Project> editSound(Call& call) {
    constexpr std::array settings{"file", "start", "mute", "trim-start", "trim-end", "gain", "name"};
    if (std::ranges::any_of(settings, [&](const char* name) { return call.has(name); }) == call.isOn("remove")) {
        return badInput("Give --remove alone, or at least one setting.");
    }
    Result<Project> result = call.project;
    if (call.has("file")) {
        result = sound::addSound(call.project, system::pathFromText(call.text("file")), call.project.range.first);
        CLIPWEAVE_TRY(result);
    } else if (result->sounds.empty()) {
        return badInput("The project has no sound track.");
    } else if (!call.has("sound") && result->sounds.size() > 1) {
        const Names names = namesOf(Type::Sound, call.project, nullptr);
        return badInput("Name one of the project's sounds with --sound: %1.",
                        system::nameList({names.begin(), names.end()}));
    }
    const SoundId last = result->sounds.back()->id;
    const SoundId sound = call.has("file") ? last : call.find<SoundId>("sound").value_or(last);
    const Shared<Sound> was = findById(result->sounds, sound);
    if (call.has("gain")) {
        editById(result->sounds, sound)->gain = call.number("gain");
    }
    if (call.has("name") && call.text("name") != was->name) {
        CLIPWEAVE_TRY(edit::checkName(call.text("name")));
        const std::string name = uniqueNameAmong(result->sounds, call.text("name"));
        editById(result->sounds, sound)->name = name;
    }
    if (call.has("trim-start") || call.has("trim-end")) {
        result = sound::trimSound(*result, sound, call.number("trim-start", was->trimStart),
                                  call.number("trim-end", was->trimEnd));
    }
    if (call.has("start") && result) {
        result = sound::moveSound(*result, sound, call.number("start"));
    }
    if (call.has("mute") && result) {
        result = sound::muteSound(*result, sound, call.isOn("mute"));
    }
    return call.isOn("remove") ? sound::removeSound(call.project, sound) : result;
}

Status needsSound(const Context& context, Values&) {
    return context.sound ? Status() : badInput("The project has no sound track.");
}

Status withStart(const Context& context, Values& values) {
    CLIPWEAVE_TRY(needsSound(context, values));
    values["start"] = findById(context.project.sounds, context.sound)->start;
    return {};
}

} // namespace

void declare(Table& define) {
    const Place menu{Menu::Play, 80, {}, Panel::Anywhere};
    Operation& sound =
        define("sound", "Edit Sound"_tr, "Add, offset, trim, mute or remove a sound, or set its gain"_tr,
               {file("file", "Add this WAV, FLAC, Ogg, MP3, AIFF or, with ffmpeg, M4A file"_tr),
                Parameter("sound", Type::Sound, "The name of the sound to change, if the project has several"_tr)
                    .from(Source::Selection),
                number("start", Unit::Frames, "The sound starts at frame"_tr), onOff("mute", "Whether it is muted"_tr),
                number("trim-start", Unit::Seconds, "How much of its start is left out"_tr).within(0),
                number("trim-end", Unit::Seconds, "How much of its end is left out"_tr).within(0),
                number("gain", Unit::None, "Its gain, in decibels"_tr).within(leastGain, mostGain),
                string("name", "A new name"_tr), flag("remove", "Take it out of the project"_tr)},
               editSound);
    sound.item("sound.offset", menu, {}, "Offset Sound"_tr).with(withStart).asking({"start"});
    sound.item("sound.mute", menu, {}, "Mute Sound"_tr)
        .with(needsSound)
        .toggling("mute", "Unmute Sound"_tr, [](const Context& context) {
            return context.sound && findById(context.project.sounds, context.sound)->mute;
        });
    sound.item("sound.remove", menu, {}, "Remove Sound"_tr).with(needsSound).with("remove", true);
}

} // namespace clipweave::ops::sounds_operations
