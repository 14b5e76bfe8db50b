#include "app/cli/edit_verb.h"

namespace clipweave::cli {
namespace {

Flags flagsOfScope(EditScope scope) {
    switch (scope) {
    case EditScope::Project:
        return {};
    case EditScope::Character:
        return {characterFlag()};
    case EditScope::Track:
        return {characterFlag(), textFlag("--track", "The track's name").required()};
    case EditScope::Strip:
        return {characterFlag(), textFlag("--strip", "The strip's name").required()};
    case EditScope::Strips:
        break;
    }
    return {characterFlag(),
            Flag{"--strip,--strips", Flag::Kind::Texts, "Names of strips, joined by commas"}.required()};
}

Status findNamedParts(EditInput& input, EditScope scope) {
    const auto character = pickCharacter(input.project, input.arguments);
    CLIPWEAVE_TRY(character);
    input.character = *character;
    if (input.arguments.has("--track")) {
        const auto track = trackNamed(**character, input.arguments.text("--track"));
        CLIPWEAVE_TRY(track);
        input.track = *track;
    }
    if (scope != EditScope::Strip && scope != EditScope::Strips) {
        return {};
    }
    const auto isStrip = [&](const std::string& name) { return findStripByName(**character, name) != nullptr; };
    for (const std::string& name :
         scope == EditScope::Strip ? input.arguments.texts("--strip") : input.arguments.list("--strips", isStrip)) {
        const auto strip = stripNamed(**character, name);
        CLIPWEAVE_TRY(strip);
        input.strips.push_back(*strip);
    }
    return {};
}

} // namespace

Command editVerb(const std::string& verb, std::string summary, EditScope scope, const Flags& flags, EditFunction edit) {
    const auto run = [scope, edit = std::move(edit)](const Arguments& arguments) -> Status {
        const auto project = openInput(arguments);
        CLIPWEAVE_TRY(project);
        EditInput input{*project, arguments, {}, {}, {}};
        if (scope != EditScope::Project) {
            CLIPWEAVE_TRY(findNamedParts(input, scope));
        }
        if (scope == EditScope::Strips && input.strips.empty()) {
            return badInput("--strips names no strip.");
        }
        const auto edited = edit(input);
        CLIPWEAVE_TRY(edited);
        return writeOutput(*edited, arguments);
    };
    return {"edit " + verb, std::move(summary), inputFlags() + flagsOfScope(scope) + flags + Flags{outputFlag()}, run};
}

Flag onOffFlag(std::string name, std::string help) {
    return {std::move(name), Flag::Kind::Text, std::move(help), false, {"on", "off"}};
}

Flag numberFlag(std::string name, std::string help) {
    return {std::move(name), Flag::Kind::Number, std::move(help), false, {}};
}

Flag textFlag(std::string name, std::string help) {
    return {std::move(name), Flag::Kind::Text, std::move(help), false, {}};
}

Flag rippleFlag() {
    return {"--ripple", Flag::Kind::Switch, "Later strips on the track follow", false, {}};
}

} // namespace clipweave::cli
