#pragma once

#include "core/rig/figure_pose.h"

// The steps of `findReferencePose`. Each needs a skeleton with hips.

namespace clipweave::rig {

/// The nearest of the 24 rotations that take axes to axes.
Quat nearestQuarterTurns(const Quat& turn);

/// The pose in which the mesh was modelled. Unset if the joints are no skin of this figure, as those of props are not.
std::optional<FigurePose> bindPose(const Skeleton& skeleton, std::span<const MeshJoint> joints);

/// Poses from all over the clips; none if they have no curves.
std::vector<FigurePose> samplePoses(const Skeleton& skeleton, std::span<const Shared<Clip>> clips);

/// The axis about which a knee or an elbow bends.
struct Hinge {
    Vec3 inUpper; ///< A unit vector in the axes of the upper bone.
    Vec3 inLower;
    bool isSure = false; ///< Whether the joint bends far enough, and always the same way.
};

Hinge hingeOf(const Limb& limb, std::span<const FigurePose> poses);

/// The direction of that axis in a T-pose that faces +Z, for the limb that starts with `upper`.
Vec3 hingeInTPose(Role upper);

/// A T-pose that faces +Z, from how a figure with two legs moves. Adds the bones that the motion says little about.
FigurePose poseFromMotion(std::span<const FigurePose> poses, std::vector<int>& inDoubt);

/// For a rest pose with every bone along its own X axis and no motion to go by: raises the trunk, facing +Z.
void unfold(FigurePose& pose);

/// Makes a T-pose of a figure that stands facing +Z. `keepsWrists` trusts how the hands were modelled.
void straighten(FigurePose& pose, bool keepsWrists);

} // namespace clipweave::rig
