#pragma once

#include "core/model/project.h"
#include "core/motion/bone_map.h"

#include <span>

namespace clipweave::motion {

/// The limit of Retargeting::armSpacing, either way.
constexpr double mostArmSpacing = toRadians(45);

/// `clip`, made for `source`, as a new clip for `target`. Bones turn from the reference pose as they did, travel is
/// scaled by the length of the legs, and the feet are as far off the ground as they were. Between two skeletons of one
/// hierarchy the curves that need no change are shared. `how.source` is not read.
Clip retargetClip(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
                  const Retargeting& how, double fps);

/// What a retargeted clip was made from.
struct RetargetOrigin {
    Shared<Clip> clip;
    Shared<Skeleton> source;
    Shared<Skeleton> target;
    BoneMap map;
};

/// Fails if the clip was not retargeted, or its source is gone.
Result<RetargetOrigin> originOf(const Project& project, ClipId retargeted);

/// The retargeted clips that go between the same two skeletons as this one, itself included.
std::vector<ClipId> clipsRetargetedLike(const Project& project, ClipId retargeted);

/// Makes retargeted clips again from their sources, with `map`. Their strips stay, and so do the user's keys.
Result<Project> remapClips(const Project& project, std::span<const ClipId> retargeted, const BoneMap& map);

/// The same with other settings for the arms. One that is unset stays as it is.
Result<Project> refitArms(const Project& project, std::span<const ClipId> retargeted, std::optional<bool> keepsContact,
                          std::optional<double> armSpacing);

/// Makes the clips again that were retargeted from or onto a skeleton whose roles have changed since `before`.
/// Their maps are guessed anew, but for the bones that the user has bound.
Result<Project> followRoles(const Project& before, const Project& project, SkeletonId skeleton);

/// `rollReferenceBone`, and the clips that were retargeted from or onto that skeleton are made again.
Result<Project> correctRoll(const Project& project, SkeletonId skeleton, int bone, double radians);

} // namespace clipweave::motion
