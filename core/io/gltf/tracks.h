#pragma once

#include "core/io/export_job.h"
#include "core/io/gltf/model.h"

namespace clipweave::io::gltf {

/// One channel of an animation, ready to write.
struct OutputTrack {
    NodeProperty target;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> seconds;
    std::vector<float> values; ///< In glTF's order: x y z w, and for a cubic the slope in, the value and the slope out.
    std::string filtered;      ///< If set, the values as meshopt's filter for rotations or for vectors has them.
    bool isOptional = false;   ///< It only repeats the rest pose.
};

/// What a take is written to.
struct TrackTargets {
    std::span<const int> boneNodes;
    std::span<const ScalarTarget> scalars;
};

/// A track for each channel of the take's clip. It has the clip's own keys wherever glTF plays those as we do.
std::vector<OutputTrack> tracksOfClip(const BakedTake& take, const TrackTargets& targets);

/// A track for each target, from the poses of one character. Throws if the user has cancelled.
std::vector<OutputTrack> tracksOfPoses(const BakedTake& take, size_t who, const TrackTargets& targets,
                                       const ExportOptions& options, const Progress& progress);

/// The frames of the keys, one just before each jump, and the scene's samples where the keys are further apart.
std::vector<Frame> framesThatFollow(std::span<const Curve* const> curves, const eval::BakedScene& scene);

/// They rise, also where a float can no longer tell them apart.
std::vector<float> secondsOf(std::span<const Frame> frames, const eval::BakedScene& scene);

} // namespace clipweave::io::gltf
