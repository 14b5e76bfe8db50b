#include "app/cli/project_io.h"
#include "core/keys/falloff.h"
#include "core/keys/keying_set.h"
#include "core/keys/layers.h"
#include "core/keys/poses.h"
#include "core/model/lookup.h"

#include <numeric>

namespace clipweave::cli {
namespace {

using CharacterVerb = Result<Project> (*)(const Project&, const Shared<Character>&, const Arguments&);

Command layerCommand(std::string name, std::string summary, const Flags& own, CharacterVerb verb) {
    const auto run = [verb](const Arguments& arguments) -> Status {
        const auto project = openInput(arguments);
        CLIPWEAVE_TRY(project);
        const auto character = pickCharacter(*project, arguments);
        CLIPWEAVE_TRY(character);
        const auto edited = verb(*project, *character, arguments);
        CLIPWEAVE_TRY(edited);
        return writeOutput(*edited, arguments);
    };
    return {std::move(name), std::move(summary), inputFlags() + Flags{characterFlag()} + own + Flags{outputFlag()},
            run};
}

/// Those that --bones names, or all.
Result<std::vector<int>> posedBones(const Skeleton& skeleton, const Arguments& arguments) {
    std::vector<int> bones;
    for (const std::string& name : listedBones(arguments, skeleton)) {
        bones.push_back(skeleton.findBone(name));
        if (bones.back() == noBone) {
            return badInput("--bones: the skeleton \"%1\" has no bone \"%2\".", skeleton.name, name);
        }
    }
    if (bones.empty()) {
        bones.resize(skeleton.bones.size());
        std::iota(bones.begin(), bones.end(), 0);
    }
    return bones;
}

Result<Project> addLayerVerb(const Project& project, const Shared<Character>& character, const Arguments& arguments) {
    const auto layer =
        addLayer(project, character->id, arguments.range("--frames").value_or(project.range), arguments.text("--name"));
    CLIPWEAVE_TRY(layer);
    return layer->project;
}

Result<Project> savePoseVerb(const Project& project, const Shared<Character>& character, const Arguments& arguments) {
    const Evaluator evaluator(project, character);
    const auto bones = posedBones(evaluator.skeleton(), arguments);
    CLIPWEAVE_TRY(bones);
    const Pose pose = evaluator.poseAt(arguments.number("--frame").value_or(0));
    const auto saved = savePose(project, character->id, pose, *bones, arguments.text("--name"));
    CLIPWEAVE_TRY(saved);
    return saved->project;
}

/// `played`, with the first pose of the clip that --pose names on those of `bones` that it has curves for.
Result<Pose> wantedPose(const Project& project, const Skeleton& skeleton, const std::vector<int>& bones, Pose played,
                        const Arguments& arguments) {
    if (!arguments.has("--pose")) {
        return played;
    }
    const auto clip = clipNamed(project, arguments.text("--pose"));
    CLIPWEAVE_TRY(clip);
    const Pose pose = Evaluator(findById(project.skeletons, skeleton.id), *clip).poseAt((*clip)->span().first);
    for (const ClipCurve& entry : (*clip)->curves) {
        const int bone = skeleton.findBone(entry.channel.bone);
        if (std::ranges::find(bones, bone) != bones.end()) {
            played.set(bone, entry.channel.property, pose.get(bone, entry.channel.property));
        }
    }
    return played;
}

Result<Project> keyPoseVerb(const Project& project, const Shared<Character>& character, const Arguments& arguments) {
    KeyRequest request{{character->id,
                        {},
                        !arguments.has("--no-upper"),
                        arguments.has("--all-users") ? KeyScope::AllUsers : KeyScope::Strip},
                       arguments.number("--frame").value_or(0),
                       {},
                       0};
    if (arguments.has("--strip")) {
        const auto strip = stripNamed(*character, arguments.text("--strip"));
        CLIPWEAVE_TRY(strip);
        request.destination.strip = *strip;
    }
    const Evaluator evaluator(project, character);
    const auto bones = posedBones(evaluator.skeleton(), arguments);
    CLIPWEAVE_TRY(bones);
    const Pose played = evaluator.poseAt(request.frame, viewFor(project, request.destination));
    const auto posed = wantedPose(project, evaluator.skeleton(), *bones, played, arguments);
    CLIPWEAVE_TRY(posed);
    const KeyingSet set = arguments.word<KeyingSet>("--keying-set").value_or(KeyingSet::Changed);
    request.targets = keyTargets(evaluator.skeleton(), set, *posed, played, *bones);

    const bool onNewLayer = arguments.has("--new-layer");
    request.falloff =
        arguments.number("--falloff")
            .value_or(onNewLayer ? usualFalloff(project.fps) : defaultFalloff(project, request.destination));
    if (!onNewLayer) {
        return keyThroughStack(project, request);
    }
    CLIPWEAVE_TRY(refuseFlags(arguments, {"--strip", "--no-upper", "--all-users"}, "a new layer"));
    const auto layer = keyOnNewLayer(project, request, project.range);
    CLIPWEAVE_TRY(layer);
    return layer->project;
}

const Registration addLayerRegistration{[] {
    return layerCommand("edit add-layer", "Add an empty Combine strip on a new top track",
                        {{"--frames", Flag::Kind::Range, "Its span; the project's range by default"},
                         {"--name", Flag::Kind::Text, "Of its track, strip and clip; Layer by default"}},
                        addLayerVerb);
}};

const Registration savePoseRegistration{[] {
    return layerCommand("edit save-pose", "Keep the pose at a frame as a one-frame clip",
                        {Flag{"--frame", Flag::Kind::Number, "In the scene"}.required(),
                         {"--bones", Flag::Kind::Text, "Only these, such as A,B"},
                         {"--name", Flag::Kind::Text, "Of the clip; Pose by default"}},
                        savePoseVerb);
}};

const Registration keyPoseRegistration{[] {
    return layerCommand(
        "edit key-pose", "Key a saved pose, or hold the one that plays, through the stack",
        {Flag{"--frame", Flag::Kind::Number, "In the scene"}.required(),
         {"--pose", Flag::Kind::Text, "The clip whose first pose to key; by default the pose that plays"},
         {"--strip", Flag::Kind::Text, "Where the keys go; by default the character's action"},
         {"--new-layer", Flag::Kind::Switch, "Key on a new layer over all tracks instead"},
         {"--no-upper", Flag::Kind::Switch, "Leave out the tracks above the strip"},
         {"--all-users", Flag::Kind::Switch, "Key every strip that plays the clip, not this one alone"},
         wordFlag<KeyingSet>("--keying-set", "Which channels; changed by default"),
         {"--bones", Flag::Kind::Text, "Only these, such as A,B"},
         {"--falloff", Flag::Kind::Number, "Frames to each side; a third of a second on dense clips and new layers"}},
        keyPoseVerb);
}};

} // namespace
} // namespace clipweave::cli
