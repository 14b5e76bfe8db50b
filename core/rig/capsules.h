#pragma once

#include "core/rig/figure_pose.h"

namespace clipweave::rig {

/// All points within `radius` of a line segment that moves with a bone.
struct Capsule {
    int bone = noBone;
    Vec3 from; ///< In the bone.
    Vec3 to;
    double radius = 0; ///< Metres.

    /// A point of the segment in the world, from 0 to 1.
    Vec3 axisAt(const FigurePose& pose, double along) const { return pose[bone] * lerp(from, to, along); }
    /// How far along the segment its nearest point to `point` is.
    double nearest(const FigurePose& pose, const Vec3& point) const;
    /// From the surface to `point`; negative inside.
    double distanceTo(const FigurePose& pose, const Vec3& point) const {
        return distance(point, axisAt(pose, nearest(pose, point))) - radius;
    }
};

/// The bulk of a figure. The same index is the same part of the body on every rig.
struct BodyCapsules {
    static constexpr size_t trunkCount = 4;

    /// Fitted to the skinned mesh, or to the skeleton's proportions where there is none. The skeleton needs its
    /// reference pose. Unset unless it is a figure on two legs, with two arms and a head.
    static std::optional<BodyCapsules> of(const Skeleton& skeleton);

    std::vector<Capsule> body;    ///< The trunk from the hips up, each lying across it; the head; the thighs.
    std::array<Capsule, 2> palms; ///< Spheres.
    double armRadius = 0;
};

} // namespace clipweave::rig
