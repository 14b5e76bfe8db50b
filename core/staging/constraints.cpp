#include "core/staging/constraints.h"

#include "core/constraints/reach.h"
#include "core/edit/rows.h"
#include "core/eval/scene_inputs.h"
#include "core/model/names.h"
#include "core/rig/bone_names.h"
#include "core/rig/reference_pose.h"

namespace clipweave::staging {
namespace {

Status checkPin(const Project& project, const Character& character, const Constraint& pin) {
    const Skeleton& skeleton = *skeletonOf(project, character);
    const constraints::Reach reach(skeleton);
    const int end = skeleton.findBone(pin.bone);
    if (!reach.isEnd(end)) {
        return badInput("Only a hand or a foot can be pinned, and \"%1\" is neither. Motion > Bone Roles says which "
                        "bones those are.",
                        pin.bone);
    }
    if (pin.target.object == character.id && reach.isInLimb(end, eval::boneOfTarget(pin.target, skeleton))) {
        return badInput("\"%1\" cannot be pinned to a bone of its own limb.", pin.bone);
    }
    return {};
}

Transform targetOn(const eval::Evaluator* object, const Target& target, Frame frame) {
    const pose::WorldPose world = object ? object->worldAt(frame) : pose::WorldPose{};
    return eval::targetInWorld(target, object ? &world : nullptr,
                               object ? eval::boneOfTarget(target, object->skeleton()) : noBone);
}

/// In the reference pose the palm is down, and the thumb is in front.
Transform gripOf(const Skeleton& skeleton, int hand, Side side) {
    const rig::FigurePose pose = rig::referencePose(skeleton);
    const int forearm = skeleton.roles[onSide(Role::LeftForearm, side)];
    const Vec3 along = forearm != noBone ? pose.way(forearm, hand) : Vec3{};
    const Vec3 front = fromHeading(pose.heading()) * Vec3{0, 0, 1};
    const Vec3 across = cross(front, rig::upwards) * (side == Side::Left ? -1 : 1);
    const Quat toHand = inverse(pose[hand].rotation);
    return {toHand * (along * 0.3 - rig::upwards * (0.1 * length(along))),
            toHand * fromAxes(across, front, cross(across, front))};
}

} // namespace

Result<Project> putConstraint(const Project& project, CharacterId character, Constraint constraint) {
    const auto index = edit::findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    CLIPWEAVE_TRY(edit::checkName(constraint.name));
    const Constraint* known = findConstraint(*project.characters[*index], constraint.id);
    if (known && *known == constraint) {
        return project;
    }
    const Shared<Character>& target = findById(project.characters, constraint.target.object);
    const bool isAboutProp = target && (kindOf(project, *target) == ObjectKind::Prop) !=
                                           (kindOf(project, *project.characters[*index]) == ObjectKind::Prop);
    Project result = project;
    Character& owner = result.characters[*index].edit();
    if (constraint.kind == ConstraintKind::Pin &&
        (!known || known->bone != constraint.bone || known->target != constraint.target)) {
        CLIPWEAVE_TRY(checkPin(project, owner, constraint));
    }
    if (known) {
        *std::ranges::find(owner.constraints, constraint.id, &Constraint::id) = std::move(constraint);
    } else {
        constraint.name = uniqueName(constraint.name, [&](const std::string& name) {
            return std::ranges::count(owner.constraints, name, &Constraint::name) > 0;
        });
        owner.constraints.push_back(std::move(constraint));
    }
    CLIPWEAVE_TRY(validateConstraints(result, owner));
    if (const Result<EvaluationOrder> order = evaluationOrder(result); !order) {
        return isAboutProp ? badInput("%1. A pin on a prop has to start before its character picks the prop up.",
                                      order.error().message)
                           : order.error();
    }
    return result;
}

Result<Project> deleteConstraint(const Project& project, CharacterId character, ConstraintId constraint) {
    const auto index = edit::findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    Project result = project;
    std::erase_if(result.characters[*index].edit().constraints,
                  [&](const Constraint& own) { return own.id == constraint; });
    return result;
}

int boneByNameOrRole(const Skeleton& skeleton, std::string_view word) {
    const int named = skeleton.findBone(word);
    const std::optional<Role> role = fromWord<Role>(word);
    return named == noBone && role ? skeleton.roles[*role] : named;
}

Transform targetAt(const Project& project, const Target& target, Frame frame) {
    const Shared<Character>& object = findById(project.characters, target.object);
    const std::optional<eval::Evaluator> player =
        object ? std::optional(eval::Evaluator(project, object)) : std::nullopt;
    return targetOn(player ? &*player : nullptr, target, frame);
}

Transform targetAt(const eval::SceneEvaluator& scene, const Target& target, Frame frame) {
    return targetOn(scene.find(target.object), target, frame);
}

Target movedOnto(const Project& project, Target target, const Transform& inWorld, Frame frame) {
    const Transform own = inverse(targetAt(project, {target.object, target.bone}, frame)) * inWorld;
    target.point = own.translation;
    target.rotation = normalised(own.rotation);
    return target;
}

Target socketOn(const Project& project, const Character& carrier, int bone) {
    const Skeleton& skeleton = *skeletonOf(project, carrier);
    for (int child = bone + 1; child < skeleton.boneCount(); ++child) {
        const int parent = skeleton.bones[child].parent;
        const bool isNear = parent == bone || (parent != noBone && skeleton.bones[parent].parent == bone);
        if (isNear && rig::parseBoneName(skeleton.bones[child].name)
                          .mentions({"socket", "slot", "weapon", "prop", "grip", "attach"})) {
            return {carrier.id, skeleton.bones[child].name};
        }
    }
    for (const Side side : rig::bothSides) {
        if (skeleton.roles[onSide(Role::LeftHand, side)] == bone) {
            const Transform grip = gripOf(skeleton, bone, side);
            return {carrier.id, skeleton.bones[bone].name, grip.translation, normalised(grip.rotation)};
        }
    }
    return {carrier.id, skeleton.bones[bone].name};
}

Shortfall shortfallOf(const eval::Evaluator& character, const Constraint& pin) {
    Shortfall shortfall;
    const int end = character.skeleton().findBone(pin.bone);
    if (pin.kind != ConstraintKind::Pin || pin.mute || pin.influence < 1 || end == noBone) {
        return shortfall;
    }
    const eval::BoundStack& stack = character.stack();
    const eval::BoundStack* object = pin.target.object == stack.character->id ? &stack : nullptr;
    // A prop that is about to be picked up is there only unfinished, and has the fewest modifiers as the pin sees it.
    for (const auto& input : stack.inputs) {
        if (input->character->id == pin.target.object &&
            (!object || input->isFinished ||
             (!object->isFinished && input->modifiers.size() < object->modifiers.size()))) {
            object = input.get();
        }
    }
    const int bone = object ? eval::boneOfTarget(pin.target, *object->rig->skeleton) : noBone;
    constexpr double mostSteps = 300;
    const auto steps = static_cast<int>(std::clamp(std::ceil(pin.frames.length()), 1.0, mostSteps));
    const Frame step = pin.frames.length() / steps;
    bool wasShort = false;
    for (int index = 0; index <= steps; ++index) {
        const Frame frame = pin.frames.first + step * index;
        eval::SceneInputs scene(frame);
        const Vec3 target =
            eval::targetInWorld(pin.target, object ? &scene.worldOf(*object) : nullptr, bone).translation;
        const double miss = distance(scene.worldOf(stack).position(end), target);
        const bool isShort = miss > 1e-3;
        if (isShort && !wasShort) {
            shortfall.frames.push_back({frame, frame});
        }
        if (isShort) {
            shortfall.frames.back().last = frame;
            shortfall.metres = std::max(shortfall.metres, miss);
        }
        wasShort = isShort;
    }
    return shortfall;
}

} // namespace clipweave::staging
