#include "app/cli/edit_verb.h"
#include "core/model/lookup.h"
#include "core/posing/pose_edits.h"
#include "core/render/mesh_parts.h"
#include "core/solve/keying.h"

namespace clipweave::cli {
namespace {

Result<Project> editMeshParts(const EditInput& input) {
    const Skeleton& skeleton = *skeletonOf(input.project, *input.character);
    if (!skeleton.mesh) {
        return badInput("\"%1\" has no mesh.", input.character->name);
    }
    const auto& parts = skeleton.mesh->parts;
    std::string known;
    for (const MeshPart& part : parts) {
        known += (known.empty() ? "" : ", ") + part.name;
    }
    if (!input.arguments.has("--show") && !input.arguments.has("--hide")) {
        return badInput("Give --show or --hide. The mesh's parts are: %1.", known);
    }
    Result<Project> project = input.project;
    for (const bool visible : {false, true}) {
        const auto isPart = [&](const std::string& name) {
            return std::ranges::find(parts, name, &MeshPart::name) != parts.end();
        };
        for (const std::string& name : input.arguments.list(visible ? "--show" : "--hide", isPart)) {
            if (!isPart(name)) {
                return badInput("The mesh has no part \"%1\". Its parts are: %2.", name, known);
            }
            for (size_t part = 0; part < parts.size() && project; ++part) {
                if (parts[part].name == name) {
                    project = showMeshPart(*project, skeleton.id, part, visible);
                }
            }
        }
    }
    return project;
}

Result<Vec3> readReachGoal(const Arguments& arguments) {
    const auto fields = arguments.list("--to");
    Vec3 goal;
    for (int axis = 0; axis < 3; ++axis) {
        const auto value = fields.size() == 3 ? parseNumber(fields[axis]) : std::nullopt;
        if (!value) {
            return badInput("--to takes a place in the world, X,Y,Z in metres, not \"%1\".", arguments.text("--to"));
        }
        goal[axis] = *value;
    }
    return goal;
}

Result<Project> editReach(const EditInput& input) {
    const Evaluator evaluator(input.project, input.character);
    const Skeleton& skeleton = evaluator.skeleton();
    const int bone = skeleton.findBone(input.arguments.text("--bone"));
    const auto limb = limbMovedBy(skeleton, bone);
    if (!limb || limb->end != bone) {
        return badInput("\"%1\" is not a hand or a foot of \"%2\".", input.arguments.text("--bone"),
                        input.character->name);
    }
    const auto goal = readReachGoal(input.arguments);
    CLIPWEAVE_TRY(goal);

    KeyRequest request{
        {input.character->id, input.strips.front(), true}, input.number("--frame"), {}, input.number("--falloff")};
    Pose pose = evaluator.poseAt(request.frame);
    moveBone(skeleton, pose, bone, *goal - boneInWorld(skeleton, pose, bone).translation, true);
    if (const double gap = distance(*goal, boneInWorld(skeleton, pose, bone).translation); gap > 0.001) {
        printWarnings({message("\"%1\" stops %2 m short of that place, which is out of its reach.",
                               skeleton.bones[bone].name, gap)});
    }
    for (const int turned : {limb->upper, limb->lower, limb->end}) {
        const Property rotation = skeleton.bones[turned].rotationProperty();
        request.targets.push_back({turned, rotation, pose.get(turned, rotation)});
    }
    return keyThroughStack(input.project, request);
}

const Registration meshPartsRegistration{[] {
    return editVerb("mesh-parts", "Show or hide parts of a character's mesh", EditScope::Character,
                    {textFlag("--show", "Parts by name, with commas between"),
                     textFlag("--hide", "Parts by name, with commas between")},
                    editMeshParts);
}};

const Registration reachRegistration{[] {
    return editVerb("reach", "Key a hand or a foot to a place, with the limb following by IK", EditScope::Strip,
                    {textFlag("--bone", "The hand or foot").required(),
                     textFlag("--to", "X,Y,Z in the world, in metres").required(),
                     numberFlag("--frame", "The scene frame of the key").required(),
                     numberFlag("--falloff", "Scene frames to each side over which the edit eases")},
                    editReach);
}};

} // namespace
} // namespace clipweave::cli
