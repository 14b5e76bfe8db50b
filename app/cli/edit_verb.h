#pragma once

#include "app/cli/project_io.h"
#include "core/edit/strips.h"

/// The frame that the timeline's `edit` verbs share: open INPUT, find what the flags name, edit, write -o.
namespace clipweave::cli {

struct EditInput {
    const Project& project;
    const Arguments& arguments;
    Shared<Character> character; ///< From --character, or the first. Empty in a verb on the whole project.
    TrackId track;               ///< From --track, if the verb has that flag and it was given.
    StripIds strips;             ///< From --strip or --strips.

    Ripple ripple() const { return arguments.has("--ripple") ? Ripple::On : Ripple::Off; }
    double number(const std::string& flag, double otherwise = 0) const {
        return arguments.number(flag).value_or(otherwise);
    }
    /// Of a flag that `onOffFlag` made.
    std::optional<bool> isOn(const std::string& flag) const {
        return arguments.has(flag) ? std::optional(arguments.text(flag) == "on") : std::nullopt;
    }
};

using EditFunction = std::function<Result<Project>(const EditInput&)>;

/// What a verb works on, which decides its common flags.
enum class EditScope : std::uint8_t { Project, Character, Track, Strip, Strips };

Command editVerb(const std::string& verb, std::string summary, EditScope scope, const Flags& flags, EditFunction edit);

Flag onOffFlag(std::string name, std::string help);
Flag numberFlag(std::string name, std::string help);
Flag textFlag(std::string name, std::string help);
Flag rippleFlag();

} // namespace clipweave::cli
