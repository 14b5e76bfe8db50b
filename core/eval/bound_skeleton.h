#pragma once

#include "core/eval/mirror.h"
#include "core/math/placement.h"
#include "core/pose/kernels.h"

#include <memory>
#include <unordered_map>

namespace clipweave {

inline constexpr std::array allProperties{Property::Location, Property::Rotation, Property::RotationEuler,
                                          Property::Scale};

/// What evaluation needs of a skeleton, worked out once and shared by all of its characters.
struct BoundSkeleton {
    static std::shared_ptr<const BoundSkeleton> of(const Shared<Skeleton>& skeleton);
    explicit BoundSkeleton(const Shared<Skeleton>& source);

    /// `noBone` if the skeleton has no such bone, or if the bone does not play that kind of rotation.
    int boneOf(const Channel& channel) const;
    int boneNamed(std::string_view name) const;

    /// A value of the root once `placement` has moved it. Scales do not change.
    ChannelValue placed(const Placement& placement, Property property, const ChannelValue& value) const;
    /// Moves the root of a whole pose.
    void place(const Placement& placement, Pose& pose) const;

    Shared<Skeleton> skeleton;
    Kinematics kinematics;
    Mirror mirror;
    int root = 0;
    int body = 0;        ///< The hips, or the root: where the figure is, and which way it faces.
    Transform aboveRoot; ///< The root's parent in the world.
    Transform rootAxes;  ///< Takes the root's location to the world.
    Quat bodyAtRest;     ///< In the world.
    Pose ones;
    std::vector<Segment> segments; ///< All that any bone plays.
    std::unordered_map<std::string_view, int> bonesByName;
};

} // namespace clipweave
