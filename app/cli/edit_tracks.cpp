#include "app/cli/edit_verb.h"
#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/tracks.h"

namespace clipweave::cli {
namespace {

Flag trackIndexFlag() {
    return {"--index", Flag::Kind::Integer, "Its place, from 0 at the bottom", false, {}};
}

Result<Project> addNamedTrack(const EditInput& input) {
    Track track;
    track.name = input.arguments.text("--name");
    return addTrack(input.project, input.character->id, std::move(track), input.arguments.integer("--index"));
}

Result<Project> applyTrackSettings(const EditInput& input) {
    Result<Project> result = input.project;
    const auto applySwitch = [&](const std::string& flag, TrackSwitch which) {
        if (const auto on = input.isOn(flag); on && result) {
            result = switchTrack(*result, input.track, which, *on);
        }
    };
    // Unlocking comes first and locking last, so that either goes together with other changes.
    const bool unlocks = input.isOn("--lock") == false;
    if (unlocks) {
        applySwitch("--lock", TrackSwitch::Lock);
    }
    if (input.arguments.has("--name") && result) {
        result = renameTrack(*result, input.track, input.arguments.text("--name"));
    }
    if (const auto index = input.arguments.integer("--index"); index && result) {
        result = moveTrack(*result, input.track, *index);
    }
    applySwitch("--mute", TrackSwitch::Mute);
    applySwitch("--solo", TrackSwitch::Solo);
    applySwitch("--lock", TrackSwitch::Lock);
    return result;
}

Result<Project> applyActionSettings(const EditInput& input) {
    const Arguments& given = input.arguments;
    Result<Project> result = input.project;
    if (given.has("--clear")) {
        return setAction(input.project, input.character->id, {});
    }
    if (given.has("--play")) {
        const auto clip = clipNamed(input.project, given.text("--play"));
        CLIPWEAVE_TRY(clip);
        result = setAction(input.project, input.character->id, (*clip)->id);
        CLIPWEAVE_TRY(result);
    }
    return changeAction(*result, input.character->id, [&](Action& action) {
        action.blend = given.word<BlendMode>("--blend").value_or(action.blend);
        action.influence = input.number("--influence", action.influence);
        action.extend = given.word<Extend>("--extend").value_or(action.extend);
    });
}

Result<Project> addNamedCharacter(const EditInput& input) {
    const std::string wanted = input.arguments.text("--rig");
    const auto& skeletons = input.project.skeletons;
    const Shared<Skeleton>& skeleton =
        wanted.empty() && !skeletons.empty() ? skeletons.front() : findByName(skeletons, wanted);
    if (!skeleton) {
        return badInput("The project has no skeleton called \"%1\".", wanted);
    }
    Character character;
    character.name = input.arguments.text("--name");
    character.skeleton = skeleton->id;
    return addCharacter(input.project, std::move(character));
}

Result<Project> duplicateNamedCharacter(const EditInput& input) {
    CharacterId copy;
    Result<Project> result = duplicateCharacter(input.project, input.character->id, input.number("--x", 1), &copy);
    if (result && input.arguments.has("--name")) {
        return renameCharacter(*result, copy, input.arguments.text("--name"));
    }
    return result;
}

const Registration addTrackVerb{[] {
    return editVerb("add-track", "Add an empty track, on top by default", EditScope::Character,
                    {textFlag("--name", "Its name"), trackIndexFlag()}, addNamedTrack);
}};

const Registration setTrackVerb{[] {
    return editVerb("set-track", "Rename, reorder, mute, solo or lock a track", EditScope::Track,
                    {textFlag("--name", "A new name"), trackIndexFlag(), onOffFlag("--mute", "Whether it is muted"),
                     onOffFlag("--solo", "Whether only solo tracks play"), onOffFlag("--lock", "Whether it is locked")},
                    applyTrackSettings);
}};

const Registration deleteTrackVerb{[] {
    return editVerb("delete-track", "Delete a track with its strips", EditScope::Track, {},
                    [](const EditInput& input) { return deleteTrack(input.project, input.track); });
}};

const Registration setActionVerb{[] {
    return editVerb("set-action", "Set the clip and the settings of a character's action", EditScope::Character,
                    {textFlag("--play", "The clip's name"),
                     wordFlag<BlendMode>("--blend", "How it combines with the tracks"),
                     numberFlag("--influence", "0 to 1"),
                     wordFlag<Extend>("--extend", "What it does outside its keys"),
                     {"--clear", Flag::Kind::Switch, "Leave the character with no action", false, {}}},
                    applyActionSettings);
}};

const Registration pushDownVerb{[] {
    return editVerb("push-down", "Turn a character's action into a strip on a new track", EditScope::Character, {},
                    [](const EditInput& input) { return pushDown(input.project, input.character->id); });
}};

const Registration addCharacterVerb{[] {
    return editVerb(
        "add-character", "Add a character with one empty track", EditScope::Project,
        {textFlag("--name", "Its name"), textFlag("--rig", "The name of its skeleton; the first by default")},
        addNamedCharacter);
}};

const Registration duplicateCharacterVerb{[] {
    return editVerb("duplicate-character", "Copy a character with its tracks", EditScope::Character,
                    {textFlag("--name", "The copy's name"), numberFlag("--x", "Metres to the side; 1 by default")},
                    duplicateNamedCharacter);
}};

const Registration renameCharacterVerb{[] {
    return editVerb("rename-character", "Rename a character", EditScope::Character,
                    {textFlag("--name", "The new name").required()}, [](const EditInput& input) {
                        return renameCharacter(input.project, input.character->id, input.arguments.text("--name"));
                    });
}};

const Registration placeCharacterVerb{[] {
    return editVerb("place-character", "Set where a character stands, with all that it plays", EditScope::Character,
                    {numberFlag("--x", "Metres to the side"), numberFlag("--y", "Metres upwards"),
                     numberFlag("--z", "Metres forwards"), numberFlag("--turn", "Degrees about the vertical")},
                    [](const EditInput& input) {
                        const auto& [at, turn] = input.character->place;
                        return placeCharacter(
                            input.project, input.character->id,
                            {{input.number("--x", at.x), input.number("--y", at.y), input.number("--z", at.z)},
                             toRadians(input.number("--turn", toDegrees(turn)))});
                    });
}};

const Registration deleteCharacterVerb{[] {
    return editVerb("delete-character", "Delete a character", EditScope::Character, {},
                    [](const EditInput& input) { return deleteCharacter(input.project, input.character->id); });
}};

} // namespace
} // namespace clipweave::cli
