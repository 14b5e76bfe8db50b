#pragma once

#include "core/pose/two_bone_ik.h"
#include "core/posing/gizmo_drag.h"

#include <map>
#include <span>

namespace clipweave::posing {

/// The arm or leg that `bone` ends, or is the elbow or knee of.
std::optional<rig::Limb> limbMovedBy(const Skeleton& skeleton, int bone);

/// Moves a bone through the world. With `usesIk`, a hand or foot takes its limb along, and an elbow or knee
/// swings about the line from the limb's start to its end.
void moveBone(const Skeleton& skeleton, pose::Pose& pose, int bone, const Vec3& move, bool usesIk);

/// Applies a drag to bones. Each turns and scales about its own joint, and one under another moves only with it.
/// `axes` are the gizmo's; scaling along one of them goes to each bone's own nearest axis.
pose::Pose changeBones(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones,
                       const GizmoChange& change, const Quat& axes, bool usesIk);

/// Bones' properties, relative to rest, by name.
struct CopiedPose {
    std::map<std::string, Transform> bones;
    bool isWhole = false;
};

/// No bones means all of them.
CopiedPose copyPose(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones);
/// Sets the bones that both have. A whole pose lands where the figure stands, facing as it does.
pose::Pose pastePose(const Skeleton& skeleton, const pose::Pose& pose, const CopiedPose& copied);

/// Puts one kind of property, or all, back to rest. No bones means the whole figure, which stays where it is.
pose::Pose resetPose(const Skeleton& skeleton, const pose::Pose& pose, std::span<const int> bones,
                     std::optional<GizmoKind> only = {});

/// The channel that dragging a bone changes most. With IK, moving a hand turns the upper arm.
Channel channelChangedBy(const Skeleton& skeleton, int bone, GizmoKind kind, bool usesIk);

} // namespace clipweave::posing
