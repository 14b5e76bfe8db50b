#pragma once

#include "core/io/export_job.h"

namespace clipweave::io::fbx_writer {

/// One character's poses in one take, at the times that get keys.
struct FbxSamples {
    std::vector<double> seconds;
    std::vector<pose::Pose> poses;
};

/// The scene's samples and, if the take is a clip with its own keys, their times too.
std::vector<Frame> fbxKeyFrames(const BakedTake& take);

FbxSamples sampleForFbx(const eval::BakedScene& scene, size_t who, const std::vector<Frame>& frames);

/// The keys of one property: up to three numbers each.
struct FbxKeys {
    std::vector<double> seconds;
    std::vector<Vec3> values;
};

/// Euler angles in degrees that never wrap. FBX plays each angle on its own, so near gimbal lock there are more keys.
FbxKeys eulerKeysOf(const std::vector<double>& seconds, const std::vector<Quat>& turns);

} // namespace clipweave::io::fbx_writer
