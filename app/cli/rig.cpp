#include "app/cli/edit_verb.h"
#include "core/io/json_writer.h"
#include "core/motion/retarget.h"
#include "core/motion/roles.h"
#include "core/motion/strip_access.h"

#include <iostream>

namespace clipweave::cli {
namespace {

void writeRetargetedClips(JsonWriter& json, const Project& project, const Shared<Skeleton>& skeleton) {
    json.key("retargeted").beginArray(JsonWriter::Layout::Lines);
    for (const Shared<Clip>& clip : project.clips) {
        const Result<RetargetOrigin> origin = originOf(project, clip->id);
        if (!origin || origin->target != skeleton) {
            continue;
        }
        json.beginObject(JsonWriter::Layout::Lines).field("clip", clip->name).field("from", origin->source->name);
        json.field("unbound", unboundBones(*origin->clip, *origin->source, origin->map));
        json.key("bones").beginObject(JsonWriter::Layout::Lines);
        for (const BonePair& pair : origin->map) {
            json.field(pair.target, pair.source);
        }
        json.end().end();
    }
    json.end();
}

Status runRig(const Arguments& arguments) {
    const Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    const Shared<Skeleton>& skeleton = skeletonOf(*project, **character);
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines).field("skeleton", skeleton->name);
    json.key("roles").beginObject(JsonWriter::Layout::Lines);
    for (int role = 0; role < roleCount; ++role) {
        if (const int bone = skeleton->roles.bones[role]; bone != noBone) {
            json.field(toWord(static_cast<Role>(role)), skeleton->bones[bone].name);
        }
    }
    writeRetargetedClips(json.end(), *project, skeleton);
    std::cout << json.end().take();
    return {};
}

/// NAME=VALUE; the value may be empty.
Result<std::pair<std::string, std::string>> splitAssignment(const std::string& text) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos) {
        return badInput("--set \"%1\" has no \"=\".", text);
    }
    return std::pair{text.substr(0, equals), text.substr(equals + 1)};
}

Result<Project> editRoles(const EditInput& input) {
    const Skeleton& skeleton = *skeletonOf(input.project, *input.character);
    if (!input.arguments.has("--set") && !input.arguments.has("--guess")) {
        return badInput("Give --set or --guess.");
    }
    Result<Project> edited = input.arguments.has("--guess") ? resetRoles(input.project, skeleton.id) : input.project;
    for (const std::string& text : input.arguments.texts("--set")) {
        const auto assignment = splitAssignment(text);
        CLIPWEAVE_TRY(assignment);
        const std::optional<Role> role = fromWord<Role>(assignment->first);
        if (!role) {
            return badInput("\"%1\" is no role. Roles are words such as hips, head and left_thigh.", assignment->first);
        }
        const int bone = skeleton.findBone(assignment->second);
        if (bone == noBone && !assignment->second.empty()) {
            return badInput("The skeleton \"%1\" has no bone \"%2\".", skeleton.name, assignment->second);
        }
        CLIPWEAVE_TRY(edited);
        edited = setRole(*edited, skeleton.id, *role, bone);
    }
    return edited;
}

Result<Project> editBoneMap(const EditInput& input) {
    const Arguments& given = input.arguments;
    const Result<ClipStrip> strip = findEditableClipStrip(input.project, input.strips.front());
    CLIPWEAVE_TRY(strip);
    const ClipId clip = strip->clip->id;
    const Result<RetargetOrigin> origin = originOf(input.project, clip);
    CLIPWEAVE_TRY(origin);
    Result<BoneMap> map = given.has("--guess") ? guessBoneMap(*origin->source, *origin->target) : origin->map;
    if (given.has("--map")) {
        map = loadBoneMap(pathFromText(given.text("--map")));
        CLIPWEAVE_TRY(map);
    }
    for (const std::string& text : given.texts("--set")) {
        const auto assignment = splitAssignment(text);
        CLIPWEAVE_TRY(assignment);
        if (origin->target->findBone(assignment->first) == noBone) {
            return badInput("The skeleton \"%1\" has no bone \"%2\".", origin->target->name, assignment->first);
        }
        bindBone(*map, assignment->first, assignment->second);
    }
    return remapClips(input.project, given.has("--all") ? clipsRetargetedLike(input.project, clip) : std::vector{clip},
                      *map);
}

const Registration rigCommand{[] {
    return Command{"rig", "Print a skeleton's roles, and the bone maps of the clips retargeted to it",
                   inputFlags() + Flags{characterFlag()}, runRig};
}};

const Registration rolesVerb{[] {
    return editVerb("roles", "Say which bones are a character's hips, legs and so on", EditScope::Character,
                    {{"--set", Flag::Kind::Texts, "ROLE=BONE; nothing after the = clears the role", false, {}},
                     {"--guess", Flag::Kind::Switch, "Guess them all again first", false, {}}},
                    editRoles);
}};

const Registration boneMapVerb{[] {
    return editVerb("bone-map", "Retarget a strip's clip again with a corrected map", EditScope::Strip,
                    {{"--set", Flag::Kind::Texts, "TARGET=SOURCE; nothing after the = unbinds the bone", false, {}},
                     textFlag("--map", "A saved bone map to start from"),
                     {"--guess", Flag::Kind::Switch, "Start from a new guess", false, {}},
                     {"--all", Flag::Kind::Switch, "Also the other clips from the same skeleton", false, {}}},
                    editBoneMap);
}};

} // namespace
} // namespace clipweave::cli
