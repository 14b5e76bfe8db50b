#include "core/eval/scene_inputs.h"

#include "core/eval/layers.h"

namespace clipweave::eval {

const pose::WorldPose& SceneInputs::worldOf(const BoundStack& stack) {
    for (const auto& [played, world] : known_) {
        if (played == &stack) {
            return *world;
        }
    }
    Layers layers;
    pose::Pose pose;
    resolveStack(stack, frame_, {}, layers);
    playLayers(*stack.rig, layers, pose);
    applyModifiers(stack, pose);
    provide(stack, played_.emplace_front(stack.rig->kinematics.toWorld(pose)));
    return *known_.back().second;
}

void SceneInputs::applyModifiers(const BoundStack& stack, pose::Pose& pose) {
    std::vector<const pose::WorldPose*> read(stack.inputs.size());
    for (const ModifierUse& use : stack.modifiers) {
        if (use.modifier->actsAt(frame_)) {
            for (const size_t input : use.inputs) {
                read[input] = &worldOf(*stack.inputs[input]);
            }
            use.modifier->apply({*stack.rig, frame_, 1, read}, pose);
        }
    }
}

Transform targetInWorld(const Target& target, const pose::WorldPose* object, int bone) {
    const Transform own{target.point, target.rotation};
    return object ? Transform{object->position(bone), object->rotation(bone)} * own : own;
}

int boneOfTarget(const Target& target, const Skeleton& skeleton) {
    return std::max(0, skeleton.findBone(target.bone));
}

} // namespace clipweave::eval
