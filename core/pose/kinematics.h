#pragma once

#include "core/pose/pose.h"

#include <array>
#include <vector>

namespace clipweave::pose {

/// Every bone in the world, and all else that it takes to draw a character.
struct WorldPose {
    std::vector<Matrix> matrices;                ///< Exact under uneven scale too.
    std::vector<std::array<float, 4>> rotations; ///< w x y z: the product of the rotations down the chain.
    std::vector<float> morphs{};                 ///< The weights of Skeleton::morphs.
    std::vector<float> visibilities{};           ///< Of Skeleton::visibilities; see `isOn`.

    int boneCount() const { return static_cast<int>(matrices.size()); }
    Vec3 position(int bone) const { return matrices[bone].column(3); }
    Quat rotation(int bone) const {
        const auto& q = rotations[bone];
        return clipweave::normalised(Quat{q[0], q[1], q[2], q[3]});
    }
};

/// Forward kinematics for one skeleton. Build it once; `toWorld` is safe to call from many threads.
class Kinematics {
public:
    explicit Kinematics(const Skeleton& skeleton);

    /// Allocates only when `world` grows. A pose of bones alone leaves the scalars at rest.
    void toWorld(const Pose& pose, WorldPose& world) const;
    WorldPose toWorld(const Pose& pose) const;

private:
    Pose rest_; ///< Rest transforms, laid out as a pose.
    std::vector<int> parents_;
    std::vector<std::pair<int, RotationMode>> eulerBones_;
    std::vector<float> restMorphs_;
    std::vector<float> restVisibilities_;
};

} // namespace clipweave::pose
