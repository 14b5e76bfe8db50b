#pragma once

#include "core/base/errors.h"
#include "core/eval/bound_skeleton.h"

namespace clipweave::eval {

struct ModifierInput {
    const BoundSkeleton& rig;
    Frame frame = 0;
    double weight = 1; ///< Below 1 only on a track, where it fades with its strips.
    std::span<const pose::WorldPose* const>
        read{};      ///< By BoundStack::inputs; only those of its ModifierUse are sure to be set.
    double turn = 0; ///< On a track: radians by which its strips have been turned on the floor.
};

/// Changes the pose that the layers under it give. It is immutable, and is called from many threads.
class Modifier {
public:
    virtual ~Modifier() = default;

    /// For a refusal, such as "foot lock".
    virtual Message name() const = 0;
    /// It is not applied at other frames, and what it reads is not played for it.
    virtual bool actsAt(Frame) const { return true; }
    virtual void apply(const ModifierInput& input, pose::Pose& pose) const = 0;

    /// What a slot must be before `apply` to be `value` after it, as far as that can be said of the slot alone.
    virtual ChannelValue undo(const BoundSkeleton&, pose::Slot, const ChannelValue& value) const { return value; }
    /// Whether it may change a slot in a way that `undo` does not take back. Keying searches for such values.
    virtual bool holds(const BoundSkeleton&, pose::Slot) const { return false; }
};

/// One of the modifiers that follow an object's stack.
struct ModifierUse {
    std::shared_ptr<const Modifier> modifier;
    std::vector<size_t> inputs{}; ///< The other objects that it reads, as indices into BoundStack::inputs.
};

} // namespace clipweave::eval
