#pragma once

#include "core/model/project.h"
#include "core/motion/bone_map.h"

#include <span>

namespace clipweave {

/// `clip`, made for `source`, as a new clip for `target`. Limbs point the way they did, travel is scaled by the length
/// of the legs, and the feet are as far off the floor as they were. Between two skeletons of one hierarchy only the
/// travel is made anew, and the other curves are shared.
Clip retargetClip(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
                  const BoneMap& map);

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

} // namespace clipweave
