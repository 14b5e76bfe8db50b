#include "core/solve/leverage.h"

namespace clipweave::solve {

Leverage::Leverage(const Skeleton& skeleton, const pose::WorldPose& pose)
    : reach_(skeleton.bones.size(), 0.03), parentScale_(skeleton.bones.size(), 1) {
    for (int bone = skeleton.boneCount(); bone-- > 0;) {
        const Bone& spec = skeleton.bones[bone];
        reach_[bone] = std::max(reach_[bone], length(pose.matrices[bone].direction(spec.tip.value_or(Vec3{}))));
        if (spec.parent != noBone) {
            const double viaBone = reach_[bone] + distance(pose.position(bone), pose.position(spec.parent));
            reach_[spec.parent] = std::max(reach_[spec.parent], viaBone);
            parentScale_[bone] = std::max(1e-9, length(pose.matrices[spec.parent].column(0)));
        }
    }
}

} // namespace clipweave::solve
