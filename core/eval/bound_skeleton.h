#pragma once

#include "core/eval/mirror.h"
#include "core/math/placement.h"
#include "core/pose/kernels.h"
#include "core/rig/ground.h"

#include <memory>

namespace clipweave::eval {

/// What evaluation needs of a skeleton, worked out once and shared by all of its characters.
struct BoundSkeleton {
    static std::shared_ptr<const BoundSkeleton> of(const Shared<Skeleton>& skeleton);
    explicit BoundSkeleton(const Shared<Skeleton>& source);

    /// The slots that say where a bone is: its location and its rotation.
    std::array<pose::Slot, 2> rigidSlots(int bone) const {
        return {{{bone, Property::Location}, {bone, skeleton->bones[bone].rotationProperty()}}};
    }
    static bool isRigid(pose::Slot slot) { return belongsToBone(slot.property) && slot.property != Property::Scale; }
    pose::Slot twinOf(pose::Slot slot) const {
        if (slot.property == Property::Morph) {
            return {morphTwins[slot.owner], slot.property};
        }
        return {slot.bone() != noBone ? mirror.twinOf(slot.owner) : slot.owner, slot.property};
    }

    /// The value of any slot once `placement` has moved the root.
    ChannelValue placed(const Placement& placement, pose::Slot slot, const ChannelValue& value) const;
    /// Moves the root of a whole pose.
    void place(const Placement& placement, pose::Pose& pose) const;

    Shared<Skeleton> skeleton;
    pose::ChannelLayout layout;
    pose::Kinematics kinematics;
    Mirror mirror;
    std::vector<int> morphTwins;
    int root = 0;
    int body = 0;        ///< The hips, or the root: where the figure is, and which way it faces.
    Transform aboveRoot; ///< The root's parent in the world.
    Transform rootAxes;  ///< Takes the root's location to the world.
    Quat bodyAtRest;     ///< In the world, in the reference pose.
    std::optional<Quat> headAtRest;
    std::optional<rig::Soles> soles;
    pose::Pose ones;
};

} // namespace clipweave::eval
