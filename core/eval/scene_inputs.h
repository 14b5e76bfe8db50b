#pragma once

#include "core/eval/bound_stack.h"

#include <forward_list>

namespace clipweave::eval {

/// The poses of the objects that a stack's modifiers read at one frame. Each is played once, when it is first needed.
class SceneInputs {
public:
    explicit SceneInputs(Frame frame) : frame_(frame) {}

    /// Hands over a pose that is played already. It must outlive this.
    void provide(const BoundStack& stack, const pose::WorldPose& world) { known_.emplace_back(&stack, &world); }
    /// With all of its modifiers.
    const pose::WorldPose& worldOf(const BoundStack& stack);
    /// To the result of the stack's layers.
    void applyModifiers(const BoundStack& stack, pose::Pose& pose);

private:
    Frame frame_;
    std::vector<std::pair<const BoundStack*, const pose::WorldPose*>> known_;
    std::forward_list<pose::WorldPose> played_;
};

/// Where a target is in the world. `object` is the pose of its object, or null if it has none, and `bone` its bone.
Transform targetInWorld(const Target& target, const pose::WorldPose* object, int bone);
/// The index of a target's bone.
int boneOfTarget(const Target& target, const Skeleton& skeleton);

} // namespace clipweave::eval
